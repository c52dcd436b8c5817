/** The game's own puzzles. They are imported, not read from disk, so that a compiled binary holds them. */
import cleanSweep from "../../puzzles/clean-sweep.json" with { type: "json" };
import doubleThenTriple from "../../puzzles/double-then-triple.json" with { type: "json" };
import downTheChimney from "../../puzzles/down-the-chimney.json" with { type: "json" };
import firstTwist from "../../puzzles/first-twist.json" with { type: "json" };
import frontToBack from "../../puzzles/front-to-back.json" with { type: "json" };
import hangTheHook from "../../puzzles/hang-the-hook.json" with { type: "json" };
import knockOn from "../../puzzles/knock-on.json" with { type: "json" };
import layItFlat from "../../puzzles/lay-it-flat.json" with { type: "json" };
import layTheFuse from "../../puzzles/lay-the-fuse.json" with { type: "json" };
import leftHandRightHand from "../../puzzles/left-hand-right-hand.json" with { type: "json" };
import liftTheLid from "../../puzzles/lift-the-lid.json" with { type: "json" };
import notYet from "../../puzzles/not-yet.json" with { type: "json" };
import onEnd from "../../puzzles/on-end.json" with { type: "json" };
import onTheSlant from "../../puzzles/on-the-slant.json" with { type: "json" };
import oneLegDown from "../../puzzles/one-leg-down.json" with { type: "json" };
import pullTheRug from "../../puzzles/pull-the-rug.json" with { type: "json" };
import quarterTurn from "../../puzzles/quarter-turn.json" with { type: "json" };
import raiseTheRoof from "../../puzzles/raise-the-roof.json" with { type: "json" };
import standItUp from "../../puzzles/stand-it-up.json" with { type: "json" };
import threeInARow from "../../puzzles/three-in-a-row.json" with { type: "json" };
import type { Game } from "./game.ts";
import { readGame } from "./read.ts";

/** Saved progress goes by these ids. */
const FILES: Readonly<Record<string, unknown>> = {
  // Fruit's runs and chains
  "three-in-a-row": threeInARow,
  "stand-it-up": standItUp,
  "on-the-slant": onTheSlant,
  "knock-on": knockOn,
  "pull-the-rug": pullTheRug,
  "lay-the-fuse": layTheFuse,
  "clean-sweep": cleanSweep,
  // T-spins
  "first-twist": firstTwist,
  "raise-the-roof": raiseTheRoof,
  "not-yet": notYet,
  "lift-the-lid": liftTheLid,
  "down-the-chimney": downTheChimney,
  "hang-the-hook": hangTheHook,
  "double-then-triple": doubleThenTriple,
  // Turns in 3D
  "quarter-turn": quarterTurn,
  "on-end": onEnd,
  "lay-it-flat": layItFlat,
  "one-leg-down": oneLegDown,
  "front-to-back": frontToBack,
  "left-hand-right-hand": leftHandRightHand,
};

/** In order of play. */
export const PUZZLES: readonly { readonly id: string; readonly game: Game }[] = Object.entries(FILES)
  .map(([id, file]) => ({ id, game: readGame(file) }));
