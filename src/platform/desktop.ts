/** Joins the app to a real window, GPU and clock. */
import { createApp, type Launch } from "../app/app.ts";
import { openDevice } from "../gpu/device.ts";
import type { Viewport } from "../scene/scene.ts";
import { runLoop } from "./loop.ts";
import { createPresenter } from "./presenter.ts";
import { chooseAdapter } from "./window/choose.ts";
import { openWindow } from "./window/window.ts";

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export async function runOnDesktop(launch: Launch, size?: Viewport): Promise<void> {
  const adapter = await chooseAdapter();
  const device = await openDevice();
  const window = openWindow(adapter, size);
  try {
    const present = createPresenter(device, window.surface);
    const host = { keyCharacter: window.keyCharacter, toggleFullScreen: window.toggleFullScreen, newSeed };
    await runLoop(createApp(host, launch, window.size(), performance.now()), window, present);
  } finally {
    window.close();
  }
}
