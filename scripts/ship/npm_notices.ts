/** The licence of every npm package that ships, from the package's own files. */
import { join } from "node:path";
import { findContents, type Package, ROOT } from "./contents.ts";

const README_LICENCE = /^(?:License\n-+|## [Ll]icense)\n(.*?SOFTWARE\.$)/ms;

function licenceOf({ name, localPath }: Package): string {
  const files = [...Deno.readDirSync(localPath)].map((entry) => entry.name).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length > 0) return files.sort().map((file) => Deno.readTextFileSync(join(localPath, file))).join("\n");
  const { license, author, homepage } = JSON.parse(Deno.readTextFileSync(join(localPath, "package.json")));
  if (license === "Apache-2.0") return `By ${author}, under the Apache License 2.0, which is printed in full below.`;
  const section = Deno.readTextFileSync(join(localPath, "README.md")).match(README_LICENCE);
  if (section) return section[1];
  if (license === "MIT") return `By ${author ?? `the authors of ${homepage}`}, under the MIT licence, printed below.`;
  throw new Error(`${name} has no licence file, and no licence in its README`);
}

export function npmNotices(): string {
  return findContents(ROOT).packages
    .map((found) => `== ${found.name} ${found.version} ==\n\n${licenceOf(found).replaceAll("\r", "").trim()}\n`)
    .sort()
    .join("\n");
}
