/** A replay by its link: the wait for its file, which the viewer then replaces. */
import type { ReplayLink } from "../../../net/link.ts";
import { readOneGame } from "../../../record/shared_text.ts";
import { bulletinScreen } from "../../menus/bulletin_page.ts";
import { createErrands, lifetimeOf } from "../../online/errands.ts";
import { serverName } from "../../online/servers.ts";
import type { Screen, Shell } from "../../screen.ts";
import { replayScreen } from "../replay.ts";

export function fetchedReplayScreen(shell: Shell, link: ReplayLink): Screen {
  const { say } = shell, errands = createErrands(shell, link.address);
  const watch = (file: string): void =>
    shell.replace(replayScreen(shell, { game: readOneGame(file), details: {} }, { link }));
  let trouble: string | undefined;

  function ask(): void {
    trouble = undefined;
    errands.ask({ kind: "game", id: link.id }, watch, (words) => trouble = words);
  }

  ask();
  return bulletinScreen(shell, {
    ...lifetimeOf(errands),
    bulletin: () => ({
      title: say("replay-link"),
      headline: say(trouble ? "replay-link.missing" : "server-wait"),
      figure: serverName(link.address),
      words: trouble ?? say("replay-link.fetching"),
    }),
    rows: () => trouble ? [{ label: say("server-retry"), choose: ask }] : [],
  });
}
