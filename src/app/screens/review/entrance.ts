/** The way into a game's review. Where there is more than one thing to go over, it asks which. */
import type { Canvas } from "../../../view/canvas.ts";
import { keysOutsideGames } from "../../controls/bindings.ts";
import type { Saved } from "../../history.ts";
import { cardScreen } from "../../menus/card.ts";
import { jumpTo } from "../../rounds/playback.ts";
import { startViewing } from "../../rounds/viewing.ts";
import type { Screen, Shell } from "../../screen.ts";
import { faultReviewScreen } from "../fault_review.ts";
import { reviewScreen } from "./review.ts";

export function openReview(shell: Shell, saved: Saved, drawUnder: (canvas: Canvas) => void, mayRetry = true): void {
  const { say, host } = shell, viewing = startViewing(shell, saved), { playback, seats, faults } = viewing;
  jumpTo(playback, playback.endMs);
  const placed = playback.timeline.match.players.map(({ pieces }, seat) => ({
    seat,
    pieces,
    isOwn: !!seats[seat].person,
  }));
  const isAlone = placed.filter(({ isOwn }) => isOwn).length === 1;
  jumpTo(playback, 0);

  const choices: { label: string; screen(): Screen }[] = [
    ...placed.filter(({ pieces }) => pieces > 0).sort((a, b) => Number(b.isOwn) - Number(a.isOwn))
      .map(({ seat, pieces, isOwn }) => ({
        label: say(isOwn && isAlone ? "review-seat.own" : "review-seat", { name: seats[seat].name }),
        screen: () => reviewScreen(shell, host.startReview, { saved, viewing, seat, pieces, mayRetry }),
      })),
    ...faults.length > 0 ? [{ label: say("review-faults"), screen: () => faultReviewScreen(shell, viewing) }] : [],
  ];
  if (choices.length === 0) return shell.notify(say("review-empty"));
  if (choices.length === 1) return shell.open(choices[0].screen());
  shell.open(cardScreen(shell, {
    title: say("review"),
    note: () => say("review.note"),
    rows: choices.map(({ label, screen }) => ({ label, choose: () => shell.replace(screen()) })),
    keys: () => keysOutsideGames(host, shell.settings.keys),
    drawUnder,
  }));
}
