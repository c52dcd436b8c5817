/** A quick match, from the wait for a rival to the last rematch. It runs beneath its rounds, as a lobby does. */
import { STRONGEST } from "../../../bots/strengths.ts";
import { VERSUS } from "../../../modes/versus.ts";
import type { Member } from "../../../net/lobby.ts";
import { chooseOptions } from "../../../record/choice.ts";
import { formatCount, formatTime } from "../../../text/notation.ts";
import type { Bulletin } from "../../../view/screens/bulletin.ts";
import { drawLineState } from "../../../view/screens/lobby.ts";
import { bulletinScreen } from "../../menus/bulletin_page.ts";
import type { Item } from "../../menus/list_control.ts";
import { describeValue } from "../../menus/option_rows.ts";
import { createErrands } from "../../online/errands.ts";
import { type RivalSearch, startSearch } from "../../online/search.ts";
import type { SharedRound } from "../../online/shared_round.ts";
import type { Stay } from "../../online/stay.ts";
import { newSetup, type Occupant } from "../../rounds/setup.ts";
import type { Screen, Shell } from "../../screen.ts";
import { roomRoundScreen } from "../online/round.ts";

const BOT_AFTER_MS = 15_000;
/** For the server to rate the last round. */
const RATED_AFTER_MS = 1000;
/** A newcomer's rating, the bot that they are offered, and how much more it takes to be offered the next. */
const USUAL = { rating: 1000, strength: 2, step: 250 };

export function strengthFor(rating = USUAL.rating): number {
  return Math.max(1, Math.min(STRONGEST, USUAL.strength + Math.round((rating - USUAL.rating) / USUAL.step)));
}

function rivalIn({ client }: Stay): Member | undefined {
  return client?.lobby?.members.find(({ id, seat }) => seat !== null && id !== client.me);
}

export function quickMatchScreen(shell: Shell, address: string, rules: string): Screen {
  const { say } = shell, errands = createErrands(shell, address), title = say("quick-match");
  // There is always one of these two.
  let search: RivalSearch | undefined = startSearch(shell, address, rules), stay: Stay | undefined;
  let rating: number | undefined,
    opened: SharedRound | undefined,
    wasPlaying = false,
    shownSeconds = 0,
    isOnTop = false;
  let rated: string | undefined;
  const waited = (): string => formatTime(say, shownSeconds * 1000, 0);

  function searchAgain(): void {
    stay?.close();
    [search, stay, shownSeconds, wasPlaying] = [startSearch(shell, address, rules), undefined, 0, false];
    shell.redraw();
  }

  function playBot(): void {
    const choice = { mode: VERSUS, options: chooseOptions(VERSUS, { rules }) };
    shell.play(newSetup(shell, choice, ["keys", `bot${strengthFor(rating)}` as Occupant]));
  }

  function tellRating(): void {
    errands.ask({ kind: "standing", board: { mode: VERSUS.id, rules } }, ({ best }) => {
      if (!best) return;
      const change = best.score - (rating ?? best.score), size = formatCount(say, Math.abs(change));
      rating = best.score;
      const key = change > 0 ? "quick-rated" : change < 0 ? "quick-rated.down" : "quick-rated.same";
      rated = say(key, { rating: formatCount(say, rating), size });
    }, () => {});
  }

  function end(words: string): void {
    shell.notify(words);
    shell.back(screen);
  }

  function followSearch(current: RivalSearch): void {
    current.advance();
    rating = current.rating ?? rating;
    const seconds = Math.floor((shell.nowMs - current.sinceMs) / 1000);
    if (seconds !== shownSeconds) shell.redraw();
    shownSeconds = seconds;
    if (current.isHopeless) return end(current.trouble!);
    if (!current.stay?.round) return;
    [search, stay] = [undefined, current.stay];
    shell.notify(say("quick-found", { name: rivalIn(stay)?.name ?? "" }));
  }

  function followStay(current: Stay): void {
    current.advance();
    if (current.farewell) return end(current.farewell);
    const { round, client } = current, isPlaying = client!.lobby!.state === "playing";
    if (round !== opened && !round!.isOver()) {
      rated = undefined;
      shell.open(roomRoundScreen(shell, current, round!, screen, () => rated), screen);
    }
    if (wasPlaying && !isPlaying) errands.after(RATED_AFTER_MS, tellRating);
    [opened, wasPlaying] = [round, isPlaying];
    // Whoever wants a rematch with a rival who has gone wants another rival.
    if (isOnTop && !isPlaying && current.me()?.ready && !rivalIn(current)) searchAgain();
  }

  function bulletin(): Bulletin {
    const values = { rules: describeValue(say, rules), rating: formatCount(say, rating ?? 0) };
    const figure = rating === undefined ? values.rules : say("quick-rating", values);
    if (search) {
      const words = search.trouble ?? say(offersBot() ? "quick-waiting.bot" : "quick-waiting");
      return { title, headline: waited(), figure, words };
    }
    const rival = rivalIn(stay!), key = !rival ? "gone" : stay!.me()?.ready ? "asked" : rival.ready ? "wanted" : "over";
    const words = say(wasPlaying ? "online-next-round" : `quick-rematch.${key}`);
    return { title, headline: rival?.name ?? say("quick-alone"), figure, words };
  }

  const offersBot = (): boolean => shownSeconds * 1000 >= BOT_AFTER_MS;

  /** Rows have no ids, so that the bot's takes the selection when it appears. */
  function rows(): Item[] {
    const leave = { label: say(search ? "quick-stop" : "lobby-leave"), choose: () => shell.back(screen) };
    if (search) {
      const label = say("quick-bot", { strength: String(strengthFor(rating)) });
      return offersBot() ? [{ label, choose: playBot }, leave] : [leave];
    }
    if (wasPlaying) return [];
    const rematch = { label: say("quick-rematch"), choose: () => stay!.client!.ready(true) };
    return [
      ...rivalIn(stay!) && !stay!.me()?.ready ? [rematch] : [],
      { label: say("quick-another"), choose: searchAgain },
      leave,
    ];
  }

  const screen: Screen = bulletinScreen(shell, {
    runsBeneath: true,
    holdsGames: () => search !== undefined,
    bulletin,
    rows,
    enter: () => void (isOnTop = true),
    leave: () => void (isOnTop = false),
    advance(): void {
      errands.advance();
      if (search) followSearch(search);
      if (stay) followStay(stay);
    },
    wakeMs: () =>
      Math.min(
        errands.wakeMs(),
        (search ?? stay!).wakeMs(),
        search ? search.sinceMs + (shownSeconds + 1) * 1000 : Infinity,
      ),
    drawAbove: (canvas) => search && drawLineState(canvas, say("quick-meanwhile", { time: waited() })),
    close(): void {
      errands.close();
      (search ?? stay!).close();
    },
  });
  return screen;
}
