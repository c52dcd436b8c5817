/** A server's answers, made up, round one real room that holds a ranked run or a quick match. */
import { VERSUS } from "../../src/modes/versus.ts";
import { DAILY, leaderboardKey, PAGE_ROWS, type ScoreRow } from "../../src/net/leaderboard.ts";
import type { ServerRequest } from "../../src/net/requests.ts";
import { dailyGame, dayOf } from "../../src/record/daily.ts";
import { newGame } from "../../src/record/game.ts";
import { writeGame } from "../../src/record/write.ts";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { CLASSIC } from "../../src/modes/classic.ts";
import type { Plan } from "./pretend_desktop.ts";
import { pretendOnline } from "./pretend_online.ts";

/** Nothing here has two Latin letters together, so that a test can tell it from the game's own words. */
export const PLAYER = "Жук", RIVAL = "Ёж", DEVICE_CODE = "23467923";
const TODAY = dailyGame(dayOf(Date.parse("2030-01-07")));
const OTHERS = 60;

/** `mode` is a leaderboard's, and says what the room is for. */
export function pretendServer(mode = "classic") {
  const isDaily = mode === DAILY, isVersus = mode === VERSUS.id, names = isVersus ? [PLAYER, RIVAL] : [PLAYER];
  const game = isDaily
    ? { mode: TODAY.mode.id, options: TODAY.options }
    : { mode, options: isVersus ? { rounds: 1 } : {} };
  const place = pretendOnline({ ...game, seats: names.length }, {
    leaderboard: mode,
    entrants: names.map((name) => ({ name, player: name, ticket: `ticket of ${name}` })),
    ...isDaily && { seed: TODAY.seed, timeLimit: TODAY.timeLimit },
  });
  const { link: { address, code }, stored } = place, asked: ServerRequest[] = [];
  const reservation = { code, ticket: `ticket of ${PLAYER}` };
  const state = { hasRival: false, isKnown: true, isAway: false, storesRuns: true };

  /** The first round played is the player's best, and is second on the board. */
  function own(): ScoreRow | undefined {
    if (stored.length === 0 || !state.storesRuns) return undefined;
    const { ms, players: [{ score }] } = stored[0].match;
    return { rank: 2, name: PLAYER, score: isVersus ? 960 : score + 1000, ms, game: "0" };
  }

  function rows(): ScoreRow[] {
    return Array.from({ length: OTHERS }, (_, i) => {
      const other = { rank: i + 1, name: `Ива ${i + 1}`, score: 90_000 - i, ms: 60_000 + i, game: `${100 + i}` };
      return i === 1 && own() || other;
    });
  }

  function answer(request: ServerRequest): unknown {
    asked.push(request);
    if (state.isAway) return { error: "503" };
    switch (request.kind) {
      case "rooms":
        return [{ code, mode: "fruit", options: {}, seats: 4, state: "waiting", players: [{ name: RIVAL }] }];
      case "scores":
        return request.bots ? [] : rows().slice((request.page - 1) * PAGE_ROWS, request.page * PAGE_ROWS);
      case "game":
        return JSON.parse(
          writeGame(stored[Number(request.id)]?.recording ?? { ...newGame(CLASSIC, {}, 1), until: 5000 }),
        );
      case "standing": {
        const best = leaderboardKey(request.board).startsWith(mode) && own() || null;
        return { name: state.isKnown ? PLAYER : null, best };
      }
      case "run":
        return reservation;
      case "queue":
        return { rating: 1000, reservation: state.hasRival ? reservation : null };
      case "newCode":
        return { code: DEVICE_CODE, minutes: 10 };
      case "useCode":
        return request.code === DEVICE_CODE ? { name: RIVAL } : { error: "404" };
      case "deleteMe":
        state.isKnown = false;
    }
    return {};
  }

  return {
    ...place,
    state,
    asked,
    /** At the title, with this server remembered. */
    open(plan: Plan = {}) {
      const settings = changed(plan.settings ?? DEFAULT_SETTINGS, "online", { servers: [address] });
      return place.openApp(PLAYER, { ...plan, settings, answer });
    },
    seatRival() {
      const rival = place.join({ name: RIVAL, secret: `ticket of ${RIVAL}` });
      rival.client.ready(true);
      return rival;
    },
  };
}
