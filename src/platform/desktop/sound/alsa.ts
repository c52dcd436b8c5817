/** Asking ALSA whether there is a device, which spares a machine with none the sound library's time and memory. */

/** How often a missing device is looked for, on any system. */
export const LOOK_AGAIN_MS = 2000;

const PLAYBACK = 0;
const NONBLOCK = 1;

/**
 * Gives a function that answers whether there may be a device now, and never holds up its thread. Only Linux can say
 * no. There it also stops ALSA printing to the terminal, and throws if ALSA is not installed.
 */
export function deviceProbe(): () => Promise<boolean> {
  if (Deno.build.os !== "linux") return () => Promise.resolve(true);
  const { symbols } = Deno.dlopen("libasound.so.2", {
    snd_lib_error_set_handler: { parameters: ["pointer"], result: "i32" },
    snd_pcm_open: { parameters: ["buffer", "buffer", "i32", "i32"], result: "i32", nonblocking: true },
    snd_pcm_close: { parameters: ["usize"], result: "i32", nonblocking: true },
    snd_config_update_free_global: { parameters: [], result: "i32", nonblocking: true },
    // ALSA complains from any thread, even as the process exits, so its handler is a C function that does nothing.
    ignore: { name: "snd_asoundlib_version", type: "pointer" },
  });
  symbols.snd_lib_error_set_handler(symbols.ignore);
  const handle = new BigUint64Array(new ArrayBuffer(8)), name = new TextEncoder().encode("default\0");
  return async () => {
    const opened = await symbols.snd_pcm_open(handle, name, PLAYBACK, NONBLOCK) === 0;
    if (opened) await symbols.snd_pcm_close(handle[0]);
    // Or ALSA would never look again at which cards and servers there are.
    else await symbols.snd_config_update_free_global();
    return opened;
  };
}
