import harfBuzz from "../../assets/licences/harfbuzz.txt" with { type: "text" };
import native from "../../assets/licences/native.txt" with { type: "text" };
import npm from "../../assets/licences/npm.txt" with { type: "text" };
import font from "../../assets/Nunito-OFL.txt" with { type: "text" };

/** One text for the command and for browsers, as the earlier parts point to licences that the last has in full. */
export const NOTICES: string = [`== Nunito, the font ==\n\n${font.trim()}\n`, npm, harfBuzz, native].join("\n");
