/** Linux's Vulkan drivers. */

const SYMBOLS = {
  vkEnumerateInstanceExtensionProperties: {
    parameters: ["pointer", "buffer", "pointer"],
    result: "i32",
    nonblocking: true,
  },
} as const;

const LINUX_DEFAULTS = {
  // Mesa's drivers look for Wayland there, and complain on standard error when it is unset.
  XDG_RUNTIME_DIR: "/tmp",
  // Trying OpenGL as well costs time and memory, and its surfaces cannot take the backdrop's copy.
  DENO_WEBGPU_BACKEND: "vulkan",
};

/** No variable may be set while another thread reads them, as a driver and GLFW do while they load. */
export function setDriverDefaults(): void {
  for (const [name, value] of Deno.build.os === "linux" ? Object.entries(LINUX_DEFAULTS) : []) {
    if (!Deno.env.get(name)) Deno.env.set(name, value);
  }
}

/**
 * Has them loaded on another thread, by asking them a question whose answer is not needed. Asking for an adapter would
 * load them on this one, which takes a fifth of the time to the first picture.
 */
export async function warmUpDrivers(): Promise<void> {
  if (Deno.build.os !== "linux") return;
  const vulkan = Deno.dlopen("libvulkan.so.1", SYMBOLS).symbols;
  await vulkan.vkEnumerateInstanceExtensionProperties(null, new Uint32Array(1), null);
}
