/** The page on which the player types the name that others see. */
import { fieldScreen } from "../../menus/field_page.ts";
import type { Screen, Shell } from "../../screen.ts";
import { LONGEST_NAME } from "../../settings/settings.ts";

export function nameScreen(shell: Shell, wordsKey: string, then: () => void): Screen {
  function confirm(name: string): void {
    shell.change("player", { name });
    then();
  }
  return fieldScreen(shell, { wordsKey, first: shell.settings.player.name, longest: LONGEST_NAME, confirm });
}

/** For a screen that puts the player on a leaderboard: one who has no name is asked for one first. */
export function openNamed(shell: Shell, screen: () => Screen): void {
  const hasName = shell.settings.player.name.trim() !== "";
  shell.open(hasName ? screen() : nameScreen(shell, "board-name", () => shell.replace(screen())));
}
