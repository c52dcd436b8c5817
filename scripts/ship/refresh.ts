/** `deno task refresh-shipping`: rewrites the shipped files that follow from others. */
import { join } from "node:path";
import { ROOT } from "./contents.ts";
import { iconFile } from "./icon.ts";
import { npmNotices } from "./npm_notices.ts";

Deno.writeFileSync(join(ROOT, "src/assets/icon.ico"), iconFile());
Deno.writeTextFileSync(join(ROOT, "src/assets/licences/npm.txt"), await npmNotices());
