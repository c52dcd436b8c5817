/** Links to workers, with no window and with a main thread that waits in GLFW. */
import assert from "node:assert/strict";
import { createWorkers } from "../../src/platform/desktop/workers/workers.ts";
import { openDesktop } from "./support/desktop.ts";
import { testOnLinux } from "./support/linux.ts";

const MOODY = new URL("./support/moody_worker.ts", import.meta.url);

/** All that is heard from a worker that is given these orders, up to its fault. */
function heardUntilFault(url: URL, ...orders: string[]): Promise<string[]> {
  return new Promise((resolve) => {
    const heard: string[] = [];
    const link = createWorkers().start<string, string>(
      url,
      (message) => heard.push(message),
      (fault) => resolve([...heard, `fault: ${fault.message}`]),
    );
    orders.forEach(link.post);
  });
}

Deno.test("a worker answers in order, and whatever it leaves uncaught is its last word", async () => {
  for (const way of ["throw", "throw later", "reject"]) {
    assert.deepEqual(await heardUntilFault(MOODY, "a", "b", way), ["A", "B", `fault: ${way}`]);
  }
});

Deno.test("a worker that cannot load is a fault", async () => {
  assert.match((await heardUntilFault(new URL("./absent.ts", import.meta.url), "a")).join(), /^fault: .*absent\.ts/);
});

Deno.test("nothing is heard from a link once it is closed", async () => {
  const workers = createWorkers(), heard: string[] = [];
  await new Promise<void>((resolve) => {
    const link = workers.start<string, string>(MOODY, (message) => {
      heard.push(message);
      link.close();
      link.post("d");
      resolve();
    }, assert.fail);
    ["a", "b", "throw"].forEach(link.post);
  });
  await heardUntilFault(MOODY, "throw");
  assert.deepEqual([workers.deliver(), heard], [false, ["A"]]);
});

testOnLinux("a message and a fault each end a wait that would last an hour", async () => {
  await using desktop = await openDesktop();
  const script = new URL("./support/long_waits.ts", import.meta.url).href;
  const { stdout } = await desktop.launch([Deno.execPath(), "run", "-qA", script], {
    stdout: "piped",
    signal: AbortSignal.timeout(30_000),
  }).output();
  assert.deepEqual(new TextDecoder().decode(stdout).trim().split("\n"), ["A", "throw later", "not loaded"]);
});
