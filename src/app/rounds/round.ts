/** One game being played, as the play screen and the menus over it see it. */
import type { Canvas } from "../../view/canvas.ts";
import type { Show } from "../../view/show.ts";
import { type KeyMap, keyMap } from "../controls/bindings.ts";
import type { Shortcut } from "../controls/controls.ts";
import { gestureHelp, type Practised, seatHelp, shortcutHelp } from "../controls/help.ts";
import type { Locale } from "../controls/keyboard.ts";
import type { Item } from "../menus/list_control.ts";
import type { Lifetime, ScreenEvent } from "../screen.ts";
import type { Settings } from "../settings/settings.ts";
import { showOf } from "./moment_show.ts";
import type { Seat } from "./seats.ts";
import type { Moment } from "./session.ts";

/** One concern of a round, such as its clock, its saving, its hints or its judge. Each is called in the list's order. */
export interface Plugin extends Lifetime {
  readonly shortcuts?: Partial<Record<Shortcut, () => void>>;
  /** The player's attention has been taken away. */
  blur?(): void;
  /** Answers whether it took the event, which then goes to no seat. */
  handle?(event: ScreenEvent): boolean;
  isMoving?(): boolean;
  /** For the menus over the round. A row that changes the game goes back to it. */
  menuRows?(): Item[];
  amend?(show: Show): Show;
  drawOver?(canvas: Canvas, show: Show): void;
}

export interface Round {
  readonly seats: readonly Seat[];
  /** Those to list in the help. */
  readonly shortcuts: readonly Shortcut[];
  readonly plugins: Plugin[];
  /** Where the help fades as it is learnt. */
  practised?: Practised;
  moment(): Moment;
  /** Each seat's rounds, counting this one once it is over. */
  wins(): readonly number[];
  isOver(): boolean;
  /** Whether it is on screen but has not begun. */
  isWaiting?(): boolean;
}

/** Whoever is looking. A shell is one. */
export interface Viewer {
  readonly host: Locale;
  readonly settings: Settings;
  readonly byPad: boolean;
  readonly byTouch?: boolean;
}

const PRACTICE_TOOLS = ["undo", "hint"] as const;

/** What a plug-in does for this shortcut, if any has it. */
export function actFor({ plugins }: Round, shortcut?: Shortcut): (() => void) | undefined {
  return shortcut && plugins.find(({ shortcuts }) => shortcuts?.[shortcut])?.shortcuts?.[shortcut];
}

export function keysOf({ host, settings }: Viewer, round: Round): KeyMap {
  return keyMap(host, settings.keys, round.moment().game.rules, round.seats.map(({ person }) => person?.device));
}

/** With everybody's keys, and whatever the plug-ins add. */
export function roundShow(viewer: Viewer, round: Round): Show {
  const { host, byPad } = viewer, { seats } = round, moment = round.moment(), keys = keysOf(viewer, round);
  // Of the people at the keys, only the first is sure to have a gamepad, and only if nobody else needs it.
  const padSeat = seats.some(({ person }) => person?.device === "gamepad")
    ? -1
    : seats.findIndex(({ person }) => person);
  const help = seats.map(({ person }, seat) =>
    viewer.byTouch && seat === seats.findIndex(({ person }) => person)
      ? gestureHelp(host.say, moment.game.rules)
      : seatHelp(
        host,
        moment.game.rules,
        keys.seats[seat],
        person?.device === "gamepad" || (byPad && seat === padSeat),
        round.practised,
      )
  );
  const sharedHelp = shortcutHelp(host, keys, round.shortcuts, byPad);
  const tools = ["pause", ...PRACTICE_TOOLS.filter((tool) => round.shortcuts.includes(tool))] as const;
  const show: Show = {
    ...showOf(moment, seats, viewer.settings.look, { wins: round.wins(), help, sharedHelp }),
    tools,
  };
  return round.plugins.reduce((amended, plugin) => plugin.amend?.(amended) ?? amended, show);
}
