/** The Journey's stages, garden by garden. They are imported, not read from disk, so that every build holds them. */
import aGoodTurn from "../assets/stages/a-good-turn.json" with { type: "json" };
import appleLoft from "../assets/stages/apple-loft.json" with { type: "json" };
import avalanche from "../assets/stages/avalanche.json" with { type: "json" };
import bestInShow from "../assets/stages/best-in-show.json" with { type: "json" };
import bumperCrop from "../assets/stages/bumper-crop.json" with { type: "json" };
import bunches from "../assets/stages/bunches.json" with { type: "json" };
import buriedTreasure from "../assets/stages/buried-treasure.json" with { type: "json" };
import captainPlantain from "../assets/stages/captain-plantain.json" with { type: "json" };
import ciderPress from "../assets/stages/cider-press.json" with { type: "json" };
import cloudburst from "../assets/stages/cloudburst.json" with { type: "json" };
import coldStore from "../assets/stages/cold-store.json" with { type: "json" };
import crookedMile from "../assets/stages/crooked-mile.json" with { type: "json" };
import depth from "../assets/stages/depth.json" with { type: "json" };
import dominoes from "../assets/stages/dominoes.json" with { type: "json" };
import doubleDecker from "../assets/stages/double-decker.json" with { type: "json" };
import downhill from "../assets/stages/downhill.json" with { type: "json" };
import fencePost from "../assets/stages/fence-post.json" with { type: "json" };
import firstPick from "../assets/stages/first-pick.json" with { type: "json" };
import flowerpot from "../assets/stages/flowerpot.json" with { type: "json" };
import fourAtOnce from "../assets/stages/four-at-once.json" with { type: "json" };
import fromSeed from "../assets/stages/from-seed.json" with { type: "json" };
import fruitSalad from "../assets/stages/fruit-salad.json" with { type: "json" };
import gardenPath from "../assets/stages/garden-path.json" with { type: "json" };
import gleaning from "../assets/stages/gleaning.json" with { type: "json" };
import groundswell from "../assets/stages/groundswell.json" with { type: "json" };
import hailstorm from "../assets/stages/hailstorm.json" with { type: "json" };
import highTide from "../assets/stages/high-tide.json" with { type: "json" };
import jigsaw from "../assets/stages/jigsaw.json" with { type: "json" };
import keepItGoing from "../assets/stages/keep-it-going.json" with { type: "json" };
import knotGarden from "../assets/stages/knot-garden.json" with { type: "json" };
import marketDay from "../assets/stages/market-day.json" with { type: "json" };
import mindTheGap from "../assets/stages/mind-the-gap.json" with { type: "json" };
import molehills from "../assets/stages/molehills.json" with { type: "json" };
import nutcracker from "../assets/stages/nutcracker.json" with { type: "json" };
import oldBartlett from "../assets/stages/old-bartlett.json" with { type: "json" };
import pearPicking from "../assets/stages/pear-picking.json" with { type: "json" };
import pinwheel from "../assets/stages/pinwheel.json" with { type: "json" };
import pip from "../assets/stages/pip.json" with { type: "json" };
import pottingUp from "../assets/stages/potting-up.json" with { type: "json" };
import quickMarch from "../assets/stages/quick-march.json" with { type: "json" };
import rootCellar from "../assets/stages/root-cellar.json" with { type: "json" };
import saveIt from "../assets/stages/save-it.json" with { type: "json" };
import setTheTrap from "../assets/stages/set-the-trap.json" with { type: "json" };
import sixBricks from "../assets/stages/six-bricks.json" with { type: "json" };
import spadework from "../assets/stages/spadework.json" with { type: "json" };
import spotless from "../assets/stages/spotless.json" with { type: "json" };
import stoneByStone from "../assets/stages/stone-by-stone.json" with { type: "json" };
import theLongFuse from "../assets/stages/the-long-fuse.json" with { type: "json" };
import theLongWait from "../assets/stages/the-long-wait.json" with { type: "json" };
import theOldWall from "../assets/stages/the-old-wall.json" with { type: "json" };
import theTwist from "../assets/stages/the-twist.json" with { type: "json" };
import twiceTwisted from "../assets/stages/twice-twisted.json" with { type: "json" };
import underTheEaves from "../assets/stages/under-the-eaves.json" with { type: "json" };
import undertow from "../assets/stages/undertow.json" with { type: "json" };
import upTheStairs from "../assets/stages/up-the-stairs.json" with { type: "json" };
import upYourSleeve from "../assets/stages/up-your-sleeve.json" with { type: "json" };
import vera from "../assets/stages/vera.json" with { type: "json" };
import weathervane from "../assets/stages/weathervane.json" with { type: "json" };
import windfalls from "../assets/stages/windfalls.json" with { type: "json" };
import zest from "../assets/stages/zest.json" with { type: "json" };
import { readStage } from "./read_stage.ts";
import type { JourneyStage } from "./stage.ts";

/** Stored stars go by the stages' ids. */
const FILES: Readonly<Record<string, Record<string, unknown>>> = {
  lane: {
    "first-pick": firstPick,
    "a-good-turn": aGoodTurn,
    "up-the-stairs": upTheStairs,
    dominoes,
    "pear-picking": pearPicking,
    "stone-by-stone": stoneByStone,
    "buried-treasure": buriedTreasure,
    "fruit-salad": fruitSalad,
    "bumper-crop": bumperCrop,
    molehills,
    "the-long-fuse": theLongFuse,
    pip,
  },
  vineyard: {
    windfalls,
    "up-your-sleeve": upYourSleeve,
    nutcracker,
    bunches,
    "set-the-trap": setTheTrap,
    "cold-store": coldStore,
    avalanche,
    hailstorm,
    "from-seed": fromSeed,
    gleaning,
    "market-day": marketDay,
    vera,
  },
  walls: {
    "mind-the-gap": mindTheGap,
    "four-at-once": fourAtOnce,
    spadework,
    "garden-path": gardenPath,
    pinwheel,
    "crooked-mile": crookedMile,
    downhill,
    "the-old-wall": theOldWall,
    jigsaw,
    "the-long-wait": theLongWait,
    "high-tide": highTide,
    "old-bartlett": oldBartlett,
  },
  glasshouse: {
    "save-it": saveIt,
    "under-the-eaves": underTheEaves,
    "the-twist": theTwist,
    "quick-march": quickMarch,
    "potting-up": pottingUp,
    "keep-it-going": keepItGoing,
    "best-in-show": bestInShow,
    spotless,
    cloudburst,
    "twice-twisted": twiceTwisted,
    undertow,
    zest,
  },
  terraces: {
    depth,
    weathervane,
    "fence-post": fencePost,
    "six-bricks": sixBricks,
    flowerpot,
    "apple-loft": appleLoft,
    "cider-press": ciderPress,
    "double-decker": doubleDecker,
    "root-cellar": rootCellar,
    "knot-garden": knotGarden,
    groundswell,
    "captain-plantain": captainPlantain,
  },
};

export interface Garden {
  readonly id: string;
  readonly stages: readonly JourneyStage[];
}

export const GARDENS: readonly Garden[] = Object.entries(FILES).map(([id, files]) => ({
  id,
  stages: Object.entries(files).map(([id, file]) => readStage(id, file)),
}));

/** In order of play. */
export const STAGES: readonly JourneyStage[] = GARDENS.flatMap(({ stages }) => stages);

export function gardenOf(stage: JourneyStage): Garden {
  return GARDENS.find(({ stages }) => stages.includes(stage))!;
}
