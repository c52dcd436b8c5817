/** Where every linked worker begins. */
import { runWorker } from "./connect.ts";

// Deno's worker types would clash with those of the window wherever both are checked together.
(self as unknown as Pick<Worker, "onmessage">).onmessage = ({ data }) => runWorker(data);
