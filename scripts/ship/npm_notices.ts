/** The licence of every npm package that ships, from the package's own files. */
import { join } from "node:path";
import { Blob, Face } from "harfbuzzjs";
import { woff2Decode } from "woff-lib/woff2/decode";
import { readFont } from "../../src/platform/desktop/fonts.ts";
import { FONT_FILES } from "../../src/platform/shared/fonts/families.ts";
import { findContents, type Package, ROOT } from "./contents.ts";

const NOTICE_FILE = /licen[cs]e|notice/i;
const README_LICENCE = /^(?:License\n-+|## [Ll]icense)\n(.*?SOFTWARE\.$)/ms;
/** The headings under which native.txt has these in full. */
const IN_FULL: Readonly<Record<string, string>> = { "Apache-2.0": "Apache License 2.0", "MIT": "MIT License" };
/** Its number in a font's table of names. */
const COPYRIGHT = 0;

function licenceOf({ name, localPath }: Package): string {
  const read = (file: string): string => Deno.readTextFileSync(join(localPath, file)).replaceAll("\r", "");
  const files = [...Deno.readDirSync(localPath)].map((entry) => entry.name).filter((file) => NOTICE_FILE.test(file));
  if (files.length > 0) return files.sort().map(read).join("\n");
  const section = read("README.md").match(README_LICENCE);
  if (section) return section[1];
  const { license, author, homepage } = JSON.parse(read("package.json"));
  if (!IN_FULL[license]) throw new Error(`${name} has no licence file, and no licence in its README`);
  const by = author?.name ?? author ?? `the authors of ${homepage}`;
  return `By ${by}.\nIt has no licence file. Its package.json names the ${IN_FULL[license]}, given below.`;
}

/** Some of Fontsource's licence files name Google, which hosts the font, in place of who holds its copyright. */
async function fontCopyright({ name }: Package): Promise<string> {
  const file = FONT_FILES.find(({ specifier }) => specifier.startsWith(`${name}/`));
  if (!file) return "";
  const face = new Face(new Blob(await woff2Decode(await readFont(file))));
  return `In the font: ${face.getName(COPYRIGHT, "en")}\n\n`;
}

async function noticeOf(found: Package): Promise<string> {
  return `== ${found.name} ${found.version} ==\n\n${await fontCopyright(found)}${licenceOf(found).trim()}\n`;
}

export async function npmNotices(): Promise<string> {
  return (await Promise.all(findContents(ROOT).packages.map(noticeOf))).sort().join("\n");
}
