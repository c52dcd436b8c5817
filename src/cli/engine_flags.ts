/** `--engine`, and the games that it can play. */
import { beyondProtocol, type GameKind, STANDARD } from "../bots/tbp/rules.ts";
import { MODES } from "../modes/list.ts";
import type { EngineCommand } from "../platform/tbp/program.ts";
import { BadInput } from "../record/bad_input.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import { userPath } from "./user_files.ts";

export function readEngineFlag({ flags }: Arguments): EngineCommand | undefined {
  return readFlag(flags, "engine", (command) => {
    if (command.trim() === "") throw new BadInput("must be a command, in quotes if it has several words");
    return { command, folder: userPath(".") };
  });
}

export function checkEngineCanPlay(game: GameKind): void {
  const name = beyondProtocol(game);
  if (!name) return;
  const modern = MODES.filter((mode) => mode.rules({}).turning).map(({ id }) => id).join(", ");
  const fault = name === "rules"
    ? `describes only modern rules; allowed: ${modern}, and versus with rules=modern`
    : `cannot describe ${name}=${game.options[name]}; allowed: ${name}=${STANDARD[name]}`;
  throw new BadInput(`--engine: the Tetris Bot Protocol ${fault}`);
}
