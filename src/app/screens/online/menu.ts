/** Host, join, and the rooms on the local network. No socket is opened before this screen is. */
import { readChoice } from "../../../net/choice.ts";
import { spokenCode } from "../../../net/link.ts";
import type { NearbyRoom, Stop } from "../../../net/online.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { forgetServer, serverName } from "../../online/servers.ts";
import type { Entrance } from "../../online/stay.ts";
import { failureWords } from "../../online/words.ts";
import type { Screen, Shell } from "../../screen.ts";
import { serverChoiceScreen } from "../server/choice.ts";
import { joinScreen } from "./join.ts";
import { lobbyScreen } from "./lobby.ts";
import { nameScreen } from "./name.ts";

export function onlineScreen(shell: Shell): Screen {
  const { say } = shell, goIn = (entrance: Entrance): void => shell.open(lobbyScreen(shell, entrance));
  const { home } = shell.host.online;
  let nearby: readonly NearbyRoom[] = [], searchNote = "", stop: Stop | undefined;
  const row = (id: string, choose: () => void): NotedItem => ({ id, label: say(id), note: say(`${id}.note`), choose });

  function roomRow({ link, host, mode }: NearbyRoom): NotedItem {
    return {
      id: link.address + link.code,
      label: host ? say("online-nearby", { name: host }) : say("online-nearby.empty"),
      value: `${say(`mode-${mode}`)}   ${spokenCode(link.code)}`,
      note: say("online-nearby.note"),
      choose: () => goIn({ link, plays: true, isNearby: true }),
    };
  }

  function serverRow(server: string): NotedItem {
    return {
      id: server,
      label: say("online-server", { server: serverName(server) }),
      note: say("online-server.note"),
      choose: () => goIn({ choice: readChoice({}), server }),
      erase: () => forgetServer(shell, server),
    };
  }

  function tell(rooms: readonly NearbyRoom[], note: string): void {
    [nearby, searchNote] = [rooms, note];
    shell.redraw();
  }

  return listScreen(shell, {
    title: say("menu-online"),
    rows: () => [
      {
        ...row("online-host", () => goIn({ choice: readChoice({}) })),
        ...home && { note: say("online-host.home") },
      },
      row("online-join", () => shell.open(joinScreen(shell))),
      row("online-ranked", () => shell.open(serverChoiceScreen(shell))),
      ...nearby.map(roomRow),
      ...nearby.length > 0 || home ? [] : [{ id: "nobody", label: say("online-nobody"), note: searchNote }],
      ...shell.settings.online.servers.map(serverRow),
      {
        ...row("online-name", () => shell.open(nameScreen(shell, "online-name", () => shell.back()))),
        value: shell.settings.player.name || say("name-guest"),
      },
    ],
    enter(): void {
      tell([], say("online-nobody.note"));
      stop = shell.host.online.browse({
        answered: (rooms) => tell(rooms, searchNote),
        failed: (failure) => tell([], failureWords(say, failure)),
      });
    },
    leave: () => stop?.(),
  });
}
