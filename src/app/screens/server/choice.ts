/** Which server to go to: a page's own, one that is remembered, or one whose address is typed. */
import { readAddress, readLink, readReplayLink } from "../../../net/link.ts";
import { fieldScreen } from "../../menus/field_page.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { createErrands, type Errands } from "../../online/errands.ts";
import { forgetServer, LONGEST_LINK, rememberServer, serverName } from "../../online/servers.ts";
import type { Screen, Shell } from "../../screen.ts";
import { serverScreen } from "./menu.ts";

/** An address is remembered only once a server has answered there, to a request that says nothing of the player. */
function addressScreen(shell: Shell): Screen {
  let errands: Errands | undefined, answer = "";

  function tell(words = ""): void {
    errands?.close();
    answer = words;
  }

  function confirm(typed: string): void {
    const address = (readLink(typed) ?? readReplayLink(typed))?.address ?? readAddress(typed)?.replace(/\/scores$/, "");
    tell(shell.say(address ? "server-asking" : "server-address.unreadable"));
    if (!address) return;
    errands = createErrands(shell, address);
    errands.ask({ kind: "rooms" }, () => {
      rememberServer(shell, address);
      shell.replace(serverScreen(shell, address));
    }, tell);
  }

  return fieldScreen(shell, {
    wordsKey: "server-address",
    first: "",
    longest: LONGEST_LINK,
    confirm,
    edited: tell,
    answer: () => answer,
    advance: () => errands?.advance(),
    wakeMs: () => errands?.wakeMs() ?? Infinity,
    close: tell,
  });
}

export function serverChoiceScreen(shell: Shell): Screen {
  const { say, host: { online: { home } } } = shell;
  if (home) return serverScreen(shell, home);
  if (shell.settings.online.servers.length === 0) return addressScreen(shell);
  const serverRow = (address: string): NotedItem => ({
    id: address,
    label: serverName(address),
    note: say("servers.note"),
    choose: () => shell.open(serverScreen(shell, address)),
    erase: () => forgetServer(shell, address),
  });
  return listScreen(shell, {
    title: say("servers"),
    rows: () => [...shell.settings.online.servers.map(serverRow), {
      id: "other",
      label: say("servers-other"),
      note: say("server-address.advice"),
      choose: () => shell.open(addressScreen(shell)),
    }],
  });
}
