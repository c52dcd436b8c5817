/** A proxy between two ports on loopback, which delays what passes and can be cut. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export async function badLine(address: string, oneWayMs: number) {
  const sockets = new Set<Socket>();
  let downUntilMs = 0;

  function carry(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => setTimeout(() => to.writable && to.write(bytes), oneWayMs));
    from.on("error", () => {}).on("close", () => setTimeout(() => to.end(), oneWayMs));
  }

  function cut(ms: number): void {
    downUntilMs = performance.now() + ms;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  const proxy = createServer((client) => {
    if (performance.now() < downUntilMs) return client.destroy();
    const server = connect(Number(new URL(address).port), "127.0.0.1");
    carry(client, server);
    carry(server, client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut,
    [Symbol.dispose]() {
      proxy.close();
      cut(0);
    },
  };
}
