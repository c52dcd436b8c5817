/** Game files: in by a drop or the picker, and out as a download. */
import { LIMITS } from "../../record/game.ts";
import type { Send } from "./input/send.ts";

/** Time for the browser to begin the download. */
const DOWNLOAD_MS = 60_000;

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) throw new Error(`is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Answers with a function that opens the picker. */
export function listenForFiles(send: Send): () => void {
  function take(file?: File): void {
    if (!file) return;
    const give = (read: () => Uint8Array): void => send({ kind: "file", name: file.name, read });
    bytesOf(file).then((bytes) => give(() => bytes), (error) =>
      give(() => {
        throw error;
      }));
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
