import harfBuzz from "../assets/licences/harfbuzz.txt" with { type: "text" };
import native from "../assets/licences/native.txt" with { type: "text" };
import npm from "../assets/licences/npm.txt" with { type: "text" };
import font from "../assets/Nunito-OFL.txt" with { type: "text" };
import { print } from "./print.ts";

export function main(): void {
  print([`== Nunito, the font ==\n\n${font.trim()}\n`, npm, harfBuzz, native].join("\n").trimEnd());
}
