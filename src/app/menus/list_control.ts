/** Works a menu's list from the keyboard, the mouse or a gamepad. */
import { contains, type Point } from "../../scene/scene.ts";
import { arrowBoxes, type ListLayout, type Row, rowBox, rowsInView } from "../../view/ui/list.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import type { Intent, ScreenEvent, Shell } from "../screen.ts";

const INTENTS: Readonly<Record<KeyCode, Intent | undefined>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Escape: "back",
  Tab: "switch",
  Backspace: "erase",
  Delete: "erase",
  PadUp: "up",
  PadDown: "down",
  PadLeft: "left",
  PadRight: "right",
  PadA: "confirm",
  PadB: "back",
  PadY: "switch",
  PadX: "erase",
};

/** What a key means in a menu. Only the directions repeat. */
export function intentOf(event: ScreenEvent): Intent | undefined {
  if (event.kind === "intent") return event.intent;
  if (event.kind !== "press" && event.kind !== "repeat") return undefined;
  const intent = INTENTS[event.code.replace(/^Pad\d(Stick)?/, "Pad")];
  return event.kind === "press" || ["up", "down", "left", "right"].includes(intent ?? "") ? intent : undefined;
}

export interface Item extends Row {
  /** Lets the selection stay with it when rows come and go. */
  readonly id?: string;
  /** The catalogue's key for what choosing it does, where the footer's usual word would be wrong. */
  readonly doesKey?: string;
  adjust?(by: -1 | 1): void;
  choose?(): void;
}

export interface List {
  rows: readonly Item[];
  selected: number;
  top: number;
}

export function createList(rows: readonly Item[]): List {
  return { rows, selected: 0, top: 0 };
}

export function select(list: List, layout: ListLayout, index: number): void {
  list.selected = index;
  list.top = Math.max(index - rowsInView(layout) + 1, Math.min(index, list.top));
}

export function rowAt(list: List, layout: ListLayout, at: Point): number | undefined {
  const place = Math.floor((at.y - layout.box.y) / layout.rowHeight);
  const inView = contains(layout.box, at) && place < rowsInView(layout) && list.top + place < list.rows.length;
  return inView ? list.top + place : undefined;
}

function point(list: List, layout: ListLayout, at: Point, clicked: boolean): boolean {
  const index = rowAt(list, layout, at);
  if (index === undefined || (index === list.selected && !clicked)) return false;
  list.selected = index;
  if (!clicked) return true;
  const item = list.rows[index];
  if (item.adjust) item.adjust(contains(arrowBoxes(rowBox(layout, index - list.top))[0], at) ? -1 : 1);
  else item.choose?.();
  return true;
}

function control(list: List, layout: ListLayout, event: ScreenEvent): boolean {
  if (event.kind === "hover" || event.kind === "click") return point(list, layout, event.at, event.kind === "click");
  const count = list.rows.length, item = list.rows[list.selected], intent = intentOf(event);
  if (count === 0) return false;
  if (event.kind === "wheel") {
    select(list, layout, Math.max(0, Math.min(count - 1, list.selected - Math.sign(event.steps))));
  } else if (intent === "up" || intent === "down") {
    select(list, layout, (list.selected + (intent === "up" ? count - 1 : 1)) % count);
  } else if (item.adjust && (intent === "left" || intent === "right")) item.adjust(intent === "left" ? -1 : 1);
  else if (item.choose && intent === "confirm") item.choose();
  else if (item.adjust && intent === "confirm") item.adjust(1);
  else return false;
  return true;
}

/** Answers whether the event did anything, and if so redraws with a sound. */
export function controlList(shell: Shell, list: List, layout: ListLayout, event: ScreenEvent): boolean {
  if (!control(list, layout, event)) return false;
  shell.host.sound.play({ name: event.kind === "click" || intentOf(event) === "confirm" ? "menuChoose" : "menuMove" });
  shell.redraw();
  return true;
}

/** Puts new rows in the list, keeping the selection where it can. */
export function refill(list: List, layout: ListLayout, rows: readonly Item[]): void {
  const id = list.rows[list.selected]?.id, kept = id ? rows.findIndex((row) => row.id === id) : -1;
  if (kept >= 0) list.selected = kept;
  list.rows = rows;
  list.top = Math.max(0, Math.min(list.top, rows.length - rowsInView(layout)));
  select(list, layout, Math.max(0, Math.min(list.selected, rows.length - 1)));
}
