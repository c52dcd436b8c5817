/** Who a request is from, by what address they know this server, and what they sent. */
import { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { BadInput } from "../../record/bad_input.ts";
import { Refused } from "./refused.ts";

/** One household has a whole IPv6 network, so its addresses count as one sender. */
export function senderAt(address = ""): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const ip = ipaddr.process(address);
  if (!(ip instanceof ipaddr.IPv6) || ip.range() === "loopback") return String(ip);
  return `${new ipaddr.IPv6([...ip.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

export function isAmong(proxies: readonly string[], address = ""): boolean {
  return ipaddr.isValid(address) &&
    proxies.some((proxy) => `${ipaddr.process(proxy)}` === `${ipaddr.process(address)}`);
}

function headerList({ headers }: IncomingMessage, name: string): string[] {
  return headers[name]?.toString().split(",").map((entry) => entry.trim()) ?? [];
}

/** Anyone can write X-Forwarded-For, so only what one of `proxies` added to it is believed. */
export function senderOf(request: IncomingMessage, proxies: readonly string[]): string {
  const hops = [...headerList(request, "x-forwarded-for"), request.socket.remoteAddress ?? ""];
  return senderAt(hops.findLast((hop) => !isAmong(proxies, hop)) ?? hops[0]);
}

/** These headers need no trust, as the answer goes only to whoever sent them. */
export function addressAskedFor(request: IncomingMessage): string {
  const [host = request.headers.host] = headerList(request, "x-forwarded-host");
  const secure = "encrypted" in request.socket || headerList(request, "x-forwarded-proto")[0] === "https";
  const url = host && URL.parse(`${secure ? "https" : "http"}://${host}`);
  if (!url) throw new BadInput("the Host header must name this server");
  return url.origin;
}

/** Not by Hono's `bodyLimit`, which under Deno fails on a request that does not give its length. */
export function bodyOf(request: IncomingMessage, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Refused("messageTooLarge", `the body is larger than the limit of ${mostBytes} bytes`));
    if (Number(request.headers["content-length"]) > mostBytes) return refuse();
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => (bytes += chunk.length) > mostBytes ? refuse() : chunks.push(chunk));
    request.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on("error", () => reject(new BadInput("the body was cut short")));
  });
}
