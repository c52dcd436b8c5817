/** Reads fumen, the text in which players of modern stackers share positions. */
import { decoder, type Page } from "tetris-fumen";
import { BadInput } from "./bad_input.ts";
import type { Game } from "./game.ts";
import { readGame } from "./read.ts";

const DATA = /[vmd](11[05]@[a-z0-9+/?\s]*)/i;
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

function firstPosition(data: string): { board: string[]; queue: string[] } {
  try {
    const [page] = decoder.decode(data);
    return { board: boardOf(page), queue: queueOf(page) };
  } catch {
    // The decoder's own messages say nothing that a player could act on.
    throw new BadInput("is cut short or damaged; copy it again, whole");
  }
}

/** The first page of the fumen in `text`, which may be a whole address, as a position to practise from. */
export function readFumen(text: string): Game {
  // In an address, any character may have been escaped.
  const plain = text.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const data = plain.match(DATA)?.[1];
  if (!data) throw new BadInput("is of a version that cannot be read; allowed: v115, v110");
  return readGame({ mode: "marathon", options: { goal: 0 }, gravity: false, players: [firstPosition(`v${data}`)] });
}
