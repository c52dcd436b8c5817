/** A GPU call that fails throws nothing. Its cause comes later, as an event. */
import { oneLine } from "../../../record/text.ts";

/** One fault brings on others, and again in every frame. The first few say all that there is to say. */
const MOST_TOLD = 5;

/** Prints each cause once. */
export function reportGpuErrors(device: GPUDevice, print: (line: string) => void = console.error): void {
  const told = new Set<string>();
  device.addEventListener("uncapturederror", (event) => {
    const { message } = (event as GPUUncapturedErrorEvent).error;
    if (told.has(message) || told.size === MOST_TOLD) return;
    told.add(message);
    print(`windfall: GPU error: ${oneLine(message)}`);
  });
}
