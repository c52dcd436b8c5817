/** The thread in which the music is played, a chunk for each message. On the page's own it would hold up frames. */
import type { Music } from "../../audio/sound.ts";
import { liveBand } from "../shared/band.ts";

const band = liveBand();

onmessage = ({ data: music }: MessageEvent<Music>) => {
  postMessage({ tune: music.tune, chunk: band(music)!.map((samples) => samples.slice()) });
};
