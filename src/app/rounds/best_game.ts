/** The game to beat. Its course is worked out a slice at a time, and kept for the next try. */
import { type Course, courseOf, type Gain, withGain } from "../../match/course.ts";
import { isPlayedOut, playSlice } from "../../match/slices.ts";
import { createTimeline, type Observer, type Timeline } from "../../match/timeline.ts";
import type { Mode } from "../../modes/mode.ts";
import type { Game } from "../../record/game.ts";
import type { Entry, History } from "../history.ts";
import type { Lifetime, Shell } from "../screen.ts";

export interface BestGame extends Required<Pick<Lifetime, "advance" | "wakeMs">> {
  readonly entry: Entry;
  /** Undefined until it has been worked out, and for good if the recording is lost. */
  known(): KnownBest | undefined;
}

export interface KnownBest {
  readonly game: Game;
  /** Of several who raced, the one that the entry stands for. */
  readonly seat: number;
  readonly course: Course;
}

interface Study {
  readonly id: string;
  readonly work: Generator<void, KnownBest | undefined>;
  isDone: boolean;
  known?: KnownBest;
}

const lastStudied = new WeakMap<History, Study>();

function gaining({ rules }: Game): Observer<readonly (Gain | undefined)[]> {
  return {
    first: [],
    see: (gains, { ms }, { players }) => players.map((player, seat) => withGain(rules, gains[seat], ms, player)),
  };
}

function seatOf({ score, lines }: Entry, { match }: Timeline): number {
  return Math.max(0, match.players.findIndex((player) => player.score === score && player.lines === lines));
}

function* study(history: History, entry: Entry): Study["work"] {
  // Even reading it waits until the round's first picture is on its way.
  yield;
  const game = history.load(entry.id)?.game;
  if (!game) return undefined;
  const gains = gaining(game), timeline = createTimeline(game, { observers: [gains], keeps: "inputs" });
  while (!isPlayedOut(timeline)) yield playSlice(timeline);
  const seat = seatOf(entry, timeline);
  return { game, seat, course: courseOf(timeline.seenBy(gains)[seat], Infinity) };
}

export function openBest(shell: Shell, mode: Mode, variant: string): BestGame | undefined {
  const { history } = shell.host, [entry] = history.top(mode, variant);
  if (!entry) return undefined;
  if (lastStudied.get(history)?.id !== entry.id) {
    lastStudied.set(history, { id: entry.id, work: study(history, entry), isDone: false });
  }
  const studied = lastStudied.get(history)!;
  return {
    entry,
    known: () => studied.known,
    advance(): void {
      // Not while keys are waiting to be heard.
      if (studied.isDone || shell.isCatchingUp) return;
      const step = studied.work.next();
      if (!step.done) return;
      [studied.isDone, studied.known] = [true, step.value];
      shell.redraw();
    },
    wakeMs: () => studied.isDone ? Infinity : shell.nowMs,
  };
}
