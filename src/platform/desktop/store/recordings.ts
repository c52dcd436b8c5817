/** A game's recording in the history: a whole game file and, while the game is unfinished, what each check-point added. */
import type { DatabaseSync } from "node:sqlite";
import type { Saved } from "../../../app/history.ts";
import type { Game, Result } from "../../../record/game.ts";
import { readGame } from "../../../record/read.ts";
import { inputEntries, writeGame } from "../../../record/write.ts";
import type { Input } from "../../../sim/actions.ts";
import type { Write } from "./database.ts";
import { prepared } from "./prepared.ts";

type InputEntries = ReturnType<typeof inputEntries>;

/** A row of `checkpoints`. It goes by time and not by position, as a game file keeps each seat's inputs apart. */
interface Change {
  /** Any earlier inputs from this time on are dropped, as after an undo. */
  readonly fromMs?: number;
  /** By seat. */
  readonly inputs: Record<number, InputEntries>;
  readonly until: number;
  readonly result?: Result;
}

/** What was last stored of an unfinished game. */
interface Stored {
  readonly id: string;
  /** The game file with nothing played. */
  readonly start: string;
  /** A list of its own, which each check-point brings up to date. */
  readonly inputs: Input[];
  /** Its latest check-point, or 0 for the whole file alone. */
  readonly step: number;
}

/** By connection, so that nothing is taken on trust of a file that has been replaced or salvaged. */
const LAST_STORED = new WeakMap<DatabaseSync, Stored>();

/** How many inputs both begin with. Play and undo change only the end, so it is sought from there. */
function sharedCount(stored: readonly Input[], inputs: readonly Input[]): number {
  return stored.findLastIndex((input, i) => input === inputs[i]) + 1;
}

function catchUp(stored: Input[], inputs: readonly Input[]): Input[] {
  stored.length = sharedCount(stored, inputs);
  while (stored.length < inputs.length) stored.push(inputs[stored.length]);
  return stored;
}

function changeSince(stored: readonly Input[], { inputs, until, result }: Game): Change {
  let from = sharedCount(stored, inputs);
  const fromMs = Math.min(stored[from]?.ms ?? Infinity, inputs[from]?.ms ?? Infinity);
  while (from > 0 && inputs[from - 1].ms >= fromMs) from--;
  const bySeat = [...Map.groupBy(inputs.slice(from), (input) => input.seat)];
  return {
    fromMs: fromMs === Infinity ? undefined : fromMs,
    inputs: Object.fromEntries(bySeat.map(([seat, added]) => [seat, inputEntries(added)])),
    until,
    result,
  };
}

/** Undefined if the game has no recording, as when another copy of the game has continued it. */
function latestStep(db: DatabaseSync, id: string): unknown {
  return prepared(
    db,
    "SELECT (SELECT coalesce(max(step), 0) FROM checkpoints WHERE id = :id) AS step FROM recordings WHERE id = :id",
  ).get({ id })?.step;
}

/** The game's row in `games` must be there first. */
export function storingRecording(id: string, saved: Saved, finished: boolean): Write {
  const { game } = saved, details = JSON.stringify(saved.details);
  const start = writeGame({ ...game, inputs: [], until: 0, result: undefined });
  let file: string | undefined;
  return (db) => {
    const last = LAST_STORED.get(db);
    const addsOn = !finished && last?.id === id && last.start === start && last.step === latestStep(db, id);
    const step = addsOn ? last.step + 1 : 0;
    if (addsOn) {
      prepared(db, "INSERT INTO checkpoints VALUES (?, ?, ?)").run(
        id,
        step,
        JSON.stringify(changeSince(last.inputs, game)),
      );
      prepared(db, "UPDATE recordings SET occasion = :details WHERE id = :id AND occasion != :details").run({
        id,
        details,
      });
    } else {
      prepared(db, "DELETE FROM recordings WHERE id = ?").run(id);
      prepared(db, "INSERT INTO recordings VALUES (?, ?, ?)").run(id, details, file ??= writeGame(game));
    }
    return () => {
      if (!finished) LAST_STORED.set(db, { id, start, inputs: catchUp(addsOn ? last.inputs : [], game.inputs), step });
      else if (last?.id === id) LAST_STORED.delete(db);
    };
  };
}

/** The text of a recording as it is stored. */
export interface RecordingRows {
  readonly details: string;
  readonly file: string;
  readonly changes: readonly string[];
}

export function recordingRows(db: DatabaseSync, id: string): RecordingRows | undefined {
  const row = prepared(db, "SELECT occasion, file FROM recordings WHERE id = ?").get(id);
  // A salvage may have lost a check-point, and those after it would then make another game.
  const changes = prepared(db, "SELECT step, change FROM checkpoints WHERE id = ? ORDER BY step").all(id)
    .filter(({ step }, i) => step === i + 1).map(({ change }) => String(change));
  return row && { details: String(row.occasion), file: String(row.file), changes };
}

/** Throws if the rows do not make a game. */
export function readRecording({ details, file, changes }: RecordingRows): Saved {
  const json: { players: { inputs: InputEntries }[] } = JSON.parse(file);
  for (const change of changes) {
    const { fromMs = Infinity, inputs, until, result }: Change = JSON.parse(change);
    json.players.forEach((player, seat) => {
      player.inputs.length = player.inputs.findLastIndex(([ms]) => ms < fromMs) + 1;
      for (const entry of inputs[seat] ?? []) player.inputs.push(entry);
    });
    Object.assign(json, { until, result });
  }
  return { game: readGame(json), details: JSON.parse(details) };
}
