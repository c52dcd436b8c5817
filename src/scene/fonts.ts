/**
 * The fonts beyond the atlas, which are asked for by the first text that needs them. Text is measured from all over the
 * view, so there is one set of them to a program. See docs/text.md.
 */
import { bakedLine, type GlyphLine, graphemesOf, isBaked } from "./glyphs.ts";

export interface Typesetter {
  /** Nothing, until `load` has been done for these words. */
  line(words: string, language: string): GlyphLine | undefined;
  /** It does not fail: a font that cannot be had covers nothing. */
  load(words: string, language: string): Promise<void>;
  /** Cut wherever a line may end. */
  pieces(words: string): string[];
}

const MOST_KEPT_LINES = 4000;
/** In a catalogue, but never set as text: arrows are drawn as keys. */
const UNSET = /[\p{Cc}←→↑↓]/u;
const PREPARED_AT_ONCE = 4;

const kept = new Map<string, GlyphLine>(), loads = new Set<Promise<void>>();
let open: (() => Promise<Typesetter>) | undefined, opening: Promise<void> | undefined;
let typesetter: Typesetter | undefined,
  language = "en",
  revision = 0,
  asked = 0,
  preparing = 0,
  arrived = (): void => {};

function forgetLines(): void {
  kept.clear();
  revision++;
}

/** Without this, or if `source` fails, all that the atlas lacks is boxes. It is not called until it is needed. */
export function setFontSource(source: (() => Promise<Typesetter>) | undefined): void {
  [open, opening, typesetter] = [source, undefined, undefined];
  forgetLines();
}

/** It chooses between the Japanese, Korean and Chinese forms of Han characters. */
export function setTextLanguage(tag: string): void {
  if (tag !== language) forgetLines();
  language = tag;
}

/** `listener` should draw again, as the last picture had gaps. */
export function onFontsArrived(listener: () => void): void {
  arrived = listener;
}

/** It changes whenever the same words may come out differently. */
export function fontRevision(): number {
  return revision;
}

export function areFontsLoading(): boolean {
  return loads.size > 0 || preparing > 0;
}

async function loadFor(words: string, tag: string): Promise<void> {
  await (opening ??= open?.().then((opened) => void (typesetter = opened), () => void (open = undefined)));
  await typesetter?.load(words, tag);
}

/** Loads what `words` will need, such as a whole catalogue, a little at a time. Nothing has to wait for it. */
export async function prepareText(words: string, tag: string): Promise<void> {
  const lacking = [...new Set(words.normalize())].filter((character) => !isBaked(character) && !UNSET.test(character));
  preparing++;
  while (lacking.length > 0) await loadFor(lacking.splice(0, PREPARED_AT_ONCE).join(""), tag);
  preparing--;
}

function askFor(words: string): void {
  const load: Promise<void> = loadFor(words, language).then(() => {
    loads.delete(load);
    if (loads.size > 0) return;
    forgetLines();
    arrived();
  });
  loads.add(load);
  asked++;
}

/** While its fonts are on their way, a line has gaps and its width is a guess. */
export function lineOf(words: string): GlyphLine {
  let line = kept.get(words);
  if (line) return line;
  if (isBaked(words)) return bakedLine([...words.normalize()]);
  line = typesetter?.line(words, language);
  if (!line && open) askFor(words);
  line ??= bakedLine(graphemesOf(words), open !== undefined);
  if (kept.size >= MOST_KEPT_LINES) kept.clear();
  kept.set(words, line);
  return line;
}

/** Cut wherever a line may end, each piece with the spaces that follow it. */
export function piecesOf(words: string): string[] {
  return typesetter && !isBaked(words) ? typesetter.pieces(words) : words.split(/(?<= )/);
}

/** The answer of `work` once no text that it draws or measures is waiting for a font. It may run several times. */
export async function withFonts<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;) {
    const before = asked, answer = await work();
    if (asked === before && loads.size === 0) return answer;
    while (loads.size > 0) await Promise.all(loads);
  }
}
