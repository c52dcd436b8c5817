/** RGBA pixels, row by row from the top, with alpha already multiplied in. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export function halved({ width, height, data }: Image): Image {
  const half = new Uint8Array(data.length / 4);
  for (let i = 0; i < half.length; i++) {
    const x = (i >> 2) % (width / 2), y = Math.floor((i >> 2) / (width / 2));
    const at = (2 * y * width + 2 * x) * 4 + i % 4;
    half[i] = (data[at] + data[at + 4] + data[at + 4 * width] + data[at + 4 * width + 4] + 2) >> 2;
  }
  return { width: width / 2, height: height / 2, data: half };
}

/** Copies `source` in with its edge pixels repeated once all round, so that filtering never reads a neighbour. */
export function stamp(target: Image, source: Image, left: number, top: number): void {
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  for (let y = -1; y <= source.height; y++) {
    for (let x = -1; x <= source.width; x++) {
      const from = (clamp(y, source.height) * source.width + clamp(x, source.width)) * 4;
      target.data.set(source.data.subarray(from, from + 4), ((top + y) * target.width + left + x) * 4);
    }
  }
}
