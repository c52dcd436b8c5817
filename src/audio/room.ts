/** A little reverberation: four echoes that feed one another. */

export type Stereo = readonly [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

export interface Reverb {
  readonly echoes: readonly Float32Array[];
  frame: number;
  /** The input, followed quickly and slowly. Only their difference echoes, so the bass stays dry. */
  quick: number;
  slow: number;
}

/** Primes, so that the echoes never line up. */
const [DELAY_A, DELAY_B, DELAY_C, DELAY_D] = [1433, 1949, 2593, 3359];
const ECHO_FRAMES = 4096;
const WRAP = ECHO_FRAMES - 1;
const FEEDBACK = 0.37;
const WET = 0.13;

export function createReverb(): Reverb {
  return { echoes: Array.from({ length: 4 }, () => new Float32Array(ECHO_FRAMES)), frame: 0, quick: 0, slow: 0 };
}

export function addReverberation(room: Reverb, [left, right]: Stereo): void {
  const [echoA, echoB, echoC, echoD] = room.echoes;
  let { frame, quick, slow } = room;
  for (let i = 0; i < left.length; i++, frame = frame + 1 & WRAP) {
    quick += (left[i] + right[i] - quick) * 0.3;
    slow += (quick - slow) * 0.035;
    const a = echoA[frame - DELAY_A & WRAP];
    const b = echoB[frame - DELAY_B & WRAP];
    const c = echoC[frame - DELAY_C & WRAP];
    const d = echoD[frame - DELAY_D & WRAP];
    echoA[frame] = quick - slow + (a + b + c + d) * FEEDBACK;
    echoB[frame] = slow - quick + (a - b + c - d) * FEEDBACK;
    echoC[frame] = (a + b - c - d) * FEEDBACK;
    echoD[frame] = (a - b - c + d) * FEEDBACK;
    left[i] += (a + c) * WET;
    right[i] += (b + d) * WET;
  }
  Object.assign(room, { frame, quick, slow });
}
