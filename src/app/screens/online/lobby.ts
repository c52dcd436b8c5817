/** A room between its rounds. It stays under all that is opened from it, and keeps up with the room from there. */
import { STRONGEST } from "../../../bots/strengths.ts";
import type { Client } from "../../../net/client/api.ts";
import { spokenCode, writeLink } from "../../../net/link.ts";
import type { Lobby, Member, Said } from "../../../net/lobby.ts";
import { drawLobby, drawWaiting, lobbyLayout } from "../../../view/screens/lobby.ts";
import { drawList } from "../../../view/ui/list.ts";
import { generalShortcut } from "../../controls/bindings.ts";
import { controlList, createList, intentOf, type Item, refill } from "../../menus/list_control.ts";
import { CHOOSE, pageScreen } from "../../menus/page.ts";
import { memberRows } from "../../online/members.ts";
import { type Entrance, startStay } from "../../online/stay.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";
import { SEAT_LIMITS } from "../../settings/settings.ts";
import { botSpeedRow } from "../seats.ts";
import { closesOnGuests, leaveRoom, phraseRow, removalCard, roomCard } from "./cards.ts";
import { describeChoice, gameChoiceScreen } from "./game_choice.ts";
import { roomRoundScreen } from "./round.ts";

/** The catalogue's key for what the room is waiting for. */
function stateKey({ line }: Client, { closing, state, members, seats }: Lobby): string {
  if (line.kind === "down") return "lobby-state.down";
  if (closing || state === "playing") return closing ? "lobby-state.closing" : "lobby-state.playing";
  return members.filter(({ seat }) => seat !== null).length < seats ? "lobby-state.seats" : "lobby-state.ready";
}

/** In a full room a bot brings a seat with it. */
function addBot(client: Client, strength: number, speed: number): void {
  const lobby = client.lobby!, isFull = lobby.members.filter(({ seat }) => seat !== null).length === lobby.seats;
  if (isFull && lobby.seats < SEAT_LIMITS.max) client.choose({ ...lobby, seats: lobby.seats + 1 });
  client.addBot(strength, speed || undefined);
}

function hostRows(shell: Shell, client: Client, lobby: Screen): Item[] {
  const row = (id: string, screen: () => Screen): Item => ({
    id,
    label: shell.say(id),
    choose: () => shell.open(screen()),
  });
  const strengths = Array.from({ length: STRONGEST }, (_, i) => {
    return { label: shell.say(`seat-bot${i + 1}`), choose: () => addBot(client, i + 1, shell.settings.bots.speed) };
  });
  return [
    row("lobby-game", () => gameChoiceScreen(shell, client)),
    row("lobby-bot", () => roomCard(shell, "bots", [...strengths, botSpeedRow(shell)], lobby)),
    ...client.lobby!.members.length > 1 ? [row("lobby-remove", () => removalCard(shell, client, lobby))] : [],
  ];
}

export function lobbyScreen(shell: Shell, entrance: Entrance): Screen {
  const { say } = shell, stay = startStay(shell, entrance), list = createList([]);
  const phraseWords = ({ name, phrase }: Said): string => say("phrase-said", { name, phrase: say(`phrase-${phrase}`) });
  const leave = (): void => leaveRoom(shell, stay, screen, screen);
  let isOnTop = false, opened = stay.round, heardNumber: number | undefined, listedRevision = -1;

  function openRound(): void {
    list.selected = 0;
    shell.open(roomRoundScreen(shell, stay, stay.round!, screen), screen);
  }

  function copy(): void {
    shell.host.setClipboard(writeLink(stay.link!));
    shell.notify(say("lobby-copied"));
  }

  /** The first row is what Enter most wants to do. */
  function rowsFor(client: Client, { state }: Lobby, me: Member): Item[] {
    const row = (key: string, choose: () => void, id = key): Item => ({ id, label: say(key), choose });
    const isWaiting = state === "waiting", isSeated = me.seat !== null;
    return [
      ...stay.round?.isOver() === false ? [row("lobby-watch", openRound, "first")] : [],
      ...isWaiting && isSeated
        ? [row(me.ready ? "lobby-unready" : "lobby-ready", () => client.ready(!me.ready), "first")]
        : [],
      row("lobby-copy", copy),
      phraseRow(shell, client, screen),
      ...isWaiting && me.host ? hostRows(shell, client, screen) : [],
      ...isWaiting || !isSeated
        ? [row(me.plays ? "lobby-stand" : "lobby-sit", () => client.play(!me.plays), "seat")]
        : [],
      row("lobby-leave", leave),
    ];
  }

  function followLobby(client: Client, lobby: Lobby, me: Member): void {
    const wasAtFirst = list.selected === 0,
      fresh = lobby.phrases.filter(({ number }) => number > (heardNumber ?? Infinity));
    refill(list, lobbyLayout(shell.sheet).list, rowsFor(client, lobby, me));
    if (wasAtFirst) list.selected = 0;
    heardNumber = lobby.phrases.at(-1)?.number ?? 0;
    if (fresh.length > 0) shell.host.sound.play({ name: "menuChoose" });
    if (fresh.length > 0 && !isOnTop) shell.notify(phraseWords(fresh.at(-1)!));
  }

  function advance(): void {
    stay.advance();
    if (stay.farewell) {
      shell.notify(stay.farewell);
      return shell.back(screen);
    }
    const { client, round } = stay, me = stay.me();
    if (me && client!.revision !== listedRevision) followLobby(client!, client!.lobby!, me);
    listedRevision = client?.revision ?? -1;
    if (round !== opened && !round!.isOver()) openRound();
    opened = round;
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event);
    const quits = event.kind === "press" && generalShortcut(shell.host, shell.settings.keys, event.code) === "quit";
    if (intent === "back" || (quits && closesOnGuests(stay))) leave();
    else if (stay.me() && (intent === "switch" || event.kind === "copy")) copy();
    else return controlList(shell, list, lobbyLayout(shell.sheet).list, event);
    return true;
  }

  const screen: Screen = pageScreen(shell, {
    runsBeneath: true,
    enter: () => void (isOnTop = true),
    leave: () => void (isOnTop = false),
    close: stay.close,
    advance,
    wakeMs: stay.wakeMs,
    handle,
    hints: () => stay.me() ? [CHOOSE, ["does-go", "confirm"], ["lobby-copy", "switch"]] : [],
    draw(canvas): void {
      const { client, link } = stay, lobby = client?.lobby;
      if (!lobby) return drawWaiting(canvas, say(link ? "lobby-connecting" : "lobby-opening"));
      drawLobby(canvas, {
        code: spokenCode(link!.code),
        link: writeLink(link!),
        game: describeChoice(say, lobby),
        state: say(stateKey(client, lobby)),
        members: memberRows(say, lobby, client.me),
        phrases: lobby.phrases.map(phraseWords),
      });
      drawList(canvas, lobbyLayout(shell.sheet).list, list);
    },
  });
  return screen;
}
