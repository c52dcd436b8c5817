/** The screens by which online play is entered. */
export { fetchedReplayScreen } from "../server/fetched_replay.ts";
export { lobbyScreen } from "./lobby.ts";
export { onlineScreen } from "./menu.ts";
