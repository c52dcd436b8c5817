/** `deno task build-web [FOLDER]`: writes the game as a static site, by default to dist/web. */
import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { encode } from "fast-png";
import { userPath } from "../../src/cli/user_files.ts";
import { readFont } from "../../src/platform/desktop/fonts.ts";
import { spritePixels } from "../../src/platform/desktop/gpu/atlas_file.ts";
import { FONT_FILES } from "../../src/platform/shared/fonts/families.ts";
import { NOTICES } from "../../src/platform/shared/notices.ts";
import { bundle } from "../../src/platform/site/bundle.ts";
import { gamePage } from "../../src/platform/site/page.ts";
import { FONTS } from "../../src/platform/site/site.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { ROOT } from "./contents.ts";
import INSTALL from "./web/install.js" with { type: "text" };
import SERVICE_WORKER from "./web/service_worker.js" with { type: "text" };

const ICON_SIDE = 192;
/** As with the fonts, the service worker keeps these only once some text or some language has needed them. */
const ON_DEMAND = new RegExp(`/(typesetter|harfbuzz|${Object.keys(LANGUAGES).join("|")})-`);
const MANIFEST = {
  name: "Windfall",
  start_url: "./",
  display: "standalone",
  background_color: "#1d1433",
  theme_color: "#1d1433",
  icons: [{ src: "icon.png", sizes: `${ICON_SIDE}x${ICON_SIDE}`, type: "image/png" }],
};

async function siteFiles(): Promise<Map<string, Uint8Array | string>> {
  const assets = await bundle(), hash = createHash("sha256");
  const files = new Map<string, Uint8Array | string>([
    ...assets,
    ["index.html", String(await gamePage(assets, { root: "" }))],
    ["manifest.json", JSON.stringify(MANIFEST)],
    ["icon.png", encode(spritePixels("apple", ICON_SIDE))],
    ["install.js", INSTALL],
    ["licences.txt", NOTICES],
  ]);
  for (const contents of files.values()) hash.update(contents);
  const always = ["./", ...files.keys()].filter((path) => !ON_DEMAND.test(path));
  const preface = `const FILES = ${JSON.stringify(always)}, VERSION = "${hash.digest("hex")}";\n`;
  for (const font of FONT_FILES) files.set(`${FONTS}/${font.name}`, await readFont(font));
  return files.set("service_worker.js", preface + SERVICE_WORKER);
}

const [given, ...extra] = Deno.args;
if (extra.length > 0 || given?.startsWith("-")) {
  console.error("windfall: usage: deno task build-web [FOLDER]");
  Deno.exit(2);
}
const folder = given ? userPath(given) : join(ROOT, "dist/web");
for (const [path, contents] of await siteFiles()) {
  Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
  Deno.writeFileSync(join(folder, path), typeof contents === "string" ? new TextEncoder().encode(contents) : contents);
}
console.log(folder);
