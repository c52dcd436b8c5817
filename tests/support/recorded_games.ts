/** The recordings in tests/games. Players keep theirs too, so these may be added to but never made again. */
import box from "../games/box.json" with { type: "json" };
import can from "../games/can.json" with { type: "json" };
import classic from "../games/classic.json" with { type: "json" };
import dig from "../games/dig.json" with { type: "json" };
import fruit from "../games/fruit.json" with { type: "json" };
import harvest from "../games/harvest.json" with { type: "json" };
import heldBox from "../games/held-box.json" with { type: "json" };
import heldClassic from "../games/held-classic.json" with { type: "json" };
import heldMarathon from "../games/held-marathon.json" with { type: "json" };
import heldNoGravity from "../games/held-no-gravity.json" with { type: "json" };
import marathon from "../games/marathon.json" with { type: "json" };
import orchard from "../games/orchard.json" with { type: "json" };
import sprint from "../games/sprint.json" with { type: "json" };
import ultra from "../games/ultra.json" with { type: "json" };
import versusBox from "../games/versus-box.json" with { type: "json" };
import versusClassic from "../games/versus-classic.json" with { type: "json" };
import versusFruit from "../games/versus-fruit.json" with { type: "json" };
import versusHarvest from "../games/versus-harvest.json" with { type: "json" };
import versusModern from "../games/versus-modern.json" with { type: "json" };
import custom from "../games/custom.json" with { type: "json" };
import master from "../games/master.json" with { type: "json" };
import survival from "../games/survival.json" with { type: "json" };
import zen from "../games/zen.json" with { type: "json" };
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";

const FILES: Readonly<Record<string, unknown>> = {
  "box": box,
  "can": can,
  "classic": classic,
  "dig": dig,
  "fruit": fruit,
  "harvest": harvest,
  "held-box": heldBox,
  "held-classic": heldClassic,
  "held-marathon": heldMarathon,
  "held-no-gravity": heldNoGravity,
  "marathon": marathon,
  "orchard": orchard,
  "sprint": sprint,
  "ultra": ultra,
  "custom": custom,
  "master": master,
  "survival": survival,
  "zen": zen,
  "versus-box": versusBox,
  "versus-classic": versusClassic,
  "versus-fruit": versusFruit,
  "versus-harvest": versusHarvest,
  "versus-modern": versusModern,
};

export const RECORDED_GAMES: readonly { readonly name: string; readonly game: Game }[] = Object.entries(FILES).map((
  [name, file],
) => ({ name, game: readGame(file) }));
