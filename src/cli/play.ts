import { BadInput } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { loadPosition } from "./game_file.ts";
import { nameOf } from "./user_files.ts";
import { openWindow } from "./window.ts";

export async function main(args: Arguments): Promise<void> {
  const [path] = args.operands, play = await loadPosition(path);
  if (play.online) throw new BadInput(`${nameOf(path)}: is an online round, which can be watched but not played on`);
  await openWindow(args, { play });
}
