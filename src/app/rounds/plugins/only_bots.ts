/** Bots can play on for ever, so once the people are done they may end the round. */
import { drawNotice } from "../../../view/ui/notices.ts";
import type { Shell } from "../../screen.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";
import { runClockTo } from "../session.ts";

export function onlyBotsPlugin(shell: Shell, { session, seats, isOver }: LocalRound): Plugin {
  const { timeline } = session;
  const standing = (): number[] => timeline.match.players.flatMap(({ outcome }, seat) => outcome ? [] : [seat]);
  const applies = (): boolean =>
    !isOver() && seats.some(({ person }) => person) && standing().every((seat) => !seats[seat].person);

  /** They give up a tick apart, from the fewest points up, so that each has a place of its own. */
  function endRound(): void {
    const { ms, players } = timeline.match, order = standing().sort((a, b) => players[a].score - players[b].score);
    order.forEach((seat, i) => timeline.add({ ms: ms + 1 + i, seat, action: "resign", down: true }));
    runClockTo(session, ms + order.length, [], () => {});
    shell.back();
  }

  return {
    menuRows: () => applies() ? [{ label: shell.say("pause-end-round"), choose: endRound }] : [],
    drawOver: (canvas) => applies() && drawNotice(canvas, shell.say("only-bots"), 560),
  };
}
