/** What Linux needs before the sound library loads. */

const PLAYBACK = 0;
const NONBLOCK = 1;
const NO_SUCH_DEVICE = [-2, -19]; // ENOENT and ENODEV

/**
 * Stops ALSA printing to the terminal, and answers whether it may have a device. Asking it first spares a machine
 * with none the library's time and memory. Throws if ALSA is not installed.
 */
export function prepareAlsa(): boolean {
  const { symbols } = Deno.dlopen("libasound.so.2", {
    snd_lib_error_set_handler: { parameters: ["pointer"], result: "i32" },
    snd_pcm_open: { parameters: ["buffer", "buffer", "i32", "i32"], result: "i32" },
    snd_pcm_close: { parameters: ["usize"], result: "i32" },
    // ALSA complains from any thread, even as the process exits, so its handler is a C function that does nothing.
    ignore: { name: "snd_asoundlib_version", type: "pointer" },
  });
  symbols.snd_lib_error_set_handler(symbols.ignore);
  const handle = new BigUint64Array(1);
  const status = symbols.snd_pcm_open(handle, new TextEncoder().encode("default\0"), PLAYBACK, NONBLOCK);
  if (status === 0) symbols.snd_pcm_close(handle[0]);
  return !NO_SUCH_DEVICE.includes(status);
}
