const SYMBOLS = {
  vkEnumerateInstanceExtensionProperties: {
    parameters: ["pointer", "buffer", "pointer"],
    result: "i32",
    nonblocking: true,
  },
} as const;

/**
 * Has Linux's Vulkan drivers loaded on another thread, by asking them a question whose answer is not needed. Asking for
 * an adapter would load them on this one, which takes a fifth of the time to the first picture.
 */
export async function warmUpDrivers(): Promise<void> {
  if (Deno.build.os !== "linux") return;
  try {
    const vulkan = Deno.dlopen("libvulkan.so.1", SYMBOLS).symbols;
    await vulkan.vkEnumerateInstanceExtensionProperties(null, new Uint32Array(1), null);
  } catch {
    // No Vulkan: asking for an adapter will say what to install.
  }
}
