/** Plays a tune into samples, a chunk at a time. Notes ring on across chunks and across the tune's end. */
import { addReverberation, createReverb, type Reverb, type Stereo } from "./room.ts";
import { readScore, type ScoredNote, type Tune } from "./score.ts";
import { framesIn, LONGEST_NOTE_FRAMES, mixInto, renderNote } from "./synth.ts";

export interface Performance {
  readonly tune: Tune;
  readonly score: readonly (readonly ScoredNote[])[];
  /** The last chunk, then what still rings after it. */
  readonly ringing: Stereo;
  readonly scratch: Float32Array;
  readonly room: Reverb;
  /** Counts on through every repeat. */
  eighthsPlayed: number;
  /** From the start of the next chunk. */
  nextEighthFrame: number;
  /** The tempo, as a multiple of the tune's own. */
  pace: number;
}

export const CHUNK_FRAMES = 12_288;
const PACE_IN_FULL_DANGER = 1.35;
/** How much of the way to a new pace each eighth goes. */
const PACE_EASING = 0.15;

export function startPerformance(tune: Tune): Performance {
  // The second chunk is room for notes that are played late.
  const frames = 2 * CHUNK_FRAMES + LONGEST_NOTE_FRAMES;
  return {
    tune,
    score: readScore(tune),
    ringing: [new Float32Array(frames), new Float32Array(frames)],
    scratch: new Float32Array(LONGEST_NOTE_FRAMES),
    room: createReverb(),
    eighthsPlayed: 0,
    nextEighthFrame: 0,
    pace: 1,
  };
}

/** The next call writes over the samples. */
export function nextChunk(playing: Performance, danger: number): Stereo {
  const [left, right] = playing.ringing;
  for (const channel of playing.ringing) channel.copyWithin(0, CHUNK_FRAMES).fill(0, -CHUNK_FRAMES);
  while (playing.nextEighthFrame < CHUNK_FRAMES) playEighth(playing, danger);
  playing.nextEighthFrame -= CHUNK_FRAMES;
  const chunk: Stereo = [left.subarray(0, CHUNK_FRAMES), right.subarray(0, CHUNK_FRAMES)];
  addReverberation(playing.room, chunk);
  return chunk;
}

function playEighth(playing: Performance, danger: number): void {
  const { tune, score, ringing, eighthsPlayed } = playing;
  playing.pace += (1 + danger * (PACE_IN_FULL_DANGER - 1) - playing.pace) * PACE_EASING;
  const beatS = 60 / (tune.beatsPerMinute * playing.pace);
  for (const { instrument, pitch, gain, pan, eighths = Infinity, lateS = 0 } of score[eighthsPlayed % score.length]) {
    const samples = renderNote({ instrument, pitch, heldS: eighths * beatS / 2 }, playing.scratch);
    const at = playing.nextEighthFrame + framesIn(lateS);
    mixInto(ringing[0], at, samples, gain * Math.sqrt(1 - pan));
    mixInto(ringing[1], at, samples, gain * Math.sqrt(1 + pan));
  }
  playing.nextEighthFrame += framesIn(beatS * (eighthsPlayed % 2 === 0 ? tune.swing : 1 - tune.swing));
  playing.eighthsPlayed++;
}
