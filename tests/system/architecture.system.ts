/** The house rules that keep the folders apart. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import CONFIG from "../../deno.json" with { type: "json" };
import { ENGLISH } from "../../src/text/english.ts";

const SOURCE = join(import.meta.dirname!, "../../src");
const BELOW_APP = [
  "sim",
  "modes",
  "record",
  "match",
  "bots",
  "net",
  "journey",
  "training",
  "review",
  "scene",
  "text",
  "view",
  "audio",
];

const MAY_IMPORT: Record<string, string[]> = {
  sim: [],
  modes: ["sim"],
  record: ["sim", "modes"],
  match: ["sim", "modes", "record", "bots"],
  bots: ["sim", "modes"],
  net: ["sim", "modes", "record", "match", "bots"],
  journey: ["sim", "modes", "record", "match", "bots"],
  training: ["sim", "modes", "record", "match", "bots"],
  review: ["sim", "modes", "record", "match", "bots", "training"],
  scene: [],
  text: [],
  view: ["sim", "modes", "match", "scene", "text"],
  audio: ["sim"],
  app: BELOW_APP,
  gpu: ["scene"],
  platform: [...BELOW_APP, "app", "gpu"],
  cli: [...BELOW_APP, "app", "gpu", "platform"],
};

const folderOf = (path: string) => relative(SOURCE, path).split(sep)[0];

const FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts")).map(
  (name) => {
    const path = join(SOURCE, name), code = Deno.readTextFileSync(path).replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
    const imports = [...code.matchAll(/(import type [^;]*?from |from |import\()"([^"]+)"/g)].map(([, how, target]) => ({
      target: target.startsWith(".") ? join(dirname(path), target) : target,
      loadedAtOnce: how === "from ",
    }));
    return { path, name, folder: folderOf(path), code, imports };
  },
);

const loadedWithAny = (entries: string[]) => entries.flatMap((entry) => [...loadedWith(join(SOURCE, `${entry}.ts`))]);

function loadedWith(path: string, found = new Set<string>()): Set<string> {
  for (const { target, loadedAtOnce } of FILES.find((file) => file.path === path)?.imports ?? []) {
    if (loadedAtOnce && !found.has(target)) loadedWith(target, found.add(target));
  }
  return found;
}

Deno.test("each folder imports only from those below it", () => {
  assert.deepEqual([...new Set(FILES.map((file) => file.folder))].sort(), Object.keys(MAY_IMPORT).sort());
  const upward = FILES.flatMap(({ name, folder, imports }) =>
    imports.filter(({ target }) =>
      target.startsWith(SOURCE) && target.endsWith(".ts") && ![folder, ...MAY_IMPORT[folder]].includes(folderOf(target))
    )
      .map(({ target }) => `${name} -> ${relative(SOURCE, target)}`)
  );
  assert.deepEqual(upward, []);
});

Deno.test("no file of the app or the commands imports itself by way of others, even for a type", () => {
  const importsOf = new Map(FILES.map(({ path, imports }) => [path, imports.map(({ target }) => target)]));
  const cleared = new Set<string>();
  function visit(path: string, way: string[]) {
    if (!["app", "cli"].includes(folderOf(path))) return;
    assert(!way.includes(path), [...way, path].map((to) => relative(SOURCE, to)).join(" -> "));
    if (!cleared.has(path)) importsOf.get(path)?.forEach((target) => visit(target, [...way, path]));
    cleared.add(path);
  }
  for (const { path } of FILES) visit(path, []);
});

Deno.test("every key that the source spells out is in the catalogue", () => {
  const keys = FILES.flatMap(({ code }) => [...code.matchAll(/\bsay\(([^,()]*)/g)])
    .flatMap(([, given]) => [...given.matchAll(/(?<![=`{] ?)"([\w.-]+)"(?!.*[`}])/g)].map(([, key]) => key));
  assert(keys.length > 100);
  assert.deepEqual(keys.filter((key) => ENGLISH(key, {}, "") === ""), []);
});

Deno.test("no two exported types share a name", () => {
  const named = FILES.flatMap(({ name, code }) =>
    [...code.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, type]) => ({ name, type }))
  );
  const shared = [...Map.groupBy(named, ({ type }) => type)].filter(([, files]) => files.length > 1);
  assert.deepEqual(shared.map(([type, files]) => `${type}: ${files.map(({ name }) => name).join(", ")}`), []);
});

Deno.test("the app, all below it and the renderer have no clock, no chance and no system calls", () => {
  const impure = /\bDeno\.|Math\.random|Date\.now|new Date\(\)|performance\.|setTimeout|setInterval|crypto\.|"node:/;
  assert.deepEqual(
    FILES.filter(({ folder, code }) => [...BELOW_APP, "app", "gpu"].includes(folder) && impure.test(code)).map((file) =>
      file.name
    ),
    [],
  );
});

Deno.test("the rules use no arithmetic that engines may round differently", () => {
  const inexact = /Math\.(pow|exp|log|sin|cos|tan|hypot)|\*\*/;
  assert.deepEqual(
    FILES.filter(({ folder, code }) => ["sim", "modes"].includes(folder) && inexact.test(code)).map((file) =>
      file.name
    ),
    [],
  );
});

Deno.test("the Journey's stages are not loaded until it is opened", () => {
  const stagesIn = (file: string) => [...loadedWith(join(SOURCE, file))].filter((path) => /assets.stages/.test(path));
  assert.deepEqual(stagesIn("app/app.ts"), []);
  assert.equal(stagesIn("app/screens/journey/map.ts").length, readdirSync(join(SOURCE, "assets/stages")).length);
});

Deno.test("the list of trainers loads none of their searching or their screens", () => {
  const isHeavy = (path: string) => /training.(solve|opener|drill)\.ts/.test(path);
  const heavyIn = (file: string) => [...loadedWith(join(SOURCE, "app/screens/training", file))].filter(isHeavy);
  assert.deepEqual([heavyIn("subjects.ts").length, heavyIn("trainers.ts").length], [0, 3]);
});

Deno.test("the editor and the fumen library are not loaded until they are used", () => {
  const loaded = [...loadedWith(join(SOURCE, "app/app.ts"))];
  assert.deepEqual(loaded.filter((path) => /(app|view).editor|tetris-fumen/.test(path)), []);
});

Deno.test("no client or screen of online play is loaded until it is chosen", () => {
  const loaded = [...loadedWith(join(SOURCE, "app/app.ts"))];
  assert.deepEqual(loaded.filter((path) => /net.client|screens.server|online.lobby|^uqr$/.test(path)), []);
});

Deno.test("the GPU's drivers wait for none of Node's modules", () => {
  const loaded = loadedWithAny(["cli/main", "platform/desktop/head_start"]);
  assert(loaded.includes(join(SOURCE, "platform/desktop/gpu/drivers.ts")));
  assert.deepEqual(loaded.filter((path) => path.startsWith("node:")), []);
});

Deno.test("the first picture waits for none of Node's heavy modules", () => {
  const entries = [
    "cli/main",
    "cli/run_command",
    "cli/open",
    "platform/desktop/head_start",
    "platform/desktop/window/dwm",
  ];
  const loaded = loadedWithAny(entries);
  const ofNode = new Set(loaded.filter((path) => path.startsWith("node:")));
  assert.deepEqual([...ofNode].sort(), ["node:buffer", "node:os", "node:path", "node:util"]);
});

Deno.test("no shaper or list of fonts is loaded until some text needs it", () => {
  for (const entry of ["platform/desktop/open.ts", "platform/desktop/run_app.ts", "platform/web/open.ts"]) {
    const loaded = [...loadedWith(join(SOURCE, entry))];
    assert(loaded.includes(join(SOURCE, "scene/fonts.ts")));
    assert.deepEqual(loaded.filter((path) => /shared.fonts|harfbuzz|fontsource/.test(path)), [], entry);
  }
});

Deno.test("playing alone loads no server, database driver, bundler, font or translation", () => {
  const desktop = ["open", "run_app", "first_picture", "bot_worker", "review_worker", "sound/worker"];
  const entries = ["cli/main", "cli/run_command", "cli/window", ...desktop.map((name) => `platform/desktop/${name}`)];
  const loaded = loadedWithAny(entries);
  assert(loaded.includes(join(SOURCE, "app/app.ts")));
  const unwanted = /platform.(server|site)|net.room|shared.fonts|translations|^(pg|@redis|@?hono|ws|rolldown)\b/;
  // That one is the table of the server's flags, which the command line knows.
  assert.deepEqual([...new Set(loaded.filter((path) => unwanted.test(path)))], [
    join(SOURCE, "platform/server/limits.ts"),
  ]);
  // Without this, Deno would read all that any `import()` names before it ran a line.
  assert(CONFIG.unstable.includes("lazy-dynamic-imports"));
});

Deno.test("the app loads none of the review's searching, which is for its worker", () => {
  const loaded = [...loadedWith(join(SOURCE, "app/app.ts"))].filter((path) => folderOf(path) === "review");
  assert.deepEqual(loaded.filter((path) => !path.endsWith("grades.ts")), []);
});

Deno.test("commands with no window load neither a window library nor the sound library", () => {
  for (
    const command of [
      "command_line",
      "run",
      "convert",
      "verify",
      "review",
      "shot",
      "bot",
      "bot_join",
      "bot_engine",
      "tbp",
      "serve",
      "perft",
      "scores",
      "modes",
    ]
  ) {
    const loaded = [...loadedWith(join(SOURCE, "cli", `${command}.ts`))];
    assert(loaded.length > 0);
    assert.deepEqual(loaded.filter((path) => /desktop.(window|sound)|web-audio|^dwm$/.test(path)), [], command);
    if (command === "serve") assert.deepEqual(loaded.filter((path) => /\bgpu\b/.test(path)), []);
  }
});
