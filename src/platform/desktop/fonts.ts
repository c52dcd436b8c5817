/** The fonts beyond the atlas, read from their packages. */
import { setFontSource } from "../../scene/fonts.ts";
import type { FontFile } from "../shared/fonts/families.ts";

export function readFont({ specifier }: FontFile): Promise<Uint8Array<ArrayBuffer>> {
  return Deno.readFile(new URL(import.meta.resolve(specifier)));
}

/** It loads nothing until some text needs it. */
export function offerFonts(): void {
  setFontSource(async () => (await import("../shared/fonts/typesetter.ts")).createTypesetter(readFont));
}
