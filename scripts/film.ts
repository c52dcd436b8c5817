/** `deno task film [OUT.webp]`: has bots play, and draws the README's moving picture. It needs ffmpeg. */
import { showOf } from "../src/app/rounds/moment_show.ts";
import { seatsOf } from "../src/app/rounds/seats.ts";
import { momentOf, runClockTo, startSession } from "../src/app/rounds/session.ts";
import { shotScene } from "../src/app/rounds/shot.ts";
import { DEFAULT_SETTINGS } from "../src/app/settings/settings.ts";
import { drawOffscreen, OFFSCREEN_FORMAT } from "../src/gpu/offscreen.ts";
import { createRenderer } from "../src/gpu/renderer.ts";
import { seatBots } from "../src/match/self_play.ts";
import { readAtlas } from "../src/platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../src/platform/desktop/gpu/device.ts";
import type { Game } from "../src/record/game.ts";
import type { Scene } from "../src/scene/scene.ts";
import { ENGLISH } from "../src/text/english.ts";
import { gameOf } from "./bot_games.ts";

interface Clip {
  readonly game: Game;
  /** Each seat's strength. */
  readonly bots: number[];
  /** Pieces a second. */
  readonly speed: number;
  readonly fromMs: number;
  readonly toMs: number;
}

/** A change to the bots changes these games, and the times must then be chosen again. */
const CLIPS: readonly Clip[] = [
  { game: gameOf("harvest", {}, 2), bots: [5], speed: 2, fromMs: 16_600, toMs: 21_000 },
  { game: gameOf("box", { bricks: "all", height: 8 }, 3), bots: [2], speed: 1.4, fromMs: 19_300, toMs: 21_900 },
  { game: gameOf("versus", { rules: "modern" }, 1), bots: [5, 4], speed: 3, fromMs: 13_600, toMs: 16_100 },
];
const SIZE = { width: 768, height: 480 };
const FRAME_MS = 50;
const QUALITY = 58;
const MOST_BYTES = 1_500_000;

function* scenesOf({ game, bots, speed, fromMs, toMs }: Clip): Generator<Scene> {
  const { sources = [] } = seatBots(game, { strengths: bots, speed, pieces: Infinity }).playing;
  const session = startSession(game), seats = seatsOf(ENGLISH, { game, details: { bots } }, session.timeline.match);
  for (let ms = fromMs; ms < toMs; ms += FRAME_MS) {
    runClockTo(session, ms, sources, () => {});
    yield shotScene(showOf(momentOf(session), seats, DEFAULT_SETTINGS.look), SIZE);
  }
}

function startEncoder(path: string): Deno.ChildProcess {
  const input = `-f rawvideo -pixel_format rgba -video_size ${SIZE.width}x${SIZE.height} -framerate ${1000 / FRAME_MS}`;
  const output = `-c:v libwebp_anim -pix_fmt bgra -quality ${QUALITY} -loop 0 -f webp -y`;
  const args = [...`-loglevel error ${input} -i - ${output}`.split(" "), path];
  return new Deno.Command("ffmpeg", { args, stdin: "piped" }).spawn();
}

const [path = "docs/images/windfall.webp"] = Deno.args;
const device = await openDevice(), render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());
const encoder = startEncoder(path), frames = encoder.stdin.getWriter();
for (const clip of CLIPS) {
  for (const scene of scenesOf(clip)) {
    const { data } = await drawOffscreen(device, SIZE.width, SIZE.height, (target) => render(scene, target));
    await frames.write(data);
  }
}
await frames.close();
if (!(await encoder.status).success) throw new Error("ffmpeg failed");
const { size } = Deno.statSync(path);
console.log(`${path}: ${size} bytes`);
if (size > MOST_BYTES) throw new Error(`over ${MOST_BYTES} bytes: lower the quality, or shorten a clip`);
