/** The modes as the menus list them: in groups, each with its picture. */
import { MODES } from "../../modes/list.ts";
import type { Mode } from "../../modes/mode.ts";
import type { Say } from "../../text/say.ts";
import { drawEmblem } from "../../view/screens/emblem.ts";
import type { Item } from "./list_control.ts";

const GROUPS = ["flat", "solid", "modern", "rivals"] as const;

function groupOf(mode: Mode): typeof GROUPS[number] {
  const { versus, size, lockDelay } = mode.rules({});
  return versus ? "rivals" : size.depth > 1 ? "solid" : lockDelay ? "modern" : "flat";
}

export const MENU_MODES: readonly Mode[] = GROUPS.flatMap((group) => MODES.filter((mode) => groupOf(mode) === group));

export function modeRow(say: Say, mode: Mode): Item {
  const group = groupOf(mode), isFirst = MENU_MODES.find((other) => groupOf(other) === group) === mode;
  return {
    label: say(`mode-${mode.id}`),
    group: isFirst ? say(`group-${group}`) : undefined,
    emblem: (canvas, box) => drawEmblem(canvas, box, mode.emblem.split("/"), group === "solid"),
  };
}
