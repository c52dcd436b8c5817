/** Before a round for two or a continued game: each player's keys, and time to find them. */
import { drawCountdown } from "../../view/versus/countdown.ts";
import { withHeldCommands } from "../game/held_commands.ts";
import { keepGame } from "../game/keeping.ts";
import { commandAt, keysAt, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { hasOverslept, type Screen, type Shell } from "../screen.ts";
import { pauseScreen } from "./pause.ts";

const COUNT = 3;
const BEAT_MS = 1000;

export function countdownScreen(shell: Shell, table: Table): Screen {
  const startMs = shell.nowMs + COUNT * BEAT_MS;
  let left = COUNT;
  shell.host.sound.play({ name: "count" });
  const wakeMs = (): number => startMs - (left - 1) * BEAT_MS;
  const pause = (): void => shell.show(pauseScreen(shell, table, () => shell.show(countdownScreen(shell, table))));
  return withHeldCommands(shell, () => keysAt(shell, table), { quit: shell.quit }, {
    handle(event): void {
      if (event.kind === "blur" || commandAt(shell, table, event) === "pause") pause();
    },
    leave: () => keepGame(shell, table),
    advance(): void {
      if (hasOverslept(shell, wakeMs())) return pause();
      const now = Math.ceil((startMs - shell.nowMs) / BEAT_MS);
      if (now === left) return;
      left = now;
      shell.host.sound.play({ name: left > 0 ? "count" : "go" });
      if (left > 0) shell.redraw();
      else shell.resume(table);
    },
    wakeMs,
    draw(scene): void {
      const show = { ...showAt(shell, table), hidden: true };
      drawShow(shell, scene, show, false);
      drawCountdown(scene, show, left);
    },
  });
}
