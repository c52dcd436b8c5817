/** The texture that holds the glyphs of loaded fonts. Each is traced into it when it is first drawn. */
import type { Source } from "../scene/atlas.ts";
import type { TracedGlyph } from "../scene/glyphs.ts";

export interface GlyphSheet {
  /** Where each lies in `view`. One for which there is no room even in an empty sheet has no place. */
  hold(glyphs: readonly TracedGlyph[]): { view: GPUTextureView; places: ReadonlyMap<TracedGlyph, Source> };
  /** All of the frame's passes must have been submitted. */
  endFrame(): void;
}

/** 4 MiB, for about 1,300 Han characters. */
const SIDE = 2048;

function emptySheet(device: GPUDevice): ReturnType<GlyphSheet["hold"]> & {
  texture: GPUTexture;
  add(glyph: TracedGlyph): boolean;
} {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size: [SIDE, SIDE], format: "r8unorm", usage });
  const places = new Map<TracedGlyph, Source>();
  let x = 0, y = 0, bottom = 0;

  function add(glyph: TracedGlyph): boolean {
    if (places.has(glyph)) return true;
    const { width, height } = glyph;
    if (x + width > SIDE) [x, y] = [0, bottom];
    if (y + height > SIDE) return false;
    device.queue.writeTexture({ texture, origin: [x, y] }, glyph.field(), { bytesPerRow: width }, [width, height]);
    places.set(glyph, [x, y, width, height]);
    [x, bottom] = [x + width, Math.max(bottom, y + height)];
    return true;
  }

  return { texture, view: texture.createView(), places, add };
}

export function createGlyphSheet(device: GPUDevice): GlyphSheet {
  const filled: GPUTexture[] = [];
  let sheet: ReturnType<typeof emptySheet> | undefined;

  return {
    hold(glyphs): ReturnType<GlyphSheet["hold"]> {
      if (sheet && glyphs.every(sheet.add)) return sheet;
      // Earlier passes of this frame may still read the full one.
      if (sheet) filled.push(sheet.texture);
      sheet = emptySheet(device);
      glyphs.forEach(sheet.add);
      return sheet;
    },
    endFrame: () => filled.splice(0).forEach((texture) => texture.destroy()),
  };
}
