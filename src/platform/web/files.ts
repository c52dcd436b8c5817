/** Game files: in by a drop or the picker, and out as a download. */
import type { Launch } from "../../app/launch.ts";
import { BadInput } from "../../record/bad_input.ts";
import { LIMITS } from "../../record/game.ts";
import { readGames } from "../../record/read.ts";
import { oneLine } from "../../record/text.ts";
import { ENGLISH } from "../../text/english.ts";

/** Time for the browser to begin the download. */
const DOWNLOAD_MS = 60_000;

/** A recording is watched, and a position with no keys in it is played. */
async function launchFor(file: File): Promise<Launch> {
  if (file.size > LIMITS.fileBytes) throw new BadInput(`is larger than the limit of ${LIMITS.fileBytes} bytes`);
  const games = readGames(new Uint8Array(await file.arrayBuffer())), [game] = games;
  if (games.length !== 1) throw new BadInput(`holds ${games.length} games, and only one can be opened`);
  return game.inputs.length > 0 || game.online ? { watch: game } : { play: game };
}

/** Answers with a function that opens the picker. */
export function listenForFiles(open: (launch: Launch) => void, warn: (words: string) => void): () => void {
  function take(file?: File): void {
    if (!file) return;
    const refuse = ({ message }: Error): void =>
      warn(oneLine(ENGLISH("browser-bad-file", { name: file.name, cause: message })));
    launchFor(file).then(open, refuse);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  picker.onchange = () => {
    take(picker.files?.[0]);
    picker.value = "";
  };
  return () => picker.click();
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
