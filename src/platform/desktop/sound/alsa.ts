/** What Linux needs before the sound library loads. */

/** How often a missing device is looked for, on any system. */
export const LOOK_AGAIN_MS = 2000;

const LIBRARY = "libasound.so.2";
const PLAYBACK = 0;
const NONBLOCK = 1;

/** For the main thread. A worker that ends unloads its libraries, even one that another thread is still inside. */
export function keepAlsaLoaded(): void {
  try {
    if (Deno.build.os === "linux") Deno.dlopen(LIBRARY, {});
  } catch {
    // The worker will find it missing too, and give up.
  }
}

/**
 * Stops ALSA printing to the terminal, and gives a function that answers whether it has a device now. Asking it first
 * spares a machine with none the library's time and memory. Throws if ALSA is not installed.
 */
export function prepareAlsa(): () => Promise<boolean> {
  const { symbols } = Deno.dlopen(LIBRARY, {
    snd_lib_error_set_handler: { parameters: ["pointer"], result: "i32" },
    snd_pcm_open: { parameters: ["buffer", "buffer", "i32", "i32"], result: "i32", nonblocking: true },
    snd_pcm_close: { parameters: ["usize"], result: "i32" },
    snd_config_update_free_global: { parameters: [], result: "i32" },
    // ALSA complains from any thread, even as the process exits, so its handler is a C function that does nothing.
    ignore: { name: "snd_asoundlib_version", type: "pointer" },
  });
  symbols.snd_lib_error_set_handler(symbols.ignore);
  const handle = new BigUint64Array(new ArrayBuffer(8)), name = new TextEncoder().encode("default\0");
  return async () => {
    const opened = await symbols.snd_pcm_open(handle, name, PLAYBACK, NONBLOCK) === 0;
    if (opened) symbols.snd_pcm_close(handle[0]);
    // Or ALSA would never look again at which cards and servers there are.
    else symbols.snd_config_update_free_global();
    return opened;
  };
}
