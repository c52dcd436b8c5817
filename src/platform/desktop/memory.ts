/**
 * Giving memory back. Left alone, V8 lets each thread's young heap grow to 64 MiB, and cannot see what a sound buffer or
 * a GPU object holds outside it.
 */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const TRIM = { malloc_trim: { parameters: ["usize"], result: "i32", nonblocking: true, optional: true } } as const;
/** Less than this is not worth a stall. */
const LEAST_GROWTH_BYTES = 6 * 2 ** 20;

/** The function collects all of this thread's garbage and shrinks its heap. That stalls it, and no other, for 40 ms. */
export function createCollector(): () => void {
  setFlagsFromString("--expose-gc");
  return runInNewContext("gc");
}

/** The function collects if this thread's heap has grown since it last did, and has Linux's allocator let go as well. */
export function createTidier(): () => void {
  const collect = createCollector(), libc = Deno.build.os === "linux" ? Deno.dlopen("libc.so.6", TRIM) : undefined;
  let tidyBytes = 0;
  return () => {
    if (Deno.memoryUsage().heapTotal < tidyBytes + LEAST_GROWTH_BYTES) return;
    collect();
    libc?.symbols.malloc_trim?.(0n);
    tidyBytes = Deno.memoryUsage().heapTotal;
  };
}
