/** Where the page begins. It is small and plain, so that any browser gets as far as being told what it lacks. */
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { explain, siteAddress } from "./page.ts";

async function start(): Promise<void> {
  if (!isSecureContext) return explain("insecure");
  if (!await navigator.gpu?.requestAdapter()) return explain("no-gpu");
  await (await import("./open.ts")).runInPage();
}

// A fault in a browser's extension is none of ours.
addEventListener("error", ({ error, filename }) => filename.startsWith(siteAddress()) && explain("fault", error));
start().catch((error) => explain("fault", error));
