/** Hosts or browses as the game does, and prints each answer, until its input ends. Only for a test's namespace. */
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { readChoice } from "../../../src/net/choice.ts";
import { openOnline } from "../../../src/platform/desktop/online/online.ts";
import { createWorkers } from "../../../src/platform/desktop/workers/workers.ts";

assert.deepEqual(Object.keys(networkInterfaces()).filter((name) => name !== "lo" && name !== "lan"), []);

const online = openOnline(createWorkers(), ""), show = (answer: unknown) => console.log(JSON.stringify(answer));
const asker = { answered: show, failed: show }, [job, choice] = Deno.args;
const stop = job === "host" ? online.host(readChoice(JSON.parse(choice)), asker) : online.browse(asker);
for await (const _line of Deno.stdin.readable) stop();
online.close();
