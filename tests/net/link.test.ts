import assert from "node:assert/strict";
import { newCode, readAddress, readCode, readLink, socketUrl, spokenCode, writeLink } from "../../src/net/link.ts";
import { below, createRandom } from "../../src/sim/random.ts";

Deno.test("a code is one of over 2^33, and is read back as spoken and in any letter case", () => {
  const random = createRandom(1, 0);
  let choices = 1;
  newCode((count) => (choices *= count, 0));
  assert.ok(choices > 2 ** 33);
  for (let i = 0; i < 100; i++) {
    const code = newCode((count) => below(random, count));
    assert.equal(readCode(` ${spokenCode(code).toLowerCase()}\n`), code);
  }
  for (const text of ["", "CFHJKL2", "CFHJKL234", "CFHJKL2O", "../../ab"]) assert.equal(readCode(text), undefined);
});

Deno.test("a link is read as typed or pasted, and keeps a proxy's path", () => {
  const link = { address: "https://games.example/Windfall", code: "CFHJKL23" };
  assert.deepEqual(readLink(writeLink(link)), link);
  assert.deepEqual(readLink(" HTTPS://Games.Example/Windfall/R/cfhj-kl23/?from=chat#top\n"), link);
  assert.deepEqual(readLink("127.0.0.1:7447/r/cfhjkl23"), { ...link, address: "http://127.0.0.1:7447" });
  assert.equal(socketUrl(link), "wss://games.example/Windfall/api/rooms/CFHJKL23/socket");
  assert.equal(readAddress("[::1]:7447/"), "http://[::1]:7447");
  for (const text of ["", "CFHJKL23", "http://r/CFHJKL23", "file:///r/CFHJKL23", "http://a/r/nope", "a b/r/CFHJKL23"]) {
    assert.equal(readLink(text), undefined, text);
  }
});
