/** The fonts beyond the atlas, fetched from the site. */
import { setFontSource } from "../../scene/fonts.ts";
import type { FontFile } from "../shared/fonts/families.ts";
import { FONTS } from "../site/site.ts";
import { siteAddress } from "./page.ts";

/** Text has gaps until all its fonts have answered, so none is waited for without end. */
const PATIENCE_MS = 20_000;

async function fetchFont({ name }: FontFile): Promise<Uint8Array> {
  const response = await fetch(`${siteAddress()}/${FONTS}/${name}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${name} cannot be loaded (HTTP ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/** It loads nothing until some text needs it. */
export function offerFonts(): void {
  setFontSource(async () => (await import("../shared/fonts/typesetter.ts")).createTypesetter(fetchFont));
}
