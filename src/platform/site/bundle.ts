/** Makes the browser's scripts and data from the source. A compiled game has what this made in its place. */
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "rolldown";
import { ASSETS, type Bundle } from "./site.ts";

const MAIN = fileURLToPath(new URL("../web/main.ts", import.meta.url));
const STYLE = fileURLToPath(new URL("../web/style.css", import.meta.url));
const ICON = fileURLToPath(new URL("../../assets/icon.ico", import.meta.url));
const NAMED_FILE = /new URL\("([^"]+)", import\.meta\.url\)/g;
const NAMED_WASM = /new URL\("([^"]+\.wasm)", ?import\.meta\.url\)/g;

/** Deno knows where a package is. Asking again from inside it finds its files for browsers. */
const PACKAGES: Plugin = {
  name: "packages",
  resolveId: {
    filter: { id: /^(?![a-z]:)[@a-z]/i },
    async handler(name, importer) {
      // A library asks for one of these only where it is not in a browser.
      if (isBuiltin(name)) return { id: name, external: true };
      const isOurs = !importer || importer.endsWith(".ts");
      const path = isOurs ? fileURLToPath(import.meta.resolve(name)) : createRequire(importer).resolve(name);
      return await this.resolve(name, path) ?? path;
    },
  },
};

/** A script that the code names by URL is a worker. Anything else is data, which it expects gzipped. */
const NAMED_FILES: Plugin = {
  name: "named files",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler(code, from) {
      return code.replace(NAMED_FILE, (_, name) => {
        const id = join(dirname(from), name), extension = extname(id);
        const file = extension === ".ts" ? this.emitFile({ type: "chunk", id }) : this.emitFile({
          type: "asset",
          name: `${basename(id, extension)}.bin`,
          source: gzipSync(Deno.readFileSync(id)),
        });
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      });
    },
  },
};

/** HarfBuzz fetches its own WebAssembly, as it is. */
const WASM_FILES: Plugin = {
  name: "wasm files",
  transform: {
    filter: { id: /\.js$/, code: ".wasm" },
    handler(code, from) {
      return code.replace(NAMED_WASM, (_, name) => {
        const file = this.emitFile({ type: "asset", name, source: Deno.readFileSync(join(dirname(from), name)) });
        return `new URL(import.meta.ROLLUP_FILE_URL_${file})`;
      });
    },
  },
};

const PAGE_FILES: Plugin = {
  name: "page files",
  buildStart(): void {
    for (const path of [STYLE, ICON]) {
      this.emitFile({ type: "asset", name: basename(path), source: Deno.readFileSync(path) });
    }
  },
};

export async function bundle(input: string = MAIN): Promise<Bundle> {
  const script = `${ASSETS}/[name]-[hash].js`, assetFileNames = `${ASSETS}/[name]-[hash][extname]`;
  const { output } = await build({
    input,
    cwd: dirname(MAIN),
    tsconfig: false,
    logLevel: "silent",
    write: false,
    moduleTypes: { ".wgsl": "text", ".ftl": "text" },
    transform: { target: "es2022" },
    plugins: [PACKAGES, NAMED_FILES, WASM_FILES, PAGE_FILES],
    output: { minify: true, hashCharacters: "hex", entryFileNames: script, chunkFileNames: script, assetFileNames },
  });
  return new Map(output.map((file) => {
    const contents = file.type === "chunk" ? file.code : file.source;
    return [file.fileName, typeof contents === "string" ? new TextEncoder().encode(contents) : contents];
  }));
}
