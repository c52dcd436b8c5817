/** Editing a file as text without spoiling bytes that are not UTF-8, such as a comment typed in Windows-1252. */
import { Buffer, isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "../../../../record/decode.ts";

/** `edit` sees a token in place of each run of such bytes, which is then put back. Answers UTF-8. */
export function editBytes(bytes: Uint8Array, edit: (text: string) => string): Uint8Array {
  if (getBOMEncoding(bytes)?.startsWith("utf-16")) return Buffer.from(edit(decodeText(bytes)));
  const strays = new Map<string, string>();
  // "latin1" is one character for each byte, there and back.
  const masked = Buffer.from(bytes).toString("latin1").replace(/[\x80-\xff]+/g, (run) => {
    if (isUtf8(Buffer.from(run, "latin1"))) return run;
    const token = `<${crypto.randomUUID()}>`;
    strays.set(token, run);
    return token;
  });
  const edited = Buffer.from(edit(decodeText(Buffer.from(masked, "latin1")))).toString("latin1");
  return Buffer.from(edited.replace(/<[\w-]{36}>/g, (token) => strays.get(token) ?? token), "latin1");
}
