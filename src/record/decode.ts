import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The one way from a file's bytes to text: UTF-8, or what a byte-order mark says. Other bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
