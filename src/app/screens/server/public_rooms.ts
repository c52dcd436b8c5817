/** The rooms on a server that anyone may join. */
import type { RoomOnOffer } from "../../../net/answers.ts";
import { readChoice } from "../../../net/choice.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { createErrands, lifetimeOf } from "../../online/errands.ts";
import type { Entrance } from "../../online/stay.ts";
import type { Screen, Shell } from "../../screen.ts";
import { describeChoice } from "../online/game_choice.ts";
import { lobbyScreen } from "../online/lobby.ts";

const ASK_EVERY_MS = 4000;

export function publicRoomsScreen(shell: Shell, address: string): Screen {
  const { say } = shell, errands = createErrands(shell, address);
  const goIn = (entrance: Entrance): void => shell.open(lobbyScreen(shell, entrance));
  let rooms: readonly RoomOnOffer[] | undefined, trouble: string | undefined;

  function tell(found: readonly RoomOnOffer[], words?: string): void {
    [rooms, trouble] = [found, words];
    errands.after(ASK_EVERY_MS, ask);
  }

  function ask(): void {
    errands.ask({ kind: "rooms" }, tell, (words) => tell([], words));
  }

  function roomRow(room: RoomOnOffer): NotedItem {
    const { code, names, mode, seats, state } = room, isOpen = state === "waiting" && names.length < seats;
    const values = { mode: say(`mode-${mode}`), taken: String(names.length), seats: String(seats) };
    return {
      id: code,
      label: names.length > 0 ? say("online-nearby", { name: names[0] }) : say("online-nearby.empty"),
      value: say(state === "playing" ? "public-room.playing" : "public-room", values),
      note: say(isOpen ? "public-room.open" : "public-room.full", { game: describeChoice(say, room) }),
      choose: () => goIn({ link: { address, code }, plays: true }),
    };
  }

  function insteadOfRooms(): NotedItem {
    const label = say(trouble ? "public-none.unknown" : rooms ? "public-none" : "server-asking");
    return { id: "none", label, note: trouble ?? say("public-none.note") };
  }

  return listScreen(shell, {
    ...lifetimeOf(errands),
    title: say("public-rooms"),
    enter: ask,
    leave: errands.close,
    rows: () => [{
      id: "open",
      label: say("public-open"),
      note: trouble ?? say("public-open.note"),
      choose: () => goIn({ choice: { ...readChoice({}), public: true }, server: address }),
    }, ...rooms?.length ? rooms.map(roomRow) : [insteadOfRooms()]],
  });
}
