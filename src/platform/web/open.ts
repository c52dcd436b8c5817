/** Joins the app to the page, and to sound, stored games, the bots' workers and the server. */
import { type App, createApp } from "../../app/app.ts";
import type { Host, WindowEvent } from "../../app/host.ts";
import { firstRound, type Launch } from "../../app/launch.ts";
import "../../app/screens/online/entrances.ts"; // In the page's own script, as many come by a room's link.
import { loadOnline } from "../../app/screens/online/loading.ts";
import { onFontsArrived } from "../../scene/fonts.ts";
import type { LanguageChoice } from "../../text/languages.ts";
import { DUSK } from "../../view/themes/dusk.ts";
import { createSpeech, loadFontsFor } from "../shared/language.ts";
import { randomSeed } from "../shared/seed.ts";
import { queueWarnings } from "../shared/warnings.ts";
import { launchFromAddress, showRoom } from "./address.ts";
import { download, listenForFiles } from "./files.ts";
import { offerFonts } from "./fonts.ts";
import { openClipboard } from "./input/clipboard.ts";
import { pollGamepads } from "./input/gamepads.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToPointers } from "./input/pointers.ts";
import { keepSystemKeyboard } from "./input/system_keyboard.ts";
import { startLoop } from "./loop.ts";
import { openOnline } from "./online.ts";
import { explain } from "./page.ts";
import { translatePage } from "./page_words.ts";
import { openPresenter } from "./presenter.ts";
import { openSpeaker } from "./speaker.ts";
import { shelvedHistory } from "./store/history.ts";
import { openShelf } from "./store/indexed_shelf.ts";
import { STORED_PUZZLES } from "./store/puzzles.ts";
import { keepSettings } from "./store/settings.ts";
import { watchViewport } from "./viewport.ts";
import { workerBot } from "./worker_bot.ts";
import { workerReview } from "./worker_review.ts";

function setFullScreen(on: boolean): void {
  // A browser may refuse, and an iPhone has no such call.
  (on ? document.body.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

export async function runInPage(): Promise<void> {
  await loadOnline();
  const canvas = document.querySelector("canvas")!, warnings = queueWarnings(console.warn);
  const cannotStore = (): void => warnings.warn("browser-cannot-store", {});
  offerFonts();
  const settings = keepSettings(warnings.warn, cannotStore), speech = createSpeech(navigator.languages);
  const setLanguage = (choice: LanguageChoice): Promise<void> =>
    speech.setLanguage(choice).then(() => translatePage(speech.say));
  const [presenter, shelf] = await Promise.all([
    openPresenter(canvas),
    openShelf(cannotStore),
    setLanguage(settings.current().player.language).catch(() => warnings.warn("settings-language.missing", {})),
  ]);
  let isLeaving = false;

  function send(event: WindowEvent, atMs = performance.now()): void {
    if (isLeaving) return;
    app.handle(event, atMs);
    loop.wake();
  }

  const wake = (): void => loop.wake();
  const viewport = watchViewport(canvas, send);
  const host: Host = {
    say: speech.say,
    setLanguage,
    theme: DUSK,
    keyCharacter: listenToKeys(send),
    ...openClipboard(send),
    sound: openSpeaker(),
    history: shelvedHistory(shelf, warnings.warn, download),
    puzzles: STORED_PUZZLES,
    online: openOnline(wake, speech.say),
    newBot: () => workerBot(wake),
    startReview: workerReview(wake),
    get settings() {
      return settings.current();
    },
    storeSettings: settings.save,
    setWindow: ({ fullScreen }) => fullScreen === undefined ? undefined : setFullScreen(fullScreen),
    newSeed: randomSeed,
    epochMs: Date.now,
    pickFile: listenForFiles(send),
    showRoom: (room) => isLeaving ? undefined : showRoom(room),
  };

  function start(launch: Launch): App {
    const round = firstRound(launch, { settings: host.settings, givenSeed: launch.seed, newSeed: randomSeed });
    return createApp(host, { ...launch, round, windowed: true }, viewport.current(), performance.now());
  }

  let app = start(launchFromAddress(warnings.warn));
  const followField = keepSystemKeyboard(() => app.field(), send);
  const loop = startLoop(() => app, presenter, () => {
    // A page cannot close itself, so quitting leads to the title.
    if (app.isOver()) app = start({});
    for (const words of warnings.take(host.say)) app.handle({ kind: "warning", words }, performance.now());
    followField(false);
  });

  listenToPointers(canvas, send, { began: viewport.noteTouch, ended: () => followField(true) });
  pollGamepads(send);
  presenter.onReplaced(() => send({ kind: "uncovered" }));
  onFontsArrived(() => send({ kind: "uncovered" }));
  addEventListener("focus", () => send({ kind: "focus", focused: true }));
  addEventListener("blur", () => send({ kind: "focus", focused: false }));
  document.addEventListener("visibilitychange", () => send({ kind: "focus", focused: !document.hidden }));
  addEventListener("pagehide", () => {
    isLeaving = true;
    loop.stop();
    // Hanging up first keeps the seat in a room, which quitting would give up.
    host.online.close();
    app.quit();
    shelf.close();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  wake();
  await loadFontsFor(host.say, app.draw);
  explain();
  send({ kind: "uncovered" });
}
