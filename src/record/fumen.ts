/** Reads fumen, the text in which players of modern stackers share positions. */
import { decoder, type Page } from "tetris-fumen";
import { BadInput } from "./bad_input.ts";
import type { Game } from "./game.ts";
import { readGame } from "./read.ts";

/** Its version, and all after it that may be part of it: pasting breaks a fumen into lines, and words may follow. */
const DATA = /[vmd](11[05]@)([a-z0-9+/?\s]*)/i;
/** In characters, which is thousands of pages. All of them are decoded. */
const LONGEST_FUMEN = 20_000;
/** More lines than the longest first page is ever broken into. */
const MOST_PARTS = 130;
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/;

function boardOf({ field }: Page): string[] {
  const text = field.str({ reduced: true, garbage: false, separator: "\n" });
  return text.replaceAll("_", ".").replaceAll("X", "#").split("\n").filter((row) => row);
}

function queueOf({ comment, operation }: Page): string[] {
  const [, held = "", current = "", next = ""] = comment.replace(/\s/g, "").toUpperCase().match(QUIZ) ?? [];
  const coming = current + next;
  // A game starts with an empty hold. Dealing the held piece second leaves the player the same choices.
  return [...(coming.slice(0, 1) + held + coming.slice(1) || (operation?.type ?? ""))];
}

/** Nothing marks a fumen's end, so it is the fewest of `parts` that decode. */
function firstPosition(version: string, parts: readonly string[]): { board: string[]; queue: string[] } {
  let data = "";
  for (const part of parts) {
    if ((data += part).length > LONGEST_FUMEN) {
      throw new BadInput(`is longer than the limit of ${LONGEST_FUMEN} characters`);
    }
    try {
      const [page] = decoder.decode(`v${version}${data}`);
      return { board: boardOf(page), queue: queueOf(page) };
    } catch {
      // The decoder's own messages say nothing that a player could act on.
    }
  }
  throw new BadInput("is cut short or damaged; copy it again, whole");
}

/** The first page of the first fumen in `text`, which may be an address or a chat, as a position to practise from. */
export function readFumen(text: string): Game {
  // In an address, any character may have been escaped, as three.
  const from = Math.max(0, text.search(/[vmd]11[05](@|%40)/i));
  const plain = text.slice(from, from + 4 * LONGEST_FUMEN).replace(
    /%([0-9a-f]{2})/gi,
    (_, hex) => String.fromCharCode(parseInt(hex, 16)),
  );
  const [, version, data] = plain.match(DATA) ?? [];
  if (!version) throw new BadInput("is of a version that cannot be read; allowed: v115, v110");
  const position = firstPosition(version, data.split(/\s+/, MOST_PARTS));
  return readGame({ mode: "marathon", options: { goal: 0 }, gravity: false, players: [position] });
}
