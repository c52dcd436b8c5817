/** A page with one list in the middle, and a note under it. */
import { drawPage, drawPageNote, notedList, wideCard } from "../../view/screens/page.ts";
import { drawList, type ListLayout } from "../../view/ui/list.ts";
import type { Lifetime, Screen, Shell } from "../screen.ts";
import { controlList, createList, intentOf, type Item, refill } from "./list_control.ts";
import { CHANGE, CHOOSE, type Hint, pageScreen } from "./page.ts";

export interface NotedItem extends Item {
  readonly note: string;
  /** Takes the row away. */
  erase?(): void;
}

export interface ListPlan extends Lifetime {
  readonly title: string;
  /** Asked again after every event and advance. */
  rows(): NotedItem[];
}

export function listScreen(shell: Shell, { title, rows, ...lifetime }: ListPlan): Screen {
  const layout = (): ListLayout => notedList(shell.sheet, wideCard(shell.sheet));
  const list = createList([]), refresh = (): void => refill(list, layout(), rows());
  const selected = (): NotedItem => list.rows[list.selected] as NotedItem;

  function hints(): Hint[] {
    const { adjust, choose, erase, doesKey = "does-go" } = selected();
    const others: (Hint | undefined)[] = [
      adjust && CHANGE,
      choose && [doesKey, "confirm"],
      erase && ["does-forget", "erase"],
    ];
    return [CHOOSE, ...others.filter((hint) => hint !== undefined)];
  }

  return pageScreen(shell, {
    ...lifetime,
    enter(): void {
      lifetime.enter?.();
      refresh();
    },
    advance(): void {
      const before = list.rows;
      lifetime.advance?.();
      refresh();
      // News that came between two advances may have been drawn before its rows were made.
      if (JSON.stringify(list.rows) !== JSON.stringify(before)) shell.redraw();
    },
    handle(event): boolean {
      if (intentOf(event) === "erase") selected().erase?.();
      const taken = controlList(shell, list, layout(), event);
      refresh();
      return taken;
    },
    hints,
    draw(canvas): void {
      drawPage(canvas, title, [wideCard(canvas.sheet)]);
      drawList(canvas, layout(), list);
      drawPageNote(canvas, selected().note, wideCard(canvas.sheet));
    },
  });
}
