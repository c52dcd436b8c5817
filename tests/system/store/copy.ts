/** Another copy of the game's storage, which obeys one order a line and answers with its warnings. */
import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { changed, type Settings } from "../../../src/app/settings/settings.ts";
import { openStore, type Store, UNFINISHED } from "./support.ts";

let store: Store | undefined, settings: Settings;

function setSide(side: string, size: number): void {
  store!.file.save(settings = changed(settings, "window", { [side]: size }));
}

const ORDERS: Record<string, (text: string) => void> = {
  open(folder): void {
    store?.history.close();
    store = openStore(folder);
    settings = store.file.settings;
  },
  save: (ids) => ids.split(" ").forEach((id) => store!.save(id)),
  /** Claims each of `count` names for `who`, and counts the tries and those that it won. */
  claim(text): void {
    const [who, count] = text.split(" "), { history } = store!;
    for (let i = 0; i < Number(count); i++) {
      if (history.claim(`day/${i}`, Number(who))) history.add(`won/${who}`, 1);
      history.add("tries", 1);
    }
  },
  list: () => console.log(JSON.stringify(store!.ids())),
  trouble: () => console.log(String(store!.history.trouble())),
  retry: () => store!.history.retry(),
  width: (sizes) => sizes.split(" ").forEach((size) => setSide("width", Number(size))),
  height: (sizes) => sizes.split(" ").forEach((size) => setSide("height", Number(size))),
  /** Reports each thing after it is stored, until it is killed. */
  churn(prefix): void {
    const report = (what: string): void => console.log(store!.warnings[0] ?? what);
    console.log("started");
    for (let i = 0;; i++) {
      const id = `${prefix}-${i}`;
      store!.save(`${id}-left`, UNFINISHED);
      report(`begun ${id}`);
      store!.save(id, UNFINISHED, `${id}-left`);
      report(`continued ${id}`);
      setSide("width", settings.window.width % 8000 + 1);
      report(`width ${settings.window.width}`);
      store!.save(id);
      report(`finished ${id}`);
    }
  },
};

// By default a write past the limit on file size ends the process. A full disk only fails the write.
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGXFSZ", () => {});
for await (const line of createInterface({ input: stdin })) {
  const [, order, text] = line.match(/^(\w+) ?(.*)$/)!;
  ORDERS[order](text);
  if (order !== "list" && order !== "trouble") console.log(JSON.stringify(store!.warnings));
}
store?.history.close();
store?.file.close();
Deno.exit();
