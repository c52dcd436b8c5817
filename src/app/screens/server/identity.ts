/** Who the player is to a server: taking that to another device, and having it deleted. */
import { DAILY } from "../../../net/leaderboard.ts";
import { readCode, spokenCode } from "../../../net/link.ts";
import { bulletinScreen } from "../../menus/bulletin_page.ts";
import { fieldScreen } from "../../menus/field_page.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { createErrands, lifetimeOf } from "../../online/errands.ts";
import { serverName } from "../../online/servers.ts";
import type { Screen, Shell } from "../../screen.ts";

const LONGEST_CODE = 16;

function showCodeScreen(shell: Shell, address: string): Screen {
  const { say } = shell, errands = createErrands(shell, address), title = say("identity-show");
  let bulletin = { title, headline: say("server-wait"), words: say("server-asking") };
  errands.ask({ kind: "newCode" }, ({ code, minutes }) => {
    const words = say("identity-show.advice", { minutes: String(minutes), server: serverName(address) });
    bulletin = { title, headline: spokenCode(code), words };
  }, (words) => bulletin = { title, headline: say("identity-show.failed"), words });
  return bulletinScreen(shell, { ...lifetimeOf(errands), bulletin: () => bulletin });
}

function enterCodeScreen(shell: Shell, address: string): Screen {
  const { say } = shell, errands = createErrands(shell, address);
  let answer = "";

  function adopt({ name }: { name: string }): void {
    shell.change("player", { name });
    shell.notify(say("identity-enter.done", { name }));
    shell.back();
  }

  /** A code works once, so one that is on its way is not sent again. */
  function confirm(typed: string): void {
    if (!errands.isIdle()) return;
    const code = readCode(typed);
    answer = say(code ? "server-asking" : "identity-enter.unreadable");
    if (code) errands.ask({ kind: "useCode", code }, adopt, (words) => answer = words);
  }

  return fieldScreen(shell, {
    ...lifetimeOf(errands),
    wordsKey: "identity-enter",
    first: "",
    longest: LONGEST_CODE,
    confirm,
    edited: () => answer = "",
    answer: () => answer,
  });
}

function deletionScreen(shell: Shell, address: string): Screen {
  const { say } = shell, errands = createErrands(shell, address);

  function deleteAll(): void {
    if (!errands.isIdle()) return;
    errands.ask({ kind: "deleteMe" }, () => {
      shell.notify(say("identity-delete.done"));
      shell.back();
    });
  }

  return bulletinScreen(shell, {
    ...lifetimeOf(errands),
    bulletin: () => ({
      title: say("identity-delete"),
      headline: say("identity-delete.sure"),
      figure: serverName(address),
      words: say("identity-delete.advice"),
    }),
    rows: () => [
      { label: say("identity-delete.no"), choose: () => shell.back() },
      { label: say("identity-delete.yes"), choose: deleteAll },
    ],
  });
}

export function identityScreen(shell: Shell, address: string): Screen {
  const { say } = shell, errands = createErrands(shell, address);
  let name: string | null | undefined, trouble: string | undefined;
  const row = (id: string, screen: (shell: Shell, address: string) => Screen): NotedItem => ({
    id,
    label: say(id),
    note: say(`${id}.note`),
    choose: () => shell.open(screen(shell, address)),
  });

  function nameRow(): NotedItem {
    if (name) return { label: say("identity-name"), value: name, note: say("identity-name.note") };
    const label = say(trouble ? "identity-name.unknown" : name === null ? "identity-name.none" : "server-asking");
    return { label, note: trouble ?? say("identity-name.how") };
  }

  return listScreen(shell, {
    ...lifetimeOf(errands),
    title: say("identity"),
    enter(): void {
      trouble = undefined;
      errands.ask({ kind: "standing", board: { mode: DAILY } }, (own) => name = own.name, (words) => trouble = words);
    },
    leave: errands.close,
    rows: () => [
      nameRow(),
      ...name ? [row("identity-show", showCodeScreen)] : [],
      row("identity-enter", enterCodeScreen),
      ...name ? [row("identity-delete", deletionScreen)] : [],
    ],
  });
}
