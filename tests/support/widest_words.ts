/** A tour sees only one of the messages that can stand in a place. This puts the widest of them there. */
import { FluentResource } from "@fluent/bundle/esm/index.js";
import { textWidth } from "../../src/scene/text.ts";
import { ENGLISH_CATALOGUE } from "../../src/text/english.ts";
import type { Say } from "../../src/text/say.ts";

const KEYS = new FluentResource(ENGLISH_CATALOGUE).body.flatMap(({ id, attributes }) => [
  id,
  ...Object.keys(attributes).map((name) => `${id}.${name}`),
]);

const SHARE_A_PLACE = [
  /^stage-.*\.(greets|loses)$/,
  /^stage-.*\.wins$/,
  /^stage-.*\.lesson$/,
  /^stage-.*\.hint$/,
  /^(opener|drill)-.*\.lesson$/,
  /^puzzle-.*\.lesson$/,
  /^setting-(?!width|height|speed).*\.help$|^settings-.*\.help$/,
  /^stage-.*\.piece\d$/,
  /^stage-(won-\d|lost-.*)$/,
  /^(reason-.*|grade-.*\.note|review-better\..*)$/,
  /^review-legend\./,
  /^mode-.*\.(before|during|after)$/,
  /^mode-.*\.blurb$/,
  /^lobby-state/,
  /^member-(ready|unready|playing|watching|queueing|away)$/,
  /^loss-/,
  /^(ending-(over|best|draw|time|goal)|medal-\d\.\w+)$/,
  /^ending-(round|match|race)$/,
  /^(saved-so-far|not-saved-.*)$/,
  /^editor-about-/,
  /^option-.*\.help$/,
  /^daily-advice/,
  /^quick-rematch\./,
  /^run-rank\./,
  /^(run|daily)-caption/,
  /^aim-/,
  /^drill-(elsewhere|held|wasteful)$/,
  /^opener-(strayed|no-spin|stuck)$/,
];
/** For the variables of a message that was not the one asked for. */
const SOME_VALUES = { count: 12, fewest: 2, name: "Ёж", mode: "Ёж", shape: "T", spin: "T", own: "" };

export function atTheirWidest(say: Say): Say {
  const widthOf = (key: string) => textWidth(say(key, SOME_VALUES), 1);
  const standIns = new Map(SHARE_A_PLACE.flatMap((family) => {
    const keys = KEYS.filter((key) => family.test(key)),
      widest = keys.reduce((a, b) => widthOf(b) > widthOf(a) ? b : a);
    return keys.map((key) => [key, widest]);
  }));
  return (key, values, otherwise) =>
    standIns.has(key) ? say(standIns.get(key)!, { ...SOME_VALUES, ...values }) : say(key, values, otherwise);
}
