/** The page's address, which says what to start with, and follows the player into a room so that a reload does too. */
import type { RoomPlace } from "../../app/host.ts";
import type { Launch } from "../../app/launch.ts";
import { readLink, readReplayLink, writeLink } from "../../net/link.ts";
import { BadInput, within } from "../../record/bad_input.ts";
import { chooseMode, chooseOptions, chooseSeed } from "../../record/choice.ts";
import type { Warn } from "../shared/warnings.ts";
import { serverAddress, siteAddress } from "./page.ts";

function readQuery(query: URLSearchParams): Launch {
  const id = query.get("mode"), seed = query.get("seed"), mode = id === null ? undefined : chooseMode(id);
  return {
    choice: mode && { mode, options: chooseOptions(mode, {}) },
    seed: seed === null ? undefined : within("seed", () => chooseSeed(/^\d+$/.test(seed) ? Number(seed) : seed)),
  };
}

export function launchFromAddress(warn: Warn): Launch {
  const address = serverAddress(), code = readLink(location.href)?.code;
  if (address && code) return { room: { link: { address, code }, plays: true, secret: history.state?.secret } };
  const id = readReplayLink(location.href)?.id;
  if (address && id) return { replay: { address, id } };
  const query = new URLSearchParams(location.search);
  // A reload then comes to the title, which offers to continue, and does not start another game.
  showRoom();
  try {
    return readQuery(query);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    warn("browser-bad-address", { cause: error.message });
    return {};
  }
}

/** The secret is in the tab's own history, which outlives a reload and needs no storage. */
export function showRoom(room?: RoomPlace): void {
  // A browser asks for the icon again at each new address, and would look for it from there.
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  icon.setAttribute("href", icon.href);
  if (!room) history.replaceState(null, "", `${siteAddress()}/`);
  else if (room.link.address !== serverAddress()) location.assign(writeLink(room.link));
  else history.replaceState({ secret: room.secret }, "", writeLink({ ...room.link, address: siteAddress() }));
}
