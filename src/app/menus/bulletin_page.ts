/** A page with one message and a few choices, both of which may change while it is open. */
import { type Bulletin, bulletinLayout, drawBulletin } from "../../view/screens/bulletin.ts";
import type { Screen, Shell } from "../screen.ts";
import { controlList, createList, type Item, refill } from "./list_control.ts";
import { CHOOSE, pageScreen } from "./page.ts";

export interface BulletinPlan extends Omit<Screen, "handle" | "draw"> {
  bulletin(): Bulletin;
  /** Asked again after every event and advance. */
  rows?(): Item[];
}

export function bulletinScreen(shell: Shell, { bulletin, rows = () => [], ...lifetime }: BulletinPlan): Screen {
  const list = createList([]), refresh = (): void => refill(list, bulletinLayout(shell.sheet).list, rows());
  return pageScreen(shell, {
    ...lifetime,
    enter(): void {
      lifetime.enter?.();
      refresh();
    },
    advance(): void {
      lifetime.advance?.();
      refresh();
    },
    handle(event): boolean {
      const taken = controlList(shell, list, bulletinLayout(shell.sheet).list, event);
      refresh();
      return taken;
    },
    hints:
      () => [...list.rows.length > 1 ? [CHOOSE] : [], ...list.rows.length > 0 ? [["does-go", "confirm"] as const] : []],
    draw: (canvas) => drawBulletin(canvas, bulletin(), list),
  });
}
