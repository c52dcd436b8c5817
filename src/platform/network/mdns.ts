/** Multicast DNS, by which servers on the local network say what rooms they have. */
import type { EventEmitter } from "node:events";
import { Bonjour, type ServiceConfig } from "bonjour-service";
import { EVERY_ADDRESS } from "./addresses.ts";

export const SERVICE_TYPE = "windfall";

/** Speaks on the network in which this machine is at `address`. */
export function openMdns(address: string, onFault: (fault: Error) => void): Bonjour {
  const bonjour = new Bonjour({ interface: address, bind: EVERY_ADDRESS } as Partial<ServiceConfig>, onFault);
  // The library leaves a failure to bind uncaught.
  (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on("error", onFault);
  return bonjour;
}
