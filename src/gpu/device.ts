const NO_ADAPTER = Deno.build.os === "linux"
  ? "no GPU adapter found; install a Vulkan driver (Debian: apt install mesa-vulkan-drivers libvulkan1)"
  : "no GPU adapter found; install or update the graphics driver";

export async function openDevice(): Promise<GPUDevice> {
  // Mesa's drivers look for Wayland there, and complain on standard error when it is unset.
  if (Deno.build.os === "linux" && !Deno.env.get("XDG_RUNTIME_DIR")) Deno.env.set("XDG_RUNTIME_DIR", "/tmp");
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error(NO_ADAPTER);
  return await adapter.requestDevice();
}
