/** Deno downloads all the libraries, in silence, when the first is imported. So nothing is imported before this. */
if (!Deno.build.standalone) {
  try {
    // A file that no code imports, as Deno would remember that it was missing.
    Deno.statSync(new URL(import.meta.resolve("tetris-fumen/package.json")));
  } catch {
    console.error("windfall: downloading its libraries, which only the first start does");
  }
}
await import("./src/cli/main.ts");
