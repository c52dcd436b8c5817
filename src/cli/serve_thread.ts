/** The thread in which `serve` runs. Its one message is the exit status. */
import { parentPort, workerData } from "node:worker_threads";
import { main } from "./serve.ts";
import { statusOf } from "./status.ts";

parentPort!.postMessage(await statusOf(() => main(workerData)));
