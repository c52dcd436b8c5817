/** The whole app on a pretend clock, with scripted events in and scenes, sounds and stored games out. */
import { createApp } from "../../src/app/app.ts";
import { PAD_BUTTONS } from "../../src/app/controls/gamepads.ts";
import type { Entry, History, Saved } from "../../src/app/history.ts";
import type { Host, PadState, WindowEvent } from "../../src/app/host.ts";
import { firstRound, type Launch } from "../../src/app/launch.ts";
import type { PuzzleFiles } from "../../src/app/own_puzzles.ts";
import { startSession } from "../../src/app/rounds/session.ts";
import { loadOnline } from "../../src/app/screens/online/loading.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/app/settings/settings.ts";
import type { Cue } from "../../src/audio/cues.ts";
import type { Music, Volumes } from "../../src/audio/sound.ts";
import type { Bot } from "../../src/bots/bot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import type { Online } from "../../src/net/online.ts";
import { openHistory } from "../../src/platform/desktop/store/sqlite_history.ts";
import { createSpeech } from "../../src/platform/shared/language.ts";
import { chooseMode, chooseOptions } from "../../src/record/choice.ts";
import { readGame } from "../../src/record/read.ts";
import { runJob, type StartReview } from "../../src/review/job.ts";
import { runGame } from "../../src/match/run.ts";
import { stateLine } from "../../src/match/state_line.ts";
import type { Scene, Viewport } from "../../src/scene/scene.ts";
import type { Say } from "../../src/text/say.ts";
import type { Theme } from "../../src/view/theme.ts";
import { DUSK } from "../../src/view/themes/dusk.ts";
import { findWords } from "./scene_text.ts";

await loadOnline();

export interface Plan extends Launch {
  mode?: string;
  options?: Record<string, unknown>;
  /** What chance deals the first game, as opposed to a `seed` that the player gave. */
  firstSeed?: number;
  /** A game file, played as an ordinary game and not as a position taken over. */
  file?: unknown;
  settings?: Settings;
  history?: History;
  puzzles?: PuzzleFiles;
  /** Unless this is set, the title opens as for someone who has played before: on Play, and not on the Journey. */
  newcomer?: boolean;
  /** What keys type, where that is not as on a US keyboard. */
  layout?: Record<string, string>;
  viewport?: Viewport;
  framesPerSecond?: number;
  newBot?(): Bot;
  startReview?: StartReview;
  online?: Online;
  /** Whatever keeps the time, where the app is not alone. */
  clock?: { readonly nowMs: number; run(ms: number): void };
  /** When the app starts. Unless given, a Monday. */
  date?: string;
  say?: Say;
  theme?: Theme;
  newEngine?: Host["newEngine"];
}

/** Nothing that is asked of it is ever answered. */
export const NO_NETWORK: Online = {
  dial: () => ({ send() {}, close() {} }),
  ask: () => () => {},
  host: () => () => {},
  browse: () => () => {},
  close() {},
};

const instantReview: StartReview = (job, { graded }) => {
  runJob(job, graded);
  return () => {};
};

export function memoryHistory(): History {
  const fail = (words: string): never => {
    throw new Error(words);
  };
  return openHistory({ history: ":memory:", exports: "" }, fail, fail);
}

export function memoryPuzzles(files = new Map<string, string>()): PuzzleFiles {
  return {
    names: () => [...files.keys()].filter((name) => name.endsWith(".json")),
    read: (name) => files.has(name) ? new TextEncoder().encode(files.get(name)) : undefined,
    write: (name, text) => files.set(name, text),
    remove: (name) => files.delete(name),
  };
}

export function padWith(down: string[] = [], axes = [0, 0, 0, 0, -1, -1]): PadState {
  return { buttons: PAD_BUTTONS.slice(0, 15).map((button) => down.includes(button)), axes };
}

export function startApp(plan: Plan = {}) {
  const history = plan.history ?? memoryHistory(), frameMs = 1000 / (plan.framesPerSecond ?? 60);
  const seen = {
    cues: [] as Cue[],
    music: null as Music | null,
    volumes: undefined as Volumes | undefined,
    settings: plan.settings ?? DEFAULT_SETTINGS,
    window: {},
    clipboard: "",
    saves: [] as { entry: Omit<Entry, "savedAt">; saved: Saved }[],
    frames: 0,
    wakes: 0,
  };
  let seeds = 0, nowMs = plan.clock?.nowMs ?? 0, nextFrameMs = 0, scene: Scene;
  let posesAsVeteran = !plan.newcomer;
  const host: Host = {
    keyCharacter: (code) => plan.layout?.[code] ?? code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase(),
    sound: {
      play: (cue) => seen.cues.push(cue),
      setMusic: (music) => seen.music = music,
      setVolumes: (to) => seen.volumes = to,
    },
    history: {
      ...history,
      totals: (mode) => posesAsVeteran ? { games: 1, ms: 0, lines: 0 } : history.totals(mode),
      save(entry, saved, replaces) {
        seen.saves.push({ entry, saved });
        history.save(entry, saved, replaces);
      },
    },
    puzzles: plan.puzzles ?? memoryPuzzles(),
    newBot: plan.newBot ?? instantBot,
    startReview: plan.startReview ?? instantReview,
    online: plan.online ?? NO_NETWORK,
    clipboard: () => seen.clipboard,
    setClipboard: (text) => seen.clipboard = text,
    ...createSpeech([], plan.say),
    theme: plan.theme ?? DUSK,
    settings: seen.settings,
    storeSettings: (settings) => seen.settings = settings,
    setWindow: (changes) => Object.assign(seen.window, changes),
    newEngine: plan.newEngine,
    newSeed: () => ++seeds,
    epochMs: () => Date.parse(plan.date ?? "2030-01-07") + nowMs,
  };
  const mode = plan.mode ? chooseMode(plan.mode) : undefined;
  const launch = { ...plan, choice: mode && { mode, options: chooseOptions(mode, plan.options ?? {}) } };
  const file = plan.file ? readGame(plan.file) : undefined;
  const round = file
    ? { setup: { game: file, details: {} }, session: startSession(file) }
    : firstRound(launch, { settings: seen.settings, givenSeed: plan.seed, newSeed: () => plan.firstSeed ?? 0 });
  const app = createApp(host, { ...launch, round }, plan.viewport ?? { width: 800, height: 600 }, nowMs);
  posesAsVeteran = false;

  function draw() {
    scene = app.draw();
    seen.frames++;
    nextFrameMs = nowMs + frameMs;
  }

  /** As the real loop does: sleeps until something is due, and draws only when asked. */
  function wait(ms: number) {
    if (plan.clock) {
      app.advance(plan.clock.nowMs);
      return plan.clock.run(ms);
    }
    const endMs = nowMs + ms;
    while (!app.isOver()) {
      app.advance(nowMs);
      if (app.needsFrame() && nowMs >= nextFrameMs) draw();
      if (nowMs >= endMs) break;
      seen.wakes++;
      nowMs = Math.min(
        endMs,
        Math.max(nowMs + 0.25, Math.min(app.wakeMs(), app.needsFrame() ? nextFrameMs : Infinity)),
      );
    }
  }

  const send = (event: WindowEvent) => app.handle(event, plan.clock?.nowMs ?? nowMs);
  const key = (down: boolean) => (...codes: string[]) => codes.forEach((code) => send({ kind: "key", code, down }));
  const pads = (...states: PadState[]) => send({ kind: "pads", pads: new Map(states.entries()) });

  function picture(): Scene {
    if (app.needsFrame()) draw();
    return scene;
  }

  function clickAt(at: { x: number; y: number }) {
    send({ kind: "pointer", at });
    for (const down of [true, false]) send({ kind: "button", down });
    wait(20);
  }

  /** The game as last stored, and where its inputs lead. */
  function stored() {
    const { entry, saved } = seen.saves.at(-1)!;
    const state = stateLine(saved.game, runGame(saved.game));
    return { entry, ...saved, state, player: state.players[0] };
  }

  wait(0);
  return {
    app,
    history,
    seen,
    send,
    wait,
    pads,
    picture,
    clickAt,
    stored,
    down: key(true),
    up: key(false),
    /** Time passes with the loop not running at all. */
    stall: (ms: number) => void (nowMs += ms),
    /** Each key in turn, down for 10 ms and then up for 10. */
    tap(codes: string) {
      for (const code of codes.split(" ")) {
        for (const down of [true, false]) {
          send({ kind: "key", code, down });
          wait(10);
        }
      }
    },
    push(buttons: string) {
      for (const button of buttons.split(" ")) {
        for (const down of [[button], []]) {
          pads(padWith(down));
          wait(10);
        }
      }
    },
    shows: (words: string) => findWords(picture(), words) !== undefined,
    click(words: string) {
      const at = findWords(picture(), words);
      if (!at) throw new Error(`"${words}" is not on screen`);
      clickAt(at);
    },
    /** Closes the window, and answers the game as that leaves it. */
    close() {
      send({ kind: "close" });
      return stored();
    },
  };
}

export type Pretend = ReturnType<typeof startApp>;

/** Drops pieces until the game ends, and waits for the result. */
export function lose(game: Pretend, key = "Space") {
  const before = game.seen.saves.length;
  const isOver = () => game.seen.saves.slice(before).some(({ entry }) => entry.status !== "playing");
  for (let drops = 0; !isOver(); drops++) {
    if (drops > 5000) throw new Error("the game never ended");
    game.tap(key);
  }
  game.wait(1100);
}
