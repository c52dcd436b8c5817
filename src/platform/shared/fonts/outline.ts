/** A glyph's outline as straight edges. */
import { DrawFuncs, type Font } from "harfbuzzjs";

/** Texels to a unit of the font, and the corner of the field in texels from the glyph's origin. */
interface Frame {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** How far an edge may stray from its curve, in texels. */
const TOLERANCE = 0.05;

let edges: number[], frame: Frame, pen = { x: 0, y: 0 };

function lineTo(x: number, y: number): void {
  const { scale, left, top } = frame;
  edges.push(pen.x * scale - left, top - pen.y * scale, x * scale - left, top - y * scale);
  pen = { x, y };
}

function curveTo(pullX: number, pullY: number, x: number, y: number): void {
  const from = pen, bulge = Math.hypot(from.x - 2 * pullX + x, from.y - 2 * pullY + y) * frame.scale / 4;
  const steps = Math.ceil(Math.sqrt(bulge / TOLERANCE));
  for (let step = 1; step < steps; step++) {
    const t = step / steps, a = (1 - t) ** 2, b = 2 * t * (1 - t), c = t * t;
    lineTo(a * from.x + b * pullX + c * x, a * from.y + b * pullY + c * y);
  }
  lineTo(x, y);
}

// HarfBuzz closes each contour with a line of its own, and these fonts are TrueType, which has no cubic curves.
const TRACER = new DrawFuncs();
TRACER.setMoveToFunc((x, y) => void (pen = { x, y }));
TRACER.setLineToFunc(lineTo);
TRACER.setQuadraticToFunc(curveTo);

/** Four numbers an edge: x and y of its start and of its end, in texels, with y downwards. */
export function edgesOf(font: Font, glyph: number, within: Frame): number[] {
  [edges, frame] = [[], within];
  font.drawGlyph(glyph, TRACER);
  return edges;
}
