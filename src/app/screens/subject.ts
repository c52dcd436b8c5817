/** What the Puzzles screen lists. */
import type { Game } from "../../record/game.ts";
import type { Show } from "../../view/show.ts";
import type { Item } from "../menus/list_control.ts";
import { stillShow } from "../rounds/local_round.ts";
import { startSession } from "../rounds/session.ts";
import type { Shell } from "../screen.ts";

export interface SubjectRow extends Item {
  readonly note: string;
  readonly picture?: Show;
}

export interface Subject {
  readonly label: string;
  readonly value?: string;
  readonly rows: readonly SubjectRow[];
}

/** With a picture of `game`, which is made only if it is looked at. */
export function picturedRow(shell: Shell, row: SubjectRow, game: Game): SubjectRow {
  let picture: Show | undefined;
  return {
    ...row,
    get picture() {
      return picture ??= stillShow(shell, { setup: { game, details: {} }, session: startSession(game) });
    },
  };
}
