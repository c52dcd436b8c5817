/**
 * On Linux a sound server wakes the library's output thread through a pipe or an event counter. When the server dies,
 * that wake-up is never taken, so the thread spins, and the library can close a running context only with that thread's
 * help. Taking the wake-up for it puts it to sleep.
 */

const SYMBOLS = {
  readlink: { parameters: ["buffer", "buffer", "usize"], result: "isize" },
  poll: { parameters: ["buffer", "u64", "i32"], result: "i32" },
  read: { parameters: ["i32", "buffer", "usize"], result: "isize" },
} as const;

const MOST_DESCRIPTORS = 256;
const POLLIN = 1;
const WAKE_UP = /^(pipe:|anon_inode:\[eventfd\])/;

export interface WakeUps {
  anyWaiting(): boolean;
  takeAll(): void;
}

const NONE: WakeUps = { anyWaiting: () => false, takeAll() {} };

let libc: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];

function nameOf(descriptor: number): string {
  const path = new TextEncoder().encode(`/proc/self/fd/${descriptor}\0`), name = new Uint8Array(32);
  const length = Number(libc.readlink(path, name, BigInt(name.length)));
  return new TextDecoder().decode(name.subarray(0, Math.max(0, length)));
}

function isReadable(descriptor: number): boolean {
  const request = new Int32Array([descriptor, POLLIN]); // The answer comes in the second one's upper half.
  return libc.poll(request, 1n, 0) > 0 && (request[1] >> 16 & POLLIN) !== 0;
}

/** Runs `open`, and finds the wake-ups among the descriptors that appear meanwhile. */
export function withWakeUps<Opened>(open: () => Opened): [Opened, WakeUps] {
  if (Deno.build.os !== "linux") return [open(), NONE];
  libc ??= Deno.dlopen("libc.so.6", SYMBOLS).symbols;
  const allNames = (): string[] => Array.from({ length: MOST_DESCRIPTORS }, (_, descriptor) => nameOf(descriptor));
  const before = allNames(), opened = open(), after = allNames();
  const found = [...after.keys()].filter((at) => after[at] !== before[at] && WAKE_UP.test(after[at]));
  const waiting = (): number[] => found.filter((at) => nameOf(at) === after[at] && isReadable(at));
  return [opened, {
    anyWaiting: () => waiting().length > 0,
    takeAll: () => waiting().forEach((descriptor) => libc.read(descriptor, new Uint8Array(4096), 4096n)),
  }];
}
