/** Filling each seat of a game for several with a person or a bot. The choice is kept in the settings. */
import { BOT_SPEEDS } from "../../bots/strengths.ts";
import { beyondProtocol } from "../../bots/tbp/rules.ts";
import type { Mode } from "../../modes/mode.ts";
import { formatDecimal } from "../../text/notation.ts";
import type { Item } from "../menus/list_control.ts";
import { listScreen, type NotedItem } from "../menus/list_page.ts";
import { nextChoice } from "../menus/option_rows.ts";
import { type Choice, newSetup, paceOf } from "../rounds/setup.ts";
import type { Screen, Shell } from "../screen.ts";
import { SEAT_CHOICES, SEAT_LIMITS, type SeatChoice, type Settings } from "../settings/settings.ts";

type Contest = keyof Settings["seats"];

const ADDED_SEAT: SeatChoice = "bot3";

/** An engine's seat may be left over from a run in which one was named. */
export function seatsFor({ settings, host }: Shell, contest: Contest): SeatChoice[] {
  return settings.seats[contest].map((seat) => seat === "engine" && !host.newEngine ? "bot5" : seat);
}

/** Unless an engine has a seat, and could not be told these rules. */
export function playSeated(shell: Shell, choice: Choice, contest: Contest): void {
  const { say } = shell, seats = seatsFor(shell, contest), beyond = seats.includes("engine") && beyondProtocol(choice);
  if (!beyond) return shell.play(newSetup(shell, choice, seats));
  if (beyond === "rules") shell.notify(say("engine-needs-modern"));
  else shell.notify(say("engine-needs-standard", { rule: say(choice.mode.options[beyond].labelKey) }));
}

/** `choices` are those on offer, though the keyboard only while it has room, and an engine only where there is one. */
export function seatRow(
  shell: Shell,
  contest: Contest,
  seat: number,
  choices: readonly SeatChoice[] = SEAT_CHOICES,
): Item {
  const seats = seatsFor(shell, contest), hasEngine = contest === "versus" && shell.host.newEngine;
  const isFull = seats.filter((other, i) => other === "keys" && i !== seat).length >= SEAT_LIMITS.onKeys;
  const open = choices.filter((choice) => (choice !== "keys" || !isFull) && (choice !== "engine" || hasEngine));
  return {
    id: `seat ${seat}`,
    label: shell.say("seats-seat", { number: String(seat + 1) }),
    value: shell.say(`seat-${seats[seat]}`),
    adjust: (by) => shell.change("seats", { [contest]: seats.with(seat, nextChoice(open, seats[seat], by)) }),
  };
}

export function botSpeedRow(shell: Shell): Item {
  const { say } = shell, speed = (): number => shell.settings.bots.speed;
  return {
    id: "bot speed",
    label: say("setting-speed"),
    get value(): string {
      return say(`setting-speed.${speed() ? "value" : "own"}`, { speed: formatDecimal(say, speed()) });
    },
    adjust: (by) => shell.change("bots", { speed: nextChoice(BOT_SPEEDS, speed(), by) }),
  };
}

/** Only where a bot has a seat. */
export function botSpeedRows(shell: Shell, contest: Contest): Item[] {
  return shell.settings.seats[contest].some(paceOf) ? [botSpeedRow(shell)] : [];
}

function countRow(shell: Shell, contest: Contest): Item {
  const seats = shell.settings.seats[contest], last = seats.at(-1)!;
  function adjust(by: -1 | 1): void {
    const length = Math.max(SEAT_LIMITS.min, Math.min(SEAT_LIMITS.max, seats.length + by));
    shell.change("seats", { [contest]: [...seats, last.startsWith("bot") ? last : ADDED_SEAT].slice(0, length) });
  }
  return { label: shell.say("seats-count"), value: String(seats.length), adjust };
}

export function seatsScreen(shell: Shell, mode: Mode, contest: Contest, play: () => void): Screen {
  const { say } = shell, words = { mode: say(`mode-${mode.id}`) };
  function rows(): NotedItem[] {
    const seats = shell.settings.seats[contest].map((_, seat) => seatRow(shell, contest, seat));
    return [{ label: say("modes-play", words) }, countRow(shell, contest), ...seats, ...botSpeedRows(shell, contest)]
      .map((row) => ({ ...row, note: say("seats-advice"), doesKey: "does-play", choose: play }));
  }
  return listScreen(shell, { title: say(`seats-${contest}`, words), rows });
}
