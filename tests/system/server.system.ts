/** What `serve` answers, and how it starts. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { testOnLinux } from "./support/linux.ts";
import { botIn, launch, scratchFolder, serve, WINDFALL } from "./support/server.ts";

testOnLinux("the routes", async ({ step }) => {
  await using server = await serve();
  const { code, link } = await server.newRoom({ mode: "versus", options: { rules: "fruit" }, seats: 3 });

  await step("the first line is the address, and a link is made of it", () => {
    assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+$/);
    assert.equal(link, `${server.address}/r/${code}`);
  });

  await step("a room is described, by its code in any letter case", async () => {
    const { status, body: { options, ...room } } = await server.ask(`/api/rooms/${code.toLowerCase()}`);
    assert.deepEqual([status, options.rules], [200, "fruit"]);
    assert.deepEqual(room, { code, mode: "versus", seats: 3, state: "waiting", players: [], games: [] });
  });

  await step("behind a proxy, a link has the proxy's address", async () => {
    const { body } = await server.post({}, { "x-forwarded-host": "play.example", "x-forwarded-proto": "https" });
    assert.equal(body.link, `https://play.example/r/${body.code}`);
  });

  await step("every refusal is a 4xx that names its cause", async () => {
    const post = (body: string) => server.ask("/api/rooms", { method: "POST", body });
    const refusals = [
      [post("{"), 400, /must be JSON/],
      [post("[]"), 400, /must be an object/],
      [post('{"mode":"chess"}'), 400, /unknown mode "chess"/],
      [post('{"seats":9}'), 400, /seats: .* 2 to 8/],
      [post('{"options":{"level":0}}'), 400, /options: level: /],
      [post(" ".repeat(70_000)), 413, /limit of 65536 bytes/],
      [server.post({}, { "x-forwarded-host": "a b" }), 400, /Host/],
      [server.ask("/api/rooms/CCCCCCCC"), 404, /no room/],
      [server.ask("/api/rooms/%E0%A4%A"), 404, /no room/],
      [server.ask("/api/games/..%2Fserver.sqlite"), 404, /no game/],
      [server.ask("/r/%3Cscript%3E"), 404, /not a room's code/],
      [server.ask("/api/rooms", { method: "DELETE" }), 404, /nothing to DELETE/],
    ] as const;
    for (const [asked, status, cause] of refusals) {
      const answer = await asked;
      assert.match(answer.body.error, cause);
      assert.equal(answer.status, status, answer.body.error);
    }
  });

  await step("a request need not give its length, and may offer HTTP/2", async () => {
    async function statusOf(rest: string) {
      const socket = connect(Number(new URL(server.address).port), "127.0.0.1");
      socket.write(`POST /api/runs HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${"a".repeat(32)}\r\n${rest}`);
      const [answer] = await once(socket, "data");
      socket.destroy();
      return Number(String(answer).split(" ")[1]);
    }
    const chunked = (body: string) =>
      `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`;
    const statuses = [
      "\r\n",
      chunked("[]"),
      chunked(" ".repeat(70_000)),
      `Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 70000\r\n\r\n`,
    ].map(statusOf);
    assert.deepEqual(await Promise.all(statuses), [400, 400, 413, 413]);
  });

  await step("a browser is told how to join, and a header stays text", async () => {
    assert.ok((await server.ask("/")).body.includes(`windfall host --server ${server.address}`));
    assert.ok((await server.ask(`/r/${code}`)).body.includes(`windfall join ${link}`));
    assert.match((await server.ask("/", { headers: { "x-forwarded-host": `a"&b` } })).body, /a&quot;&amp;b/);
  });

  await step("a name stays text in the room and in the log, and a bot that is stopped leaves at once", async () => {
    const name = `"},\\n<b>'$(x)`;
    await using bot = botIn(link, "--name", name);
    assert.equal((await server.event("joined")).name, name);
    assert.deepEqual((await server.ask(`/api/rooms/${code}`)).body.players, [{ name, connected: true }]);
    assert.equal(await server.metric("windfall_connections"), 1);
    bot.kill("SIGTERM");
    assert.equal((await server.event("left")).reason, "left");
    assert.equal((await bot.ended).status, 1);
  });

  await step("it is healthy, and counts", async () => {
    assert.equal((await server.ask("/healthz")).status, 200);
    assert.equal(await server.metric("windfall_rooms"), 2);
    assert.equal(await server.metric('windfall_events_total{event="roomOpened"}'), 2);
  });

  await step("it goes on when nobody reads its log", async () => {
    server.child.stdout.pause();
    for (let i = 0; i < 900; i++) await server.newRoom();
    server.child.stdout.destroy();
    await server.newRoom();
    assert.equal((await server.ask("/healthz")).status, 200);
  });
});

testOnLinux("with a certificate it speaks TLS, and a client must trust it", async () => {
  using folder = scratchFolder();
  const cert = join(folder.path, "cert.pem"), key = join(folder.path, "key.pem");
  const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test".split(" ");
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  execFileSync("openssl", [...request, ...extensions, "-out", cert, "-keyout", key], { stdio: "ignore" });
  await using server = await serve(["--cert", cert, "--key", key]);
  using client = Deno.createHttpClient({ caCerts: [Deno.readTextFileSync(cert)] });
  const { link } = (await server.ask("/api/rooms", { method: "POST", client })).body;
  assert.match(link, /^https:\/\/127\.0\.0\.1:/);

  await using wary = botIn(link);
  await using _trusting = launch(["env", `DENO_CERT=${cert}`, ...WINDFALL, "bot", "--join", link]);
  await server.event("joined");
  assert.match((await wary.ended).errors[0], /cannot be reached \(.*certificate/);
});

Deno.test("serve and bot --join say in one line why they cannot start", async () => {
  await using server = await serve();
  using folder = scratchFolder();
  const text = join(folder.path, "text"), newer = join(folder.path, "newer"), link = `${server.address}/r/CCCCCCCC`;
  Deno.writeTextFileSync(text, "not PEM");
  Deno.mkdirSync(newer);
  {
    using db = new DatabaseSync(join(newer, "server.sqlite"));
    db.exec("PRAGMA user_version = 99");
  }
  const cases = [
    [["serve", "--port", "65536"], 2, /--port: .* 0 to 65535/],
    [["serve", "--host", "my house"], 2, /--host: must be an IP address/],
    [["serve", "--max-rooms", "0"], 2, /--max-rooms: /],
    [["serve", "--cert", text], 2, /each needs the other/],
    [["serve", "--port", "0", "--cert", text, "--key", text], 2, /--cert and --key: /],
    [["serve", "--port", new URL(server.address).port], 1, /already in use/],
    [["serve", "--port", "0", "--data-dir", newer], 1, /server\.sqlite: .*newer version/],
    [["bot", "--join", "CCCCCCCC"], 2, /--join: must be a room's link/],
    [["bot", "--join", link, "--mode", "fruit"], 2, /--mode: not with --join/],
    [["bot", "--join", link, "--name", "a\nb"], 2, /--name: must be one line/],
    [["bot", "--join", link], 1, /no room has that code/],
  ] as const;
  await Promise.all(cases.map(async ([args, wanted, cause]) => {
    await using command = launch([...WINDFALL, "--data-dir", folder.path, ...args]);
    const { status, lines, errors } = await command.ended;
    assert.match(errors.join("\n"), cause);
    assert.deepEqual([status, lines, errors.length], [wanted, [], 1], errors[0]);
  }));
});
