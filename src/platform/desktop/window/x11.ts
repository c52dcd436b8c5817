/** What GLFW does not tell of an X server: which keys are really down, and that it has gone. */

const SYMBOLS = {
  XQueryKeymap: { parameters: ["pointer", "buffer"], result: "i32" },
  XSetIOErrorHandler: { parameters: ["function"], result: "pointer" },
} as const;

export interface XServer {
  /** A snapshot of the keyboard, whoever has it, by scancode. */
  keysDown(): (scancode: number) => boolean;
  /** Xlib cannot go on without its server. `end` is called from within whichever call finds that out. */
  onLost(end: () => never): void;
}

export function bindXServer(display: Deno.PointerValue): XServer {
  const xlib = Deno.dlopen("libX11.so.6", SYMBOLS).symbols;
  return {
    keysDown(): (scancode: number) => boolean {
      const bits = new Uint8Array(32);
      xlib.XQueryKeymap(display, bits);
      return (scancode) => (bits[scancode >> 3] & 1 << (scancode & 7)) !== 0;
    },
    onLost(end): void {
      xlib.XSetIOErrorHandler(new Deno.UnsafeCallback({ parameters: ["pointer"], result: "i32" }, end).pointer);
    },
  };
}
