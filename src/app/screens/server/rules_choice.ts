/** Which versus rules to be matched under. */
import { VERSUS_RULES } from "../../../net/leaderboard.ts";
import type { Item } from "../../menus/list_control.ts";
import { listScreen } from "../../menus/list_page.ts";
import { describeValue, nextChoice } from "../../menus/option_rows.ts";
import type { Screen, Shell } from "../../screen.ts";
import { openNamed } from "../online/name.ts";
import { quickMatchScreen } from "./quick_match.ts";

/** The quick match and the ratings share one, and change it in place. */
export interface RulesChoice {
  rules: string;
}

/** The way into a quick match, and its rules. */
export function quickMatchRows(shell: Shell, address: string, chosen: RulesChoice): Item[] {
  const { say } = shell, choose = (): void => openNamed(shell, () => quickMatchScreen(shell, address, chosen.rules));
  return [{ id: "play", label: say("quick-find"), isButton: true, choose }, {
    id: "rules",
    label: say("option-rules"),
    value: describeValue(say, chosen.rules),
    adjust: (by) => chosen.rules = nextChoice(VERSUS_RULES, chosen.rules, by),
  }];
}

export function rulesChoiceScreen(shell: Shell, address: string, chosen: RulesChoice): Screen {
  return listScreen(shell, {
    title: shell.say("quick-match"),
    rows: () => quickMatchRows(shell, address, chosen).map((row) => ({ ...row, note: shell.say("quick-find.note") })),
  });
}
