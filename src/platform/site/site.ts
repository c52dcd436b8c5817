/** What the game in a browser is made of, whether a server holds it or it is written out. */

/** The folder of all that is named by its hash, and so can be cached for ever. */
export const ASSETS = "assets";

/** The folder of the fonts, which are no part of the bundle. Their names have their versions. */
export const FONTS = "fonts";

/** Contents by path, such as `assets/main-1f2e3d4c.js`. */
export type Bundle = ReadonlyMap<string, Uint8Array>;

/** Nothing inline, and nothing from or to any other host. WebAssembly is for HarfBuzz. */
export const POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "img", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `name` is as it would be with no hash. */
export function pathOf(bundle: Bundle, name: string): string {
  return [...bundle.keys()].find((path) => path.replace(/-\w+\./, ".") === `${ASSETS}/${name}`)!;
}
