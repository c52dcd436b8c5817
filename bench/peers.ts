/** Windfall beside whichever of its peers are installed, each measured from outside in the same way. Linux only. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Desktop, openDesktop, type Place } from "../tests/system/support/desktop.ts";
import { keyToPixelMs, msUntil, STRIDE } from "./key_to_pixel.ts";

interface Contender {
  readonly command: string[];
  /** What xdotool must do to get from its first picture to a falling piece. */
  begin(window: Place): string;
}

function windfall(mode: string): Contender {
  return {
    command: [Deno.execPath(), "task", "start", "--mode", mode, "--seed", "1", "--window", "800x600"],
    begin: () => "sleep 1",
  };
}

const PAIRS: Record<string, Contender>[] = [
  {
    Fruit: windfall("fruit"),
    Quadrapassel: {
      command: ["/usr/games/quadrapassel"],
      begin: ({ x, y, width, height }) => `mousemove ${x + width - 100} ${y + height - 75} sleep 0.2 click 1`,
    },
  },
  {
    Box: windfall("box"),
    "BlockOut II": {
      command: ["/usr/games/blockout2"],
      begin: () => "sleep 1.5 key --delay 60 Return sleep 1 key --delay 60 Return",
    },
  },
];

const ENV = { WINDFALL_WINDOW: "glfw", SDL_AUDIODRIVER: "dummy", NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" };
const MIDDLE: Place = { x: 500, y: 350, width: 400, height: 300 };

/** The processor time of a process group, and the memory of its largest member. */
function usageOf(desktop: Desktop, group: number): { seconds: number; mebibytes: number } {
  const stats = desktop.run("pgrep", "-g", String(group)).split("\n").map((pid) => {
    return Deno.readTextFileSync(`/proc/${pid}/stat`).replace(/.*\) /, "").split(" ").map(Number);
  });
  const seconds = stats.reduce((sum, stat) => sum + (stat[11] + stat[12]) / 100, 0);
  return { seconds, mebibytes: Math.max(...stats.map((stat) => stat[21] / 256)) };
}

async function measure({ command, begin }: Contender): Promise<Record<string, number>> {
  await using desktop = await openDesktop();
  const isPainted = (): boolean => new Set(desktop.pixels(MIDDLE, STRIDE)).size > 3;
  const env = command[0] === Deno.execPath() ? ENV : { ...ENV, HOME: desktop.folder };
  const launch = (): Deno.ChildProcess =>
    desktop.launch(command, { cwd: join(import.meta.dirname!, ".."), env, stderr: "null" });
  desktop.xdotool("mousemove", "0", "0");

  const warmUp = launch();
  await msUntil(isPainted, 20_000);
  Deno.kill(-warmUp.pid, "SIGKILL");
  await sleep(500);
  const { pid } = launch(), firstPicture = await msUntil(isPainted, 20_000);
  await sleep(700);
  const window = desktop.place(desktop.xdotool("getactivewindow"));
  desktop.xdotool(...`${begin(window)} mousemove 0 0 sleep 1`.split(" "));
  const before = usageOf(desktop, pid);
  await sleep(3000);
  const after = usageOf(desktop, pid);
  return {
    "first picture, ms": firstPicture,
    "key to pixel, ms": await keyToPixelMs(desktop, window),
    "processor, %": (after.seconds - before.seconds) / 3 * 100,
    "memory, MiB": after.mebibytes,
  };
}

for (const pair of PAIRS) {
  const [[ourName, ours], [peerName, peer]] = Object.entries(pair);
  if (!await Deno.stat(peer.command[0]).catch(() => false)) {
    console.log(`${peerName} is not installed as ${peer.command[0]}, so ${ourName} is not compared with it.`);
    continue;
  }
  const a = await measure(ours), b = await measure(peer);
  console.table(Object.fromEntries(
    Object.keys(a).map((figure) => {
      return [figure, {
        [ourName]: Math.round(a[figure]),
        [peerName]: Math.round(b[figure]),
        ratio: Number((a[figure] / b[figure]).toFixed(2)),
      }];
    }),
  ));
}
