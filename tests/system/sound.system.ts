/** The Web Audio graph rendered offline, and the speaker in a process of its own. No sound device is needed. */
import assert from "node:assert/strict";
import { OfflineAudioContext } from "node-web-audio-api";
import { CUE_NAMES } from "../../src/audio/effects.ts";
import { startPerformance } from "../../src/audio/music.ts";
import { framesIn, SAMPLE_RATE } from "../../src/audio/synth.ts";
import { TUNES } from "../../src/audio/tunes/list.ts";
import { createMixer, type Mixer } from "../../src/platform/shared/mixer.ts";
import { withWakeUps } from "../../src/platform/desktop/sound/wake_ups.ts";
import { between, listen, loudnessOf, peakOf } from "../audio/listening.ts";
import { testOnLinux } from "./support/linux.ts";

const SPEAKER = new URL("../../src/platform/desktop/sound/speaker.ts", import.meta.url);
const PERMISSIONS = ["read", "write", "env", "ffi", "sys"].map((name) => `--allow-${name}`);

/** Both channels, with each action taken at its second. */
async function render(seconds: number, actions: Record<number, (mixer: Mixer) => void>): Promise<Float32Array[]> {
  const context = new OfflineAudioContext(2, framesIn(seconds), SAMPLE_RATE);
  const mixer = createMixer(context);
  mixer.setVolumes({ music: 1, effects: 1 });
  for (const atS of Object.keys(actions).map(Number).sort((a, b) => a - b)) {
    Object.defineProperty(context, "currentTime", { value: atS, configurable: true });
    actions[atS](mixer);
  }
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel).slice());
}

function music(tune: string, untilS: number): (mixer: Mixer) => void {
  return (mixer) => {
    mixer.setMusic({ tune, danger: 0 });
    mixer.feedUntil(untilS);
  };
}

function stopMusic(mixer: Mixer): void {
  mixer.setMusic(null);
  mixer.feedUntil(0);
}

/** Whether what is heard is a piece of what was played, whenever it began. */
function isPieceOf(heard: Float32Array, played: Float32Array): boolean {
  return played.some((_, start) => heard.every((sample, i) => Math.abs(sample - played[start + i]) < 0.0005));
}

Deno.test("the music's chunks join without a seam", async () => {
  const [left] = await render(4, { 0.25: music("ladder", 4) });
  assert.ok(isPieceOf(between(left, 0.6, 4), listen(startPerformance(TUNES.ladder), 0, 4)));
});

Deno.test("stopped music fades out and later carries on, but another tune starts from its top", async () => {
  const [left] = await render(7, {
    0.25: music("ladder", 2.5),
    2: stopMusic,
    3: music("ladder", 5.5),
    5: music("lanterns", 7),
  });
  assert.ok(loudnessOf(between(left, 2, 2.05)) > 0.005);
  assert.ok(peakOf(between(left, 2.4, 3)) < 0.001);
  assert.ok(isPieceOf(between(left, 3.3, 5), between(listen(startPerformance(TUNES.ladder), 0, 5), 2.2, 5)));
  assert.ok(isPieceOf(between(left, 5.6, 7), listen(startPerformance(TUNES.lanterns), 0, 2)));
});

Deno.test("a panned cue is heard from its side", async () => {
  const [left, right] = await render(1.5, {
    0.25: (mixer) => mixer.play({ name: "lock", pan: -0.65 }),
    1: (mixer) => mixer.play({ name: "lock", pan: 0.65 }),
  });
  assert.ok(loudnessOf(between(left, 0, 1)) > 3 * loudnessOf(between(right, 0, 1)));
  assert.ok(loudnessOf(between(right, 1, 1.5)) > 3 * loudnessOf(between(left, 1, 1.5)));
});

Deno.test("every effect at once, over the music, does not clip", async () => {
  const channels = await render(2, {
    0.25(mixer) {
      music("ladder", 2)(mixer);
      for (const name of CUE_NAMES) for (const pan of [-0.65, 0.65]) mixer.play({ name, pan });
    },
  });
  for (const channel of channels) assert.ok(peakOf(channel) > 0.7 && peakOf(channel) < 0.98);
});

Deno.test("a piece that shifts to the wall in one tick is no louder than one step", async () => {
  const [left] = await render(1.5, {
    0.5: (mixer) => mixer.play({ name: "shift" }),
    1: (mixer) => Array.from({ length: 9 }, () => mixer.play({ name: "shift" })),
  });
  assert.ok(peakOf(between(left, 1, 1.5)) < 1.05 * peakOf(between(left, 0, 1)));
});

Deno.test("each volume silences only its own sounds", async () => {
  const [left] = await render(3, {
    0.25(mixer) {
      mixer.setVolumes({ music: 0, effects: 1 });
      music("ladder", 3)(mixer);
    },
    1: (mixer) => mixer.play({ name: "lock" }),
    1.5: (mixer) => mixer.setVolumes({ music: 1, effects: 0 }),
    1.75: (mixer) => mixer.play({ name: "lock" }),
    2: music("ladder", 3),
  });
  const heard = [[0, 1], [1, 1.5], [1.5, 2], [2, 3]].map(([fromS, toS]) => peakOf(between(left, fromS, toS)) > 0.001);
  assert.deepEqual(heard, [false, true, false, true]);
});

/** Runs a script that has `speaker`, with the game's permissions and this ALSA configuration alone. */
async function runWithSpeaker(alsaConfiguration: (folder: string) => string, script: string) {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.writeTextFile(`${folder}/alsa.conf`, alsaConfiguration(folder));
    await Deno.writeTextFile(
      `${folder}/script.js`,
      `import { setTimeout as sleep } from "node:timers/promises";
       import { openSpeaker } from "${SPEAKER}";
       const speaker = openSpeaker();
       ${script}`,
    );
    const config = new URL("../../deno.json", import.meta.url).pathname;
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", "--config", config, ...PERMISSIONS, "script.js"],
      cwd: folder,
      env: { ALSA_CONFIG_PATH: `${folder}/alsa.conf` },
      signal: AbortSignal.timeout(60_000),
    }).output();
    return { code, printed: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/** A device that writes what it is sent into the file `heard`. */
function fileDevice(folder: string): string {
  return `pcm.default { type file; file "${folder}/heard"; slave.pcm { type null } }`;
}

const QUIET_EXIT = { code: 0, printed: "" };
const PLAY = `speaker.setMusic({ tune: "ladder", danger: 0 }); speaker.start();`;
const UNTIL_HEARD = `while (!await Deno.stat("heard").then(({ size }) => size > 0, () => false)) await sleep(10);`;
const PLAY_UNTIL_HEARD = PLAY + UNTIL_HEARD;

testOnLinux("with no device the speaker prints nothing and starts no thread", async () => {
  const script = `globalThis.Worker = function () { console.log("a thread"); };
    speaker.start(); speaker.setMusic({ tune: "ladder", danger: 0 }); speaker.play({ name: "lock" });`;
  assert.deepEqual(await runWithSpeaker(() => "", script), QUIET_EXIT);
});

testOnLinux("a muted speaker starts no thread", async () => {
  // An open device would keep the process alive.
  const script = `speaker.setVolumes({ music: 0, effects: 0 }); speaker.start(); speaker.play({ name: "lock" });`;
  assert.deepEqual(await runWithSpeaker(fileDevice, script), QUIET_EXIT);
});

testOnLinux("the process exits cleanly while the device plays", async () => {
  assert.deepEqual(await runWithSpeaker(fileDevice, `${PLAY_UNTIL_HEARD} Deno.exit();`), QUIET_EXIT);
});

testOnLinux("a speaker opens when it is unmuted, and closing it lets the process end", async () => {
  const script = `
    speaker.setVolumes({ music: 0, effects: 0 });
    speaker.start();
    speaker.setVolumes({ music: 1, effects: 0 });
    ${PLAY_UNTIL_HEARD}
    speaker.close();`;
  assert.deepEqual(await runWithSpeaker(fileDevice, script), QUIET_EXIT);
});

testOnLinux("a speaker can be closed while ALSA is still looking for a device", async () => {
  function makePipe(folder: string): string {
    new Deno.Command("mkfifo", { args: [`${folder}/pipe`] }).outputSync();
    return "";
  }
  // With a pipe for its configuration, ALSA waits until the worker has gone.
  const script = `Deno.renameSync("pipe", "alsa.conf");
    speaker.start();
    const pipe = await Deno.open("alsa.conf", { write: true });
    speaker.close();
    await sleep(400);
    Deno.removeSync("alsa.conf");
    pipe.close();
    await sleep(100);`;
  assert.deepEqual(await runWithSpeaker(makePipe, script), QUIET_EXIT);
});

testOnLinux("music begins when a device appears", async () => {
  const script = `${PLAY} await sleep(1000);
    Deno.writeTextFileSync("alsa.conf", ${JSON.stringify(fileDevice("."))});
    ${UNTIL_HEARD} speaker.close();`;
  assert.deepEqual(await runWithSpeaker(() => "", script), QUIET_EXIT);
});

testOnLinux("music comes back after a device has stopped taking it", async () => {
  function deviceOnPipe(folder: string): string {
    new Deno.Command("mkfifo", { args: [`${folder}/heard`] }).outputSync();
    return fileDevice(folder);
  }
  const script = `${PLAY} globalThis.unread = await Deno.open("heard"); Deno.removeSync("heard");
    ${UNTIL_HEARD} Deno.exit();`;
  assert.deepEqual(await runWithSpeaker(deviceOnPipe, script), QUIET_EXIT);
});

testOnLinux("the wake-ups that a device leaves waiting are taken, and no others", () => {
  const libc = Deno.dlopen("libc.so.6", { eventfd: { parameters: ["u32", "i32"], result: "i32" } });
  const leaveWaiting = () => withWakeUps(() => libc.symbols.eventfd(1, 0))[1];
  const others = leaveWaiting(), own = leaveWaiting();
  assert.ok(own.anyWaiting());
  own.takeAll();
  assert.deepEqual([own.anyWaiting(), others.anyWaiting()], [false, true]);
  libc.close();
});
