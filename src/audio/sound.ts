/** All that the game asks of its sound. No call waits or throws. */
import type { Cue } from "./cues.ts";

export interface Music {
  /** Its name in `TUNES`. */
  readonly tune: string;
  /** From 0 to 1. The music quickens with it. */
  readonly danger: number;
}

/** Each from 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export function isMuted({ music, effects }: Volumes): boolean {
  return music + effects === 0;
}

export interface Sound {
  play(cue: Cue): void;
  /** Null fades the music out, and the same tune set again carries on from where it was. A repeated call is free. */
  setMusic(music: Music | null): void;
  setVolumes(volumes: Volumes): void;
}
