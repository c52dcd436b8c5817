/** Kinds of IP address, and this machine's own. */
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

export const LOOPBACK = "127.0.0.1";
export const EVERY_ADDRESS = "0.0.0.0";

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

export function isEveryAddress(address: string): boolean {
  return ipaddr.parse(address).range() === "unspecified";
}

export function originOf(address: string, port: number, secure: boolean): string {
  return `${secure ? "https" : "http"}://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Likeliest first. Homes use the first, and containers' bridges the third. */
const LOCAL_NETWORKS = ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"].map(ipaddr.parseCIDR, ipaddr);

export function likeliestLocal(addresses: readonly string[]): string | undefined {
  return LOCAL_NETWORKS.flatMap((network) => addresses.filter((text) => ipaddr.parse(text).match(network)))[0];
}

/** Where others on the local network can reach this machine, if it is on one. */
export function localAddress(): string | undefined {
  const own = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return likeliestLocal(own.filter(({ family, internal }) => family === "IPv4" && !internal).map((one) => one.address));
}
