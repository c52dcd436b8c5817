/** The game's own puzzles. They are imported, not read from disk, so that a compiled binary holds them. */
import cleanSweep from "../assets/puzzles/clean-sweep.json" with { type: "json" };
import doubleThenTriple from "../assets/puzzles/double-then-triple.json" with { type: "json" };
import downTheChimney from "../assets/puzzles/down-the-chimney.json" with { type: "json" };
import firstTwist from "../assets/puzzles/first-twist.json" with { type: "json" };
import frontToBack from "../assets/puzzles/front-to-back.json" with { type: "json" };
import hangTheHook from "../assets/puzzles/hang-the-hook.json" with { type: "json" };
import knockOn from "../assets/puzzles/knock-on.json" with { type: "json" };
import layItFlat from "../assets/puzzles/lay-it-flat.json" with { type: "json" };
import layTheFuse from "../assets/puzzles/lay-the-fuse.json" with { type: "json" };
import leftHandRightHand from "../assets/puzzles/left-hand-right-hand.json" with { type: "json" };
import liftTheLid from "../assets/puzzles/lift-the-lid.json" with { type: "json" };
import notYet from "../assets/puzzles/not-yet.json" with { type: "json" };
import onEnd from "../assets/puzzles/on-end.json" with { type: "json" };
import onTheSlant from "../assets/puzzles/on-the-slant.json" with { type: "json" };
import oneLegDown from "../assets/puzzles/one-leg-down.json" with { type: "json" };
import pullTheRug from "../assets/puzzles/pull-the-rug.json" with { type: "json" };
import quarterTurn from "../assets/puzzles/quarter-turn.json" with { type: "json" };
import raiseTheRoof from "../assets/puzzles/raise-the-roof.json" with { type: "json" };
import standItUp from "../assets/puzzles/stand-it-up.json" with { type: "json" };
import threeInARow from "../assets/puzzles/three-in-a-row.json" with { type: "json" };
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
