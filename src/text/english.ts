/** Every word that the window shows, in English. docs/architecture.md says how words are looked up. */
import causes from "./en/causes.ftl" with { type: "text" };
import editor from "./en/editor.ftl" with { type: "text" };
import journey from "./en/journey.ftl" with { type: "text" };
import leaderboards from "./en/leaderboards.ftl" with { type: "text" };
import menus from "./en/menus.ftl" with { type: "text" };
import modes from "./en/modes.ftl" with { type: "text" };
import online from "./en/online.ftl" with { type: "text" };
import play from "./en/play.ftl" with { type: "text" };
import progress from "./en/progress.ftl" with { type: "text" };
import puzzles from "./en/puzzles.ftl" with { type: "text" };
import racing from "./en/racing.ftl" with { type: "text" };
import review from "./en/review.ftl" with { type: "text" };
import settings from "./en/settings.ftl" with { type: "text" };
import system from "./en/system.ftl" with { type: "text" };
import training from "./en/training.ftl" with { type: "text" };
import { createSay, type Say } from "./say.ts";

export const ENGLISH_CATALOGUE: string = [
  causes,
  editor,
  journey,
  leaderboards,
  menus,
  modes,
  online,
  play,
  progress,
  puzzles,
  racing,
  review,
  settings,
  system,
  training,
].join("\n");
export const ENGLISH: Say = createSay("en", ENGLISH_CATALOGUE);
