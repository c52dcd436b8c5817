/** Where the page begins. It is small and plain, so that any browser gets as far as being told what it lacks. */
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { explain, type Explanation, siteAddress } from "./page.ts";

/** The notice is shown first, so that it stands even if its translation never comes. */
async function cannotStart(why: Explanation): Promise<void> {
  explain(why);
  await import("./page_words.ts").then((words) => words.translateForBrowser()).catch(console.warn);
}

async function start(): Promise<void> {
  if (!isSecureContext) return cannotStart("insecure");
  if (!await navigator.gpu?.requestAdapter()) return cannotStart("no-gpu");
  await (await import("./open.ts")).runInPage();
}

// A fault in a browser's extension is none of ours.
addEventListener("error", ({ error, filename }) => filename.startsWith(siteAddress()) && explain("fault", error));
start().catch((error) => explain("fault", error));
