/** Hosting for the local network and finding rooms on it, all inside network namespaces. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { writeLink } from "../../src/net/link.ts";
import { until } from "./support/desktop.ts";
import { testOnLinux } from "./support/linux.ts";
import { ADDRESSES, loneMachine, twoMachines } from "./support/namespaces.ts";
import { launch, RUN, serve, SHORT_RACE, WINDFALL } from "./support/server.ts";

type Machine = { enter: string[] };
type Process = ReturnType<typeof launch>;

const PLAYER = [...RUN, join(import.meta.dirname!, "support/online_player.ts")];

const hostOn = ({ enter }: Machine) => launch([...enter, ...PLAYER, "host", JSON.stringify(SHORT_RACE)]);
const browseOn = ({ enter }: Machine) => launch([...enter, ...PLAYER, "browse"]);
const botOn = ({ enter }: Machine, link: string, name: string) =>
  launch([...enter, ...WINDFALL, "bot", "--join", link, "--name", name]);

function untilListed(browser: Process, rooms: object[]) {
  const wanted = JSON.stringify(rooms);
  return until(wanted, () => browser.lines.at(-1) === wanted);
}

async function postFrom({ enter }: Machine, address: string) {
  const script = `console.log(await (await fetch("${address}/api/rooms", { method: "POST" })).text())`;
  return JSON.parse((await launch([...enter, Deno.execPath(), "eval", script]).ended).lines[0]);
}

testOnLinux("a room that the game hosts is found from another machine, played in, and withdrawn", async () => {
  await using network = await twoMachines();
  await using host = hostOn(network.first);
  const link = JSON.parse(await host.firstLine());
  assert.equal(link.address, `http://${ADDRESSES[0]}:7447`);
  await using browser = browseOn(network.second);
  await untilListed(browser, [{ link, mode: "sprint", host: "" }]);

  await using first = botOn(network.first, writeLink(link), "Zoë = 1");
  await untilListed(browser, [{ link, mode: "sprint", host: "Zoë = 1" }]);
  await using second = botOn(network.second, writeLink(link), "Guest");
  const [near, far] = await Promise.all([first.ended, second.ended]);
  assert.deepEqual([near.status, near.lines.length], [0, 1]);
  assert.deepEqual(far, near);
  assert.match((await postFrom(network.second, link.address)).error, /full/);

  await using last = botOn(network.second, writeLink(link), "Last");
  await untilListed(browser, [{ link, mode: "sprint", host: "Last" }]);
  host.child.stdin.write("stop\n");
  assert.match((await last.ended).errors[0], /the server is stopping/);
  await untilListed(browser, []);
});

testOnLinux("a standing server announces its rooms unless it is on loopback, and is forgotten if it dies", async () => {
  await using network = await twoMachines();
  const windfall = [...network.first.enter, ...WINDFALL];
  await using hidden = await serve([], windfall);
  await using open = await serve(["--host", "0.0.0.0", "--port", "7447"], windfall);
  assert.equal(open.address, `http://${ADDRESSES[0]}:7447`);
  await using browser = browseOn(network.second);
  await postFrom(network.first, hidden.address);
  const rooms = [await postFrom(network.second, open.address), await postFrom(network.second, open.address)];
  const listed = rooms.map(({ code }) => ({ link: { address: open.address, code }, mode: "versus", host: "" }));
  await untilListed(browser, listed);

  // Its port is taken, so the game hosts on another.
  await using host = hostOn(network.first);
  const link = JSON.parse(await host.firstLine());
  assert.notEqual(link.address, open.address);
  open.kill("SIGKILL");
  await untilListed(browser, [{ link, mode: "sprint", host: "" }]);
});

testOnLinux("with no network the game still hosts, on loopback, and says that it cannot browse", async () => {
  await using machine = await loneMachine();
  await using host = hostOn(machine);
  await using browser = browseOn(machine);
  assert.equal(JSON.parse(await host.firstLine()).address, "http://127.0.0.1:7447");
  assert.deepEqual(JSON.parse(await browser.firstLine()), {
    id: "cannotBrowse",
    cause: "this machine is on no network",
  });
  host.child.stdin.end();
  assert.equal((await host.ended).status, 0);
});
