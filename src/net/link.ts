/** A room's code, the link that holds it, `ADDRESS/r/CODE`, and a replay's link, `ADDRESS/g/ID`. */

/** No vowels, so that a code spells nothing, and few that look or sound alike. */
const ALPHABET = "CFHJKLMQRWXY234679";
const CODE_LENGTH = 8;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export interface Link {
  /** Such as `http://127.0.0.1:7447`, with no slash at the end. */
  readonly address: string;
  readonly code: string;
}

/** `below(n)` must give a whole number under n that nobody can foresee. */
export function newCode(below: (count: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[below(ALPHABET.length)]).join("");
}

/** A code as typed, in any letter case and with any spaces or hyphens. */
export function readCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : undefined;
}

/** In two halves, to be read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** A server's address as typed. Without a scheme it is `http`. */
export function readAddress(text: string): string | undefined {
  const url = URL.parse(text.includes("://") ? text.trim() : `http://${text.trim()}`);
  if (!url || !["http:", "https:"].includes(url.protocol)) return undefined;
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** The address, and what follows `/r/` or `/g/` in it. */
function partsOf(text: string, kind: "r" | "g"): string[] {
  return readAddress(text)?.match(new RegExp(`^(https?://.+)/${kind}/([^/]+)$`, "i"))?.slice(1) ?? [];
}

export function readLink(text: string): Link | undefined {
  const [address, typed] = partsOf(text, "r");
  const code = typed && readCode(typed);
  return code ? { address, code } : undefined;
}

export function writeLink({ address, code }: Link): string {
  return `${address}/r/${code}`;
}

export function socketUrl({ address, code }: Link): string {
  return `${address.replace(/^http/, "ws")}/api/rooms/${code}/socket`;
}

export interface ReplayLink {
  readonly address: string;
  readonly id: string;
}

/** A stored game's id. It goes into a path, so it holds nothing that could lead elsewhere. */
export function readGameId(text: string): string | undefined {
  return /^[\w-]{1,64}$/.test(text) ? text.toLowerCase() : undefined;
}

export function readReplayLink(text: string): ReplayLink | undefined {
  const [address, typed] = partsOf(text, "g");
  const id = typed && readGameId(typed);
  return id ? { address, id } : undefined;
}

export function writeReplayLink({ address, id }: ReplayLink): string {
  return `${address}/g/${id}`;
}
