/** Medals follow from the best stored game under a mode's standard options, so games of any age count. */
import type { Mode } from "../../modes/mode.ts";
import { formatCount, formatTime } from "../../text/notation.ts";
import type { MedalTrack } from "../../view/screens/medals.ts";
import type { Say } from "../../text/say.ts";
import type { Entry, History } from "../history.ts";
import { endlessSoFar } from "../rounds/endless.ts";
import { strengthOf } from "../rounds/setup.ts";

export const STANDARD = "{}";

/** In versus a medal is for beating a bot of this strength or more, at its own pace. */
const BOT_MARKS = [1, 3, 5];

/** From 0 for none to 3 for gold. */
export function medalsFor({ marks = [], byTime }: Mode, entry?: Pick<Entry, "score" | "ms">): number {
  return entry ? marks.filter((mark) => byTime ? entry.ms <= mark : entry.score >= mark).length : 0;
}

function strongestBeaten(history: History, mode: Mode): number {
  const beaten = history.variants(mode).flatMap((variant) => history.rivals(mode, variant))
    .filter(({ rival, wins }) => wins > 0 && !rival.endsWith("-paced"));
  return Math.max(0, ...beaten.map(({ rival }) => strengthOf(rival)));
}

export function medalTrack(say: Say, history: History, mode: Mode): MedalTrack {
  if (!mode.marks) {
    const strongest = strongestBeaten(history, mode);
    return {
      marks: BOT_MARKS.map((mark) => say(`rival-bot${mark}`)),
      earned: BOT_MARKS.filter((mark) => mark <= strongest).length,
    };
  }
  const marks = mode.marks.map((mark) => mode.byTime ? formatTime(say, mark, 0) : formatCount(say, mark));
  const endless = mode.rules({}).forgiving && { ...endlessSoFar(history, mode.id, STANDARD), ms: 0 };
  return { marks, earned: medalsFor(mode, endless || history.top(mode, STANDARD)[0]) };
}
