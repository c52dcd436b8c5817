/** The fonts beyond the atlas. Their packages cut each into files of a few hundred characters, and list what is where. */
import ARABIC from "@fontsource-variable/baloo-bhaijaan-2/unicode.json" with { type: "json" };
import GREEK from "@fontsource-variable/source-sans-3/unicode.json" with { type: "json" };
import JAPANESE from "@fontsource-variable/noto-sans-jp/unicode.json" with { type: "json" };
import KOREAN from "@fontsource-variable/noto-sans-kr/unicode.json" with { type: "json" };
import CHINESE from "@fontsource-variable/noto-sans-sc/unicode.json" with { type: "json" };
import LATIN from "@fontsource-variable/nunito/unicode.json" with { type: "json" };
import HEBREW from "@fontsource-variable/rubik/unicode.json" with { type: "json" };
import CONFIG from "../../../../deno.json" with { type: "json" };

export interface FontFile {
  /** What Deno finds it by. */
  readonly specifier: string;
  /** What a site calls it. It has the version in it, and so can be cached for ever. */
  readonly name: string;
  /** As in CSS: "U+20,U+3041-307f". */
  readonly ranges: string;
}

export interface FontFamily {
  /** What looks as heavy as the atlas's Nunito. */
  readonly weight: number;
  readonly files: readonly FontFile[];
}

function family(id: string, weight: number, subsets: Record<string, string>, wanted: RegExp): FontFamily {
  const from = `@fontsource-variable/${id}` as keyof typeof CONFIG.imports;
  const version = CONFIG.imports[from].split("@").at(-1);
  const files = Object.entries(subsets).filter(([subset]) => wanted.test(subset)).map(([subset, ranges]) => {
    const stem = `${id}-${subset.replace(/[[\]]/g, "")}`;
    return { specifier: `${from}/files/${stem}-wght-normal.woff2`, name: `${stem}-${version}.woff2`, ranges };
  });
  return { weight, files };
}

const FAMILIES = {
  latin: family("nunito", 800, LATIN, /./),
  greek: family("source-sans-3", 700, GREEK, /greek/),
  arabic: family("baloo-bhaijaan-2", 700, ARABIC, /arabic/),
  hebrew: family("rubik", 600, HEBREW, /hebrew/),
  zh: family("noto-sans-sc", 700, CHINESE, /\d/),
  ja: family("noto-sans-jp", 700, JAPANESE, /\d/),
  ko: family("noto-sans-kr", 700, KOREAN, /\d/),
} as const;

export const FONT_FILES: readonly FontFile[] = Object.values(FAMILIES).flatMap(({ files }) => files);

const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u, HANGUL = /\p{Script=Hangul}/u;

/** The best first. Han characters take the forms of the interface's language, or else of what is written beside them. */
export function familiesFor(words: string, language: string): FontFamily[] {
  const { latin, greek, arabic, hebrew, zh, ja, ko } = FAMILIES;
  const guessed = KANA.test(words) ? ja : HANGUL.test(words) ? ko : zh;
  const han = new Map([["zh", zh], ["ja", ja], ["ko", ko]]).get(language.split("-")[0]) ?? guessed;
  return [...new Set([latin, greek, arabic, hebrew, han, guessed, zh, ja, ko])];
}
