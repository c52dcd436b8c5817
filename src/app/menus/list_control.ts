/** Works a menu's list from the keyboard, the mouse, a finger or a gamepad. */
import { contains, type Point } from "../../scene/scene.ts";
import { arrowBoxes, firstInView, type ListLayout, type Row, rowBox, rowsInView } from "../../view/ui/list.ts";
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
  const top = firstInView(layout, list);
  list.selected = index;
  if (index < top) list.top = index;
  else if (index >= top + rowsInView(layout)) list.top = index - rowsInView(layout) + 1;
}

export function rowAt(list: List, layout: ListLayout, at: Point): number | undefined {
  const top = firstInView(layout, list);
  const place = list.rows.slice(top, top + rowsInView(layout)).findIndex((_, i) => contains(rowBox(layout, i), at));
  return place < 0 || list.rows[top + place].isHeading ? undefined : top + place;
}

function point(list: List, layout: ListLayout, at: Point, clicked: boolean): boolean {
  const index = rowAt(list, layout, at);
  if (index === undefined || (index === list.selected && !clicked)) return false;
  list.selected = index;
  if (!clicked) return true;
  const item = list.rows[index], [lower] = arrowBoxes(layout, rowBox(layout, index - firstInView(layout, list)));
  if (!item.adjust) item.choose?.();
  // A finger cannot hover, so a tap on a setting's name only shows its note.
  else if (!layout.forFingers || at.x >= lower.x) item.adjust(contains(lower, at) ? -1 : 1);
  return true;
}

/** Answers whether other rows have come into view. */
function scroll(list: List, layout: ListLayout, from: Point, by: Point): boolean {
  if (!layout.forFingers || !contains(layout.box, from)) return false;
  const before = firstInView(layout, list);
  list.top = Math.max(0, Math.min(list.top - by.y / layout.rowHeight, list.rows.length - rowsInView(layout)));
  return firstInView(layout, list) !== before;
}

/** A heading is never first or last. */
function selectPastHeading(list: List, layout: ListLayout, index: number): void {
  select(list, layout, list.rows[index].isHeading ? index + (index < list.selected ? -1 : 1) : index);
}

function control(list: List, layout: ListLayout, event: ScreenEvent): boolean {
  if (event.kind === "hover" || event.kind === "click") return point(list, layout, event.at, event.kind === "click");
  if (event.kind === "drag") return scroll(list, layout, event.from, event.by);
  const count = list.rows.length, item = list.rows[list.selected], intent = intentOf(event);
  if (count === 0) return false;
  if (event.kind === "wheel") {
    selectPastHeading(list, layout, Math.max(0, Math.min(count - 1, list.selected - Math.sign(event.steps))));
  } else if (intent === "up" || intent === "down") {
    selectPastHeading(list, layout, (list.selected + (intent === "up" ? count - 1 : 1)) % count);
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
  const place = list.selected - firstInView(layout, list);
  const isScrolledAway = list.rows.length > 0 && (place < 0 || place >= rowsInView(layout));
  list.rows = rows;
  list.top = Math.max(0, Math.min(list.top, rows.length - rowsInView(layout)));
  list.selected = kept >= 0 ? kept : Math.max(0, Math.min(list.selected, rows.length - 1));
  if (rows[list.selected]?.isHeading) list.selected++;
  if (!isScrolledAway) select(list, layout, list.selected);
}
