import { nextChunk, type Performance, startPerformance } from "../../audio/music.ts";
import type { Stereo } from "../../audio/room.ts";
import type { Music } from "../../audio/sound.ts";
import { TUNES } from "../../audio/tunes/list.ts";

/** Gives the music's next chunk, unless that is not ready. The next call may write over it. */
export type Band = (music: Music) => Stereo | undefined;

/** Plays each chunk when it is asked for. */
export function liveBand(): Band {
  let playing: Performance | undefined;
  return (music) => {
    const tune = TUNES[music.tune];
    if (playing?.tune !== tune) playing = startPerformance(tune);
    return nextChunk(playing, music.danger);
  };
}
