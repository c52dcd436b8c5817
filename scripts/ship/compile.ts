/** `deno task compile [--target TARGET] [--output FILE]`: builds the game as one binary. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import CONFIG from "../../deno.json" with { type: "json" };
import PACKAGE from "../../package.json" with { type: "json" };
import { userPath } from "../../src/cli/user_files.ts";
import { bundle } from "../../src/platform/site/bundle.ts";
import { BadInput, findName } from "../../src/record/bad_input.ts";
import { findContents, type Package, ROOT } from "./contents.ts";
import { startFlags } from "./start_flags.mjs";

/** Deno's targets, each with the sound library's name for the same system. */
const TARGETS: Readonly<Record<string, string>> = {
  "x86_64-unknown-linux-gnu": "linux-x64-gnu",
  "aarch64-unknown-linux-gnu": "linux-arm64-gnu",
  "x86_64-apple-darwin": "darwin-x64",
  "aarch64-apple-darwin": "darwin-arm64",
  "x86_64-pc-windows-msvc": "win32-x64-msvc",
  "aarch64-pc-windows-msvc": "win32-arm64-msvc",
};

function readOptions(): { target: string; output: string } {
  try {
    const options = { target: { type: "string" }, output: { type: "string" } } as const;
    const { values } = parseArgs({ args: Deno.args, options });
    const target = findName("target", values.target ?? Deno.build.target, Object.keys(TARGETS));
    const name = values.target ? `windfall-${target}` : "windfall";
    return { target, output: values.output ? userPath(values.output) : join(ROOT, "dist", name) };
  } catch (error) {
    throw new BadInput((error as Error).message);
  }
}

/** Copies what ships. With lazy imports on, `deno compile` would silently leave out all that `import()` loads. */
function stage(folder: string): void {
  for (const path of PACKAGE.files) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const unstable = CONFIG.unstable.filter((feature) => feature !== "lazy-dynamic-imports");
  Deno.writeTextFileSync(join(folder, "deno.json"), JSON.stringify({ ...CONFIG, unstable }));
}

/** The binary holds the browser's files ready made, and no bundler. */
async function stageSite(folder: string): Promise<void> {
  const files = [...await bundle()].map(([path, bytes]) => `["${path}", Uint8Array.fromBase64("${bytes.toBase64()}")]`);
  const code = `export const bundle = () => Promise.resolve(new Map([${files}]));\n`;
  Deno.writeTextFileSync(join(folder, "src/platform/site/bundle.ts"), code);
}

function otherSystemsAddons(packages: readonly Package[], target: string): string[] {
  return packages
    .flatMap(({ localPath }) => [...Deno.readDirSync(localPath)].map(({ name }) => join(localPath, name)))
    .filter((path) => path.endsWith(".node") && !path.endsWith(`.${TARGETS[target]}.node`));
}

function compile(folder: string, target: string, output: string): void {
  const { namedFiles, packages, dwmFault } = findContents(folder);
  const args = [
    "compile",
    // Quiet would hide the list of embedded files.
    ...startFlags(CONFIG).filter((flag) => flag !== "--quiet"),
    "--no-check",
    "--exclude-unused-npm",
    ...namedFiles.map((path) => `--include=${path}`),
    ...otherSystemsAddons(packages, target).map((path) => `--exclude=${path}`),
    ...target.includes("windows") ? ["--icon=src/assets/icon.ico"] : [],
    `--target=${target}`,
    `--output=${output}`,
    "main.ts",
  ];
  const command = new Deno.Command(Deno.execPath(), { args, cwd: folder, stdout: "inherit", stderr: "inherit" });
  if (!command.outputSync().success) {
    throw new Error("no binary was built; the first build for a target must be able to download Deno's runtime");
  }
  if (dwmFault) {
    console.error(`windfall: dwm is NOT in this binary, so it needs the system's GLFW to open a window. ${dwmFault}`);
  }
}

const folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "windfall-" }));
try {
  const { target, output } = readOptions();
  stage(folder);
  await stageSite(folder);
  compile(folder, target, output);
} catch (error) {
  console.error("windfall: %s", (error as Error).message);
  Deno.exitCode = error instanceof BadInput ? 2 : 1;
} finally {
  Deno.removeSync(folder, { recursive: true });
}
