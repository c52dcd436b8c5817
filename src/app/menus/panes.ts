/** A page with a list of subjects, and the rows of the chosen one on a card. */
import type { Box } from "../../scene/scene.ts";
import type { Canvas } from "../../view/canvas.ts";
import { drawPage, type PanesLayout, panesLayout } from "../../view/screens/page.ts";
import { drawList, type ListLayout } from "../../view/ui/list.ts";
import type { ScreenEvent, Shell } from "../screen.ts";
import { controlList, createList, intentOf, type Item, type List, refill, rowAt } from "./list_control.ts";

export interface Panes {
  readonly subjects: List;
  readonly details: List;
  inDetails(): boolean;
  /** Asks for both lists' rows. They are empty until it is first called. */
  refresh(): void;
  /** Answers whether it took the event. */
  handle(event: ScreenEvent): boolean;
  card(): Box;
  /** The page and both lists. */
  draw(canvas: Canvas, title: string): void;
}

export interface PanesPlan {
  /** Choosing a subject moves into its rows, unless the subject has a `choose` of its own. */
  subjects(): Item[];
  readonly first?: number;
  rowsOf(subject: number): Item[];
  layoutOf(card: Box, subject: number): ListLayout;
}

export function createPanes(shell: Shell, { subjects: items, first = 0, rowsOf, layoutOf }: PanesPlan): Panes {
  let inDetails = false;
  const subjects = { ...createList([]), selected: first }, details = createList([]);
  const page = (count = subjects.rows.length): PanesLayout => panesLayout(shell.sheet, count);
  const layout = (): ListLayout => layoutOf(page().card, subjects.selected);

  function refresh(): void {
    const rows = items().map((item) => ({ choose: () => void (inDetails = true), ...item }));
    refill(subjects, page(rows.length).subjects, rows);
    refill(details, layout(), rowsOf(subjects.selected));
  }

  /** Answers whether the focus moved from one list to the other. */
  function moveFocus(event: ScreenEvent): boolean {
    const was = inDetails, intent = intentOf(event);
    const leaves = (intent === "back" && !shell.byTouch) ||
      (intent === "left" && !details.rows[details.selected]?.adjust);
    if (event.kind === "hover" || event.kind === "click" || event.kind === "wheel") {
      if (rowAt(details, layout(), event.at) !== undefined) inDetails = true;
      else if (rowAt(subjects, page().subjects, event.at) !== undefined) inDetails = false;
    } else if (intent === "switch" || (inDetails ? leaves : intent === "right")) inDetails = !inDetails;
    return inDetails !== was;
  }

  /** A pointer on its way to the details crosses other subjects, so it takes a click to select one and another to choose it. */
  function controlSubjects(event: ScreenEvent): boolean {
    if (event.kind === "hover") return false;
    const selects = event.kind === "click" && rowAt(subjects, page().subjects, event.at) !== subjects.selected;
    return controlList(shell, subjects, page().subjects, selects ? { ...event, kind: "hover" } : event);
  }

  return {
    subjects,
    details,
    inDetails: () => inDetails,
    refresh,
    handle(event): boolean {
      const subject = subjects.selected, moved = moveFocus(event);
      if (moved && intentOf(event)) return true;
      if (!(inDetails ? controlList(shell, details, layout(), event) : controlSubjects(event))) return moved;
      if (subjects.selected !== subject) Object.assign(details, createList([]));
      refresh();
      return true;
    },
    card: () => page().card,
    draw(canvas, title): void {
      drawPage(canvas, title, page().panels);
      drawList(canvas, page().subjects, subjects, inDetails ? "faint" : "focus");
      drawList(canvas, layout(), details, inDetails ? "focus" : "none");
    },
  };
}
