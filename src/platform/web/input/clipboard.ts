/** A page is given the clipboard's text only later, so the app is told to paste once it has come. */
import type { Host } from "../../../app/host.ts";
import type { Send } from "./send.ts";

export function openClipboard(send: Send): Pick<Host, "clipboard" | "setClipboard"> {
  let arrived: string | undefined;

  function paste(text: string): void {
    arrived = text;
    send({ kind: "paste" });
    arrived = undefined;
  }

  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) paste(clipboardData?.getData("text/plain") ?? "");
  });
  // The player may say no to either, which is the same as an empty clipboard.
  return {
    clipboard(): string {
      if (arrived === undefined) navigator.clipboard.readText().then(paste, () => {});
      return arrived ?? "";
    },
    setClipboard: (text) => void navigator.clipboard.writeText(text).catch(() => {}),
  };
}
