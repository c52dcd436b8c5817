/** Makes the pack. It is a program of its own, so that the game keeps none of the memory that this takes. */
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "rolldown";
import { replaceFile } from "../store/replace_file.ts";
import { withEagerFunctions } from "./eager.ts";
import { FOLDER, MANIFEST, type Manifest, ROOT, stampOf } from "./manifest.ts";

const inProject = (path: string): string => join(ROOT, path);

/** The command line has loaded these already. There must be only one `BadInput`, and one start of GLFW. */
const SHARED = ["src/record/bad_input.ts", "src/platform/desktop/window/choose.ts"].map(inProject);
/** The libraries that every start loads. Any other is left for Deno to find. */
const PACKED_LIBRARIES =
  /^(@fluent\/bundle|@decimalturn\/toml-patch|@exodus\/bytes|smol-toml|valibot|wgpu-matrix)(\/|$)/;
const BUILDER = ["build.ts", "eager.ts"].map((name) => join(import.meta.dirname!, name));
const OTHER_INGREDIENTS = [...["deno.json", "deno.lock"].map(inProject), ...BUILDER];

const stamps = Object.fromEntries(OTHER_INGREDIENTS.map((path) => [path, stampOf(path)]));

const PLUGIN: Plugin = {
  name: "pack",
  resolveId(name, importer) {
    if (!importer) return;
    if (PACKED_LIBRARIES.test(name)) return fileURLToPath(import.meta.resolve(name));
    if (!name.startsWith(".")) return { id: name, external: true };
    const url = new URL(name, pathToFileURL(importer));
    if (SHARED.includes(fileURLToPath(url))) return { id: url.href, external: true };
  },
  // Before a file is read, so that an edit during the build leaves the pack out of date.
  load(path) {
    if (path.startsWith(ROOT)) stamps[path] = stampOf(path);
  },
  // Workers and data files are found from where the source is.
  transform: {
    filter: { id: /\.ts$/, code: "import.meta" },
    handler: (code, path) =>
      code
        .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(path)))
        .replaceAll("import.meta.dirname", () => JSON.stringify(dirname(path))),
  },
  // Most of the first script is called before the first picture.
  renderChunk: (code, { isEntry }) => isEntry ? withEagerFunctions(code) : undefined,
};

const script = "[name]-[hash].js";
const { output } = await build({
  input: inProject("src/cli/open.ts"),
  platform: "neutral",
  tsconfig: false,
  resolve: { symlinks: false }, // As Deno does not follow them either.
  preserveEntrySignatures: "allow-extension",
  write: false,
  moduleTypes: { ".wgsl": "text", ".ftl": "text" },
  plugins: [PLUGIN],
  output: {
    minify: { mangle: false },
    entryFileNames: script,
    chunkFileNames: script,
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] }, // All that comes first is one file.
  },
});

function write(path: string, text: string): void {
  replaceFile(path, new TextEncoder().encode(text));
}

Deno.mkdirSync(FOLDER, { recursive: true });
// Each file appears whole, under a name that follows from its contents, so two builds at once do no harm.
const scripts = new Map(output.flatMap((file) => file.type === "chunk" ? [[file.fileName, file.code]] : []));
for (const [name, code] of scripts) write(join(FOLDER, name), code);
write(MANIFEST, JSON.stringify({ root: ROOT, scripts: [...scripts.keys()], stamps } satisfies Manifest));
for (const { name } of Deno.readDirSync(FOLDER)) {
  if (name.endsWith(".js") && !scripts.has(name)) Deno.removeSync(join(FOLDER, name));
}
