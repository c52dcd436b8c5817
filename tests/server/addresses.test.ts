import assert from "node:assert/strict";
import { isLoopback, likeliestLocal, originOf } from "../../src/platform/network/addresses.ts";
import { senderAt } from "../../src/platform/server/requests.ts";

Deno.test("a home network's address is offered before a container bridge's", () => {
  assert.equal(likeliestLocal(["172.17.0.1", "100.64.0.2", "192.168.1.5"]), "192.168.1.5");
  assert.equal(likeliestLocal(["203.0.113.9"]), "203.0.113.9");
  assert.equal(likeliestLocal([]), undefined);
});

Deno.test("a sender is the same however its address is written", () => {
  assert.equal(senderAt("::ffff:192.0.2.1"), "192.0.2.1");
  assert.equal(senderAt("2001:DB8:0:1:aaaa::1"), senderAt("2001:db8:0:1::2"));
  assert.notEqual(senderAt("2001:db8:0:1::2"), senderAt("2001:db8:0:2::2"));
  assert.deepEqual(["::1", "::ffff:127.0.0.1", "192.0.2.1", "<b>"].map(senderAt).map(isLoopback), [
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("an IPv6 address is in brackets in a link", () => {
  assert.equal(originOf("::1", 80, false), "http://[::1]:80");
});
