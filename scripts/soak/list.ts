import type { Part } from "./part.ts";

/** Every part by name, in the order that they run. Each is loaded only if it is wanted. */
export const PARTS: Readonly<Record<string, () => Promise<{ PART: Part }>>> = {
  "games": () => import("./games.ts"),
  "game-files": () => import("./game_files.ts"),
  "settings": () => import("./settings.ts"),
  "screens": () => import("./screens.ts"),
  "rooms": () => import("./rooms.ts"),
  "nodes": () => import("./nodes.ts"),
  "window": () => import("./window.ts"),
};
