/** The small menus of a room: phrases, removing a player, and leaving. */
import type { Client } from "../../../net/client/api.ts";
import { PHRASES } from "../../../net/lobby.ts";
import { keysOutsideGames } from "../../controls/bindings.ts";
import { cardScreen } from "../../menus/card.ts";
import type { Item } from "../../menus/list_control.ts";
import type { Stay } from "../../online/stay.ts";
import type { Screen, Shell } from "../../screen.ts";

/** What a card stands over. */
export type Under = Pick<Screen, "draw" | "isMoving" | "isInPlay">;

const MOST_REMOVABLE = 10;

/** `wordsKey` has its title, and its note under `.note`. A row that is chosen puts the card away, then acts. */
export function roomCard(shell: Shell, wordsKey: string, rows: readonly Item[], under: Under): Screen {
  const choose = (row: Item) => (): void => {
    shell.back();
    row.choose?.();
  };
  return cardScreen(shell, {
    title: shell.say(wordsKey),
    note: () => shell.say(`${wordsKey}.note`),
    rows: rows.map((row) => row.adjust ? row : { ...row, choose: choose(row) }),
    keys: () => keysOutsideGames(shell.host, shell.settings.keys),
    isMoving: under.isMoving,
    isInPlay: under.isInPlay,
    drawUnder: under.draw,
  });
}

export function phraseRow(shell: Shell, client: Client, under: Under): Item {
  const rows = PHRASES.map((phrase) => ({ label: shell.say(`phrase-${phrase}`), choose: () => client.say(phrase) }));
  return {
    id: "say",
    label: shell.say("lobby-say"),
    choose: () => shell.open(roomCard(shell, "phrases", rows, under)),
  };
}

export function removalCard(shell: Shell, client: Client, under: Under): Screen {
  const rows = client.lobby!.members.filter(({ id }) => id !== client.me).slice(0, MOST_REMOVABLE)
    .map(({ id, name }) => ({ label: name, choose: () => client.remove(id) }));
  return roomCard(shell, "removal", [{ label: shell.say("menu-back") }, ...rows], under);
}

export function closesOnGuests({ runsServer, client }: Stay): boolean {
  return runsServer &&
    (client?.lobby?.members.some(({ id, strength }) => id !== client.me && strength === null) ?? false);
}

/** Asks first if that would end the room for other people. */
export function leaveRoom(shell: Shell, stay: Stay, lobby: Screen, under: Under): void {
  if (!closesOnGuests(stay)) return shell.back(lobby);
  const rows = [{ label: shell.say("closing.stay") }, {
    label: shell.say("closing.close"),
    choose: () => shell.back(lobby),
  }];
  shell.open(roomCard(shell, "closing", rows, under));
}
