/** What the game is made of, found by following its imports and the files that it names by URL. */
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** It puts a little of its own script in the browser's files, but none of its native code, which differs by system. */
const BUNDLER = "rolldown";

export interface Package {
  readonly name: string;
  readonly version: string;
  readonly localPath: string;
  readonly dependencies: readonly string[];
}

export interface Contents {
  /** Workers and data, which no import leads to. Paths are from the project's root. */
  readonly namedFiles: readonly string[];
  readonly packages: readonly Package[];
  /** Why dwm could not be loaded, if it could not. */
  readonly dwmFault?: string;
}

interface Graph {
  readonly modules: readonly { specifier: string; mediaType?: string; npmPackage?: string; error?: string }[];
  readonly npmPackages: Readonly<Record<string, Package>>;
}

function graphOf(root: string, entry: string): Graph {
  const args = ["info", "--quiet", "--json", entry];
  const { success, stdout } = new Deno.Command(Deno.execPath(), { args, cwd: root, stderr: "inherit" }).outputSync();
  if (!success) throw new Error(`cannot follow the imports of ${entry}`);
  return JSON.parse(new TextDecoder().decode(stdout));
}

function filesNamedIn(path: string): string[] {
  const matches = Deno.readTextFileSync(path).matchAll(/new URL\("([^"]+)", import\.meta\.url\)/g);
  return [...matches].map(([, name]) => resolve(dirname(path), name));
}

export function findContents(root: string): Contents {
  const files = new Set(["main.ts"]), packages = new Map<string, Package>();
  let dwmFault: string | undefined;
  for (const entry of files) {
    if (!entry.endsWith(".ts")) continue;
    const { modules, npmPackages } = graphOf(root, entry);
    const addPackage = (id: string): void => {
      if (packages.has(id) || id.startsWith("@types/")) return;
      packages.set(id, npmPackages[id]);
      if (npmPackages[id].name !== BUNDLER) npmPackages[id].dependencies.forEach(addPackage);
    };
    for (const { specifier, mediaType, npmPackage, error } of modules) {
      const own = specifier.startsWith("file:");
      // Deno would let a broken dynamic import pass, and leave its code out.
      if (error && (own || specifier.startsWith("npm:"))) throw new Error(error);
      if (error) dwmFault ??= error;
      else if (npmPackage) addPackage(npmPackage);
      else if (own && mediaType === "TypeScript") {
        for (const path of filesNamedIn(fileURLToPath(specifier))) files.add(relative(root, path));
      }
    }
  }
  return { namedFiles: [...files].slice(1), packages: [...packages.values()], dwmFault };
}
