/** A stored game being watched: what the replay viewer and the review of its faults share. */
import type { Listener } from "../../match/timeline.ts";
import type { PieceAction } from "../../sim/actions.ts";
import type { Transport } from "../../view/screens/transport.ts";
import type { Caption, Show } from "../../view/show.ts";
import { controlName } from "../controls/help.ts";
import type { Saved } from "../history.ts";
import type { Shell } from "../screen.ts";
import { feedback } from "./feedback.ts";
import { showOf, winsAfter } from "./moment_show.ts";
import { litActions, type Playback, type SeatFault, startPlayback } from "./playback.ts";
import { type Seat, seatsOf } from "./seats.ts";
import { momentOf } from "./session.ts";
import { positionSetup } from "./setup.ts";

/** Any faster, and the sounds run together. */
const FASTEST_HEARD = 2;
const LESSON_SPEED = 0.5;

export interface Viewing {
  readonly playback: Playback;
  readonly seats: readonly Seat[];
  /** People's, and no bot's. */
  readonly faults: readonly SeatFault[];
  /** Plays on from the moment shown, where that is allowed. */
  readonly takeOver?: () => void;
  listener(): Listener | undefined;
  show(): Show;
  transport(): Transport;
}

/** A game shown as a `lesson` may have rules of its own, which could not be stored, so it cannot be taken over. */
export function startViewing(shell: Shell, saved: Saved, lesson?: Caption): Viewing {
  const { game, details } = saved,
    { rules } = game,
    playback = startPlayback(game, shell.nowMs),
    { timeline } = playback;
  if (lesson) playback.speed = LESSON_SPEED;
  const seats = seatsOf(shell.say, saved, timeline.match), listen = feedback(shell, seats);
  const faults = lesson ? [] : playback.faults.filter(({ seat }) => seats[seat].person);
  /** The seats whose keys are shown as they are pressed. */
  const followed = seats.flatMap(({ large }, seat) => large || seats.length <= 2 ? [seat] : []).slice(0, 2);
  const nameOf = (action: PieceAction): string => controlName(shell.say, action, rules.size.depth > 1);

  function takeOver(): void {
    const { status, ms } = timeline.match;
    if (status !== "playing") return shell.notify(shell.say("replay-over"));
    const position = { ...game, until: ms, result: undefined, puzzle: undefined };
    shell.play(positionSetup(position, shell.settings, details), true);
  }

  return {
    playback,
    seats,
    faults,
    takeOver: game.online || lesson ? undefined : takeOver,
    listener: () => playback.speed <= FASTEST_HEARD ? listen : undefined,
    show(): Show {
      const show = showOf(momentOf(playback), seats, shell.settings.look, { wins: winsAfter(details, timeline.match) });
      return { ...show, caption: lesson ?? show.caption };
    },
    transport: () => ({
      ...playback,
      faults,
      ms: timeline.match.ms,
      actions: rules.actions.map(nameOf),
      lit: followed.map((seat) => litActions(playback, seat).map((action) => nameOf(action as PieceAction))),
    }),
  };
}
