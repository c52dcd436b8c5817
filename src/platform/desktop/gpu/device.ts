import { reportGpuErrors } from "./errors.ts";

const NO_ADAPTER = Deno.build.os === "linux"
  ? "no GPU adapter found; install a Vulkan driver (Debian: apt install mesa-vulkan-drivers libvulkan1)"
  : "no GPU adapter found; install or update the graphics driver";

const LINUX_DEFAULTS = {
  // Mesa's drivers look for Wayland there, and complain on standard error when it is unset.
  XDG_RUNTIME_DIR: "/tmp",
  // Trying OpenGL as well costs time and memory, and its surfaces cannot take the backdrop's copy.
  DENO_WEBGPU_BACKEND: "vulkan",
};

export async function openDevice(): Promise<GPUDevice> {
  for (const [name, value] of Deno.build.os === "linux" ? Object.entries(LINUX_DEFAULTS) : []) {
    if (!Deno.env.get(name)) Deno.env.set(name, value);
  }
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error(NO_ADAPTER);
  const device = await adapter.requestDevice();
  reportGpuErrors(device);
  return device;
}
