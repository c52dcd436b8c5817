/**
 * Giving memory back. Left alone, V8 lets each thread's young heap grow to 64 MiB, and cannot see what a sound buffer or
 * a GPU object holds outside it. It offers `gc` only under a flag, which the start task gives.
 */

const MALLOC = {
  mallopt: { parameters: ["i32", "i32"], result: "i32" },
  malloc_trim: { parameters: ["usize"], result: "i32", nonblocking: true },
} as const;
const M_MMAP_THRESHOLD = -3;
/** Linux's allocator starts with this, but unless it is set, raises it to the size of any block that is freed. */
const MAPPED_FROM_BYTES = 128 * 1024;
/** Less than this is not worth a stall. */
const LEAST_GROWTH_BYTES = 6 * 2 ** 20;

const { gc } = globalThis as { gc?(options: { type: "minor" } | { type: "major"; flavor: "last-resort" }): void };

/** Between frames almost none of the young heap is alive, so this is quick, and keeps most of that heap untouched. */
export function collectYoung(): void {
  gc?.({ type: "minor" });
}

/** Collects all of this thread's garbage and shrinks its heap. That stalls it, and no other, for some 25 ms. */
export function collect(): void {
  gc?.({ type: "major", flavor: "last-resort" });
}

/** The function collects if this thread's heap has grown since it last did, and has Linux's allocator let go as well. */
export function createTidier(): () => void {
  const libc = Deno.build.os === "linux" ? Deno.dlopen("libc.so.6", MALLOC).symbols : undefined;
  libc?.mallopt(M_MMAP_THRESHOLD, MAPPED_FROM_BYTES);
  let tidyBytes = 0;
  return () => {
    if (Deno.memoryUsage().heapTotal < tidyBytes + LEAST_GROWTH_BYTES) return;
    collect();
    libc?.malloc_trim(0n);
    tidyBytes = Deno.memoryUsage().heapTotal;
  };
}
