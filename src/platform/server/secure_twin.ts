/**
 * A browser gives WebGPU only to a secure page, and a machine on a local network has no certificate to show it. So once
 * a browser asks, a server with none makes its own, and answers on a second port as well.
 */
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Endpoint } from "./listener.ts";
import { addressAskedFor } from "./requests.ts";

export interface SecureTwin {
  /** Starts it if need be. */
  addressFor(request: IncomingMessage): Promise<string>;
  /** For a request that came to the twin: the address for links, which the game's own window can use too. */
  plainAddress(request: IncomingMessage): string | undefined;
}

/** Its key is never stored, so a browser warns again after each start. */
async function ownCertificate(address: string): Promise<Endpoint["tls"]> {
  const { generate } = await import("selfsigned");
  const { cert, private: key } = await generate([{ name: "commonName", value: "Windfall" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames: [{ type: 7, ip: address }] },
    ],
  });
  return { cert, key };
}

function askedForAt(request: IncomingMessage, scheme: string, port: number): string {
  return `${scheme}://${new URL(addressAskedFor(request)).hostname}:${port}`;
}

export function createSecureTwin(
  plain: Endpoint,
  address: string,
  open: (where: Endpoint) => Promise<AddressInfo>,
): SecureTwin {
  let port: Promise<number> | undefined;

  async function start(): Promise<number> {
    const tls = await ownCertificate(address);
    // The next port first, as that is one that a firewall can be opened for.
    return (await open({ ...plain, port: plain.port + 1, tls }).catch(() => open({ ...plain, port: 0, tls }))).port;
  }

  return {
    addressFor: async (request) => askedForAt(request, "https", await (port ??= start())),
    plainAddress: (request) => "encrypted" in request.socket ? askedForAt(request, "http", plain.port) : undefined,
  };
}
