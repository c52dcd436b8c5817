import { setDriverDefaults } from "./drivers.ts";
import { reportGpuErrors } from "./errors.ts";

const NO_ADAPTER = Deno.build.os === "linux"
  ? "no GPU adapter found; install a Vulkan driver (Debian: apt install mesa-vulkan-drivers libvulkan1)"
  : "no GPU adapter found; install or update the graphics driver";

export async function openDevice(): Promise<GPUDevice> {
  setDriverDefaults();
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error(NO_ADAPTER);
  const device = await adapter.requestDevice();
  reportGpuErrors(device);
  return device;
}
