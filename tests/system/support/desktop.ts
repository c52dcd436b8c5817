/** A private virtual desktop, Xvfb and Openbox, on which a game gets real key presses and draws real pixels. */
import { setTimeout as sleep } from "node:timers/promises";

export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

const SCREEN = { width: 1400, height: 1000 };
export const PATIENCE_MS = 60_000;

/** Polls until `look` finds something. Slow machines take longer, and only a hang fails. */
type Sight<T> = T | undefined | false;

export async function until<T>(what: string, look: () => Sight<T> | Promise<Sight<T>>): Promise<T> {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function openDesktop() {
  const folder = Deno.makeTempDirSync({ prefix: "windfall-desktop-" });
  const server = new Deno.Command("Xvfb", {
    args: [
      "-displayfd",
      "1",
      "-screen",
      "0",
      `${SCREEN.width}x${SCREEN.height}x24`,
      "-fbdir",
      folder,
      "-nolisten",
      "tcp",
      "-noreset",
    ],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  // The number and the line's end are written separately, and closing the pipe between them kills Xvfb.
  let display = ":";
  for await (const chunk of server.stdout.pipeThrough(new TextDecoderStream())) {
    display += chunk.trim();
    if (chunk.includes("\n")) break;
  }
  const children: Deno.ChildProcess[] = [];
  const env = {
    DISPLAY: display,
    LANGUAGE: "en",
    XDG_CONFIG_HOME: `${folder}/config`,
    XDG_DATA_HOME: `${folder}/data`,
  };

  function run(program: string, ...args: string[]): string {
    return new TextDecoder().decode(new Deno.Command(program, { args, env }).outputSync().stdout).trim();
  }

  function launch(command: string[], options: Deno.CommandOptions = {}): Deno.ChildProcess {
    // In a process group of its own, so that whatever it starts ends with it.
    const child = new Deno.Command("setsid", {
      args: command,
      stdin: "null",
      stdout: "null",
      ...options,
      env: { ...env, ...options.env },
    }).spawn();
    children.push(child);
    return child;
  }

  /** Every `stride`th pixel of `place`, across and down, as 0xRRGGBB, read from the server's own frame buffer. */
  function pixels({ x, y, width, height }: Place, stride = 1): Uint32Array {
    using file = Deno.openSync(`${folder}/Xvfb_screen0`);
    const across = Math.floor(width / stride), row = new Uint32Array(width);
    const found = new Uint32Array(across * Math.floor(height / stride));
    const start = file.statSync().size - SCREEN.width * SCREEN.height * 4;
    for (let i = 0; i < found.length; i++) {
      if (i % across === 0) {
        file.seekSync(start + ((y + i / across * stride) * SCREEN.width + x) * 4, Deno.SeekMode.Start);
        file.readSync(new Uint8Array(row.buffer));
      }
      found[i] = row[i % across * stride] & 0xffffff;
    }
    return found;
  }

  function place(id: string): Place {
    const info = run("xwininfo", "-id", id), field = (label: string) => Number(info.match(`${label}: +(-?\\d+)`)?.[1]);
    return {
      x: field("Absolute upper-left X"),
      y: field("Absolute upper-left Y"),
      width: field("Width"),
      height: field("Height"),
    };
  }

  launch(["openbox"], { stderr: "null" });
  // It must have obeyed something: Openbox announces itself sooner, and may then overlook a window that opens.
  await until("the window manager", () => run("xdotool", "set_num_desktops", "7", "get_num_desktops") === "7");

  return {
    folder,
    run,
    launch,
    pixels,
    place,
    xdotool: (...args: string[]) => run("xdotool", ...args),
    killServer: () => server.kill("SIGKILL"),
    /** The id of the game's window, once it has the focus and a picture in it. */
    waitForWindow: () =>
      until("a window with a picture", () => {
        const id = run("xdotool", "getactivewindow");
        return id && run("xdotool", "getwindowname", id) === "Windfall" && new Set(pixels(place(id))).size > 100 && id;
      }),
    async [Symbol.asyncDispose]() {
      for (const child of children.toReversed()) {
        try {
          Deno.kill(-child.pid, "SIGKILL");
        } catch (error) {
          if (!(error instanceof Deno.errors.NotFound)) throw error;
        }
        await child.status;
      }
      await server[Symbol.asyncDispose]();
      Deno.removeSync(folder, { recursive: true });
    },
  };
}

export type Desktop = Awaited<ReturnType<typeof openDesktop>>;
