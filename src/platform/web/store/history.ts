/** The history of games, kept on a shelf. */
import type { Entry, History, Saved } from "../../../app/history.ts";
import type { Mode } from "../../../modes/mode.ts";
import { readGame } from "../../../record/read.ts";
import { writeGame } from "../../../record/write.ts";
import { exportName } from "../../shared/history.ts";
import type { Warn } from "../../shared/warnings.ts";
import { shelvedAchievements } from "./achievements.ts";
import type { Shelf, ShelvedGame } from "./shelf.ts";
import { bestOf, pageOf, progressThrough, talliesOf, totalsOver } from "./summaries.ts";

export function shelvedHistory(shelf: Shelf, warn: Warn, download: (name: string, text: string) => void): History {
  let lastSavedAt = 0;
  const gameWith = (id: string): ShelvedGame | undefined => shelf.items.get(`game ${id}`) as ShelvedGame | undefined;

  /** Oldest first. */
  function entriesOf(mode?: Mode, variant?: string): Entry[] {
    return [...shelf.items.values()].flatMap((item) => item.kind === "game" ? [item.entry] : [])
      .filter((entry) => (!mode || entry.mode === mode.id) && (!variant || entry.variant === variant))
      .sort((a, b) => a.savedAt - b.savedAt);
  }

  function amend(id: string, changes: (game: ShelvedGame) => Partial<ShelvedGame>): void {
    const game = gameWith(id);
    if (game) shelf.put(`game ${id}`, { ...game, ...changes(game) });
  }

  function abandon(id: string): void {
    if (gameWith(id)?.entry.status === "playing") shelf.put(`game ${id}`);
  }

  function load(id: string): Saved | undefined {
    const game = gameWith(id);
    if (!game) return void warn("stored-recording-missing", {});
    try {
      return { game: readGame(JSON.parse(game.file)), details: game.details };
    } catch (error) {
      warn("stored-recording-unreadable", { cause: (error as Error).message });
    }
  }

  return {
    newId: () => crypto.randomUUID(),
    save(entry, { game, details }, replaces): void {
      // No two share a millisecond, so their dates alone put them in order.
      const savedAt = lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
      shelf.put(`game ${entry.id}`, { kind: "game", entry: { ...entry, savedAt }, details, file: writeGame(game) });
      if (replaces !== undefined && replaces !== entry.id) abandon(replaces);
    },
    abandon,
    rename: (id, name) => amend(id, ({ entry }) => ({ entry: { ...entry, name } })),
    markStudied: (id) => amend(id, ({ details }) => ({ details: { ...details, studied: true } })),
    load,
    top: (mode, variant) => bestOf(mode, entriesOf(mode, variant)),
    games: (mode, variant, page = { limit: 100 }) => pageOf(entriesOf(mode, variant), page),
    progress: (mode, variant) => progressThrough(mode, entriesOf(mode, variant)),
    rivals: (mode, variant) => talliesOf(entriesOf(mode, variant)),
    variants: (mode) => [...new Set(entriesOf(mode).reverse().map(({ variant }) => variant))],
    lastUnfinished: (mode) => entriesOf(mode).findLast(({ status }) => status === "playing"),
    totals: (mode) => totalsOver(entriesOf(mode)),
    ...shelvedAchievements(shelf),
    solvedPuzzles: () => [...shelf.items.values()].flatMap((item) => item.kind === "solved" ? [item.puzzle] : []),
    markSolved: (puzzle) => shelf.put(`solved ${puzzle}`, { kind: "solved", puzzle }),
    export(id): string | undefined {
      const game = gameWith(id);
      if (game) download(exportName(game.entry), game.file);
      return game && exportName(game.entry);
    },
    trouble: shelf.trouble,
    retry: shelf.retry,
  };
}
