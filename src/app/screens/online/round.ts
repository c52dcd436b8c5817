/** A room's round on screen: the play screen with the room plugged in, the menu over it, and the result. */
import { drawGame } from "../../../view/game.ts";
import { drawMembers } from "../../../view/screens/lobby.ts";
import { drawResult, resultLayout } from "../../../view/screens/result.ts";
import { withHeldShortcuts } from "../../menus/held_shortcuts.ts";
import { controlList, createList, intentOf, type Item } from "../../menus/list_control.ts";
import { memberRows } from "../../online/members.ts";
import { countdownPlugin, linePlugin, noPausePlugin, watchingPlugin } from "../../online/plugins.ts";
import type { SharedRound } from "../../online/shared_round.ts";
import type { Stay } from "../../online/stay.ts";
import { lastLookPlugin } from "../../rounds/plugins/last_look.ts";
import { keysOf, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { figuresRows } from "../all_figures.ts";
import { playScreen } from "../play.ts";
import { replayScreen } from "../replay.ts";
import { openReview } from "../review/entrance.ts";
import { leaveRoom, phraseRow, roomCard } from "./cards.ts";

/** What a match has counted for, once that is known. */
type Remark = () => string | undefined;

function roomResultScreen(shell: Shell, stay: Stay, round: SharedRound, toLobby: () => void, remark?: Remark): Screen {
  const { say } = shell, client = stay.client!;
  // A match also ends between its rounds, if every rival leaves.
  const isMatchOver = (): boolean => round.view.result!.matchOver || client.lobby!.state === "waiting";

  function playAgain(): void {
    client.ready(true);
    toLobby();
  }

  const screen = withHeldShortcuts(shell, () => keysOf(shell, round), undefined, {
    handle: (event) =>
      intentOf(event) === "back" ? toLobby() : controlList(shell, list, resultLayout(shell.sheet, list).list, event),
    advance: () => void (list.rows = isMatchOver() ? rows : []),
    draw(canvas): void {
      const show = { ...roundShow(shell, round), recent: [] };
      drawGame(canvas, show);
      drawResult(canvas, show, list, isMatchOver() ? undefined : say("online-next-round"), { gap: remark?.() });
      drawMembers(canvas, resultLayout(canvas.sheet, list).side, memberRows(say, client.lobby!, client.me));
    },
  });
  const rows: Item[] = [
    ...round.view.seat === null ? [] : [{ label: say("result-again"), choose: playAgain }],
    phraseRow(shell, client, screen),
    { label: say("result-watch"), choose: () => shell.open(replayScreen(shell, round.saved())) },
    { label: say("review-open"), choose: () => openReview(shell, round.saved(), screen.draw, false) },
    ...figuresRows(shell, () => roundShow(shell, round)),
    { label: say("online-to-lobby"), choose: toLobby },
  ];
  const list = createList(isMatchOver() ? rows : []);
  return screen;
}

export function roomRoundScreen(shell: Shell, stay: Stay, round: SharedRound, lobby: Screen, remark?: Remark): Screen {
  const { say } = shell, { view } = round, client = stay.client!, toLobby = (): void => shell.back(screen);
  const isStanding = (seat: number | null): boolean => seat !== null && !view.match.players[seat].outcome;

  function openMenu(): void {
    const { bots } = round.saved().details;
    const onlyBots = view.members.every((_, seat) => bots![seat] > 0 || !isStanding(seat));
    shell.open(roomCard(shell, "online-menu", [
      { label: say("online-menu.back") },
      phraseRow(shell, client, screen),
      ...onlyBots && stay.me()?.host ? [{ label: say("pause-end-round"), choose: client.endRound }] : [],
      ...isStanding(view.seat) ? [] : [{ label: say("online-to-lobby"), choose: toLobby }],
      { label: say("lobby-leave"), choose: () => leaveRoom(shell, stay, lobby, screen) },
    ], screen));
  }

  // A round that is come back to from the lobby is plugged in afresh.
  round.plugins.splice(
    0,
    Infinity,
    countdownPlugin(shell, round),
    linePlugin(shell, client, round),
    watchingPlugin(shell, round),
    noPausePlugin(shell, round, openMenu),
    lastLookPlugin(shell, round, () => roomResultScreen(shell, stay, round, toLobby, remark)),
  );
  const screen = playScreen(shell, round);
  return screen;
}
