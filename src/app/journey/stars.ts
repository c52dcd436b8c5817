/** The stars that the history keeps. The title needs them too, so this loads no stage. */
import type { History } from "../history.ts";

const PREFIX = "stage/";

/** By stage id. */
export function storedStars(history: History): Map<string, number> {
  return new Map([...history.achievements(PREFIX)].map(([name, stars]) => [name.slice(PREFIX.length), stars]));
}

export function storeStars(history: History, stageId: string, stars: number): void {
  history.raise(PREFIX + stageId, stars);
}
