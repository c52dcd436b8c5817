/** Going to a room by its link or its code, to a server by its address, or to a replay by its link. */
import { readChoice } from "../../../net/choice.ts";
import { type Link, readAddress, readCode, readLink, readReplayLink } from "../../../net/link.ts";
import type { NearbyRoom, Stop } from "../../../net/online.ts";
import { fieldScreen } from "../../menus/field_page.ts";
import { findCode, LONGEST_LINK } from "../../online/servers.ts";
import type { Entrance } from "../../online/stay.ts";
import type { Screen, Shell } from "../../screen.ts";
import { fetchedReplayScreen } from "../server/fetched_replay.ts";
import { lobbyScreen } from "./lobby.ts";

/** For the local network and the remembered servers to answer. */
const SEARCH_MS = 3000;

export function joinScreen(shell: Shell): Screen {
  const { say, host: { online } } = shell;
  let nearby: readonly NearbyRoom[] = [], answer = "", stopBrowsing: Stop | undefined;
  let search: { code: string; untilMs: number; stop: Stop } | undefined;

  function endSearch(words = ""): void {
    search?.stop();
    [search, answer] = [undefined, words];
    shell.redraw();
  }

  const goIn = (entrance: Entrance): void => shell.replace(lobbyScreen(shell, entrance));
  const join = (link: Link): void => goIn({ link, plays: true });

  function confirm(typed: string): void {
    // A link is often pasted with the sentence that it came in.
    const words = typed.split(" ").map((word) => word.replace(/[.,!?)]+$/, ""));
    const link = words.map(readLink).find((found) => found), replay = words.map(readReplayLink).find((found) => found);
    const code = readCode(typed), server = /[.:]/.test(typed) && !/\/[rg]\//i.test(typed) && readAddress(typed);
    endSearch(say(code ? "online-join.searching" : "online-join.unreadable"));
    if (link) join(link);
    else if (replay) shell.replace(fetchedReplayScreen(shell, replay));
    else if (server) goIn({ choice: readChoice({}), server });
    else if (code) {
      search = {
        code,
        untilMs: shell.nowMs + SEARCH_MS,
        stop: findCode(online, online.home ? [online.home] : shell.settings.online.servers, code, join),
      };
    }
  }

  return fieldScreen(shell, {
    wordsKey: "online-join",
    first: "",
    longest: LONGEST_LINK,
    confirm,
    edited: endSearch,
    answer: () => answer,
    enter: () => stopBrowsing = online.browse({ answered: (rooms) => nearby = rooms, failed() {} }),
    advance(): void {
      const found = nearby.find(({ link }) => link.code === search?.code);
      if (found) goIn({ link: found.link, plays: true, isNearby: true });
      else if (search && shell.nowMs >= search.untilMs) endSearch(say("online-join.unknown"));
    },
    wakeMs: () => search?.untilMs ?? Infinity,
    leave(): void {
      endSearch();
      stopBrowsing?.();
    },
  });
}
