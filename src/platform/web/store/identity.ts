/** Who the player is to the page's server: a random secret in the browser's local storage. */
import { Failed, type Secrets } from "../../network/ask_server.ts";

const SECRET_BYTES = 32;
const SECRET = /^[\w-]{32,100}$/;

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Servers under different paths of one host share its storage, so the address is in the item's name. */
export function storedSecrets(address: string): Secrets {
  const item = `windfall-identity ${address}`;
  return {
    exists(): boolean {
      try {
        return localStorage.getItem(item) !== null;
      } catch {
        return false;
      }
    },
    get(): string {
      try {
        if (!SECRET.test(localStorage.getItem(item) ?? "")) localStorage.setItem(item, newSecret());
        return localStorage.getItem(item)!;
      } catch (error) {
        throw new Failed("noIdentity", (error as Error).message);
      }
    },
  };
}
