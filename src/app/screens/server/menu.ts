/** What one server offers. Opening this asks it nothing. */
import { VERSUS_RULES } from "../../../net/leaderboard.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { serverName } from "../../online/servers.ts";
import type { Screen, Shell } from "../../screen.ts";
import { identityScreen } from "./identity.ts";
import { leaderboardsScreen } from "./leaderboards.ts";
import { publicRoomsScreen } from "./public_rooms.ts";
import { type RulesChoice, rulesChoiceScreen } from "./rules_choice.ts";

export function serverScreen(shell: Shell, address: string): Screen {
  const { say } = shell, chosen: RulesChoice = { rules: VERSUS_RULES[0] };
  const row = (id: string, screen: () => Screen): NotedItem => ({
    label: say(id),
    note: say(`${id}.note`),
    choose: () => shell.open(screen()),
  });
  return listScreen(shell, {
    title: serverName(address),
    rows: () => [
      row("quick-match", () => rulesChoiceScreen(shell, address, chosen)),
      row("boards", () => leaderboardsScreen(shell, address, chosen)),
      row("public-rooms", () => publicRoomsScreen(shell, address)),
      row("identity", () => identityScreen(shell, address)),
    ],
  });
}
