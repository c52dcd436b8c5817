import { createPrivateKey, X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import { ENDING_SIGNALS } from "../platform/desktop/signals.ts";
import { isEveryAddress, LOOPBACK } from "../platform/network/addresses.ts";
import type { PeerAddress } from "../platform/server/cluster/peers.ts";
import { limitsWith } from "../platform/server/limits.ts";
import type { Endpoint } from "../platform/server/listener.ts";
import { type Log, openLog } from "../platform/server/log.ts";
import { type Server, type ServerPlan, startServer, USUAL_PORT } from "../platform/server/server.ts";
import { BadInput, refusal, wholeNumber, within } from "../record/bad_input.ts";
import { decodeText } from "../record/decode.ts";
import { type Arguments, readFlag, typedValue } from "./arguments.ts";
import { readSeedFlag } from "./game_flags.ts";
import { print } from "./print.ts";
import { opened, openServerDatabase, readStoreUrl } from "./server_stores.ts";
import { readUserFile } from "./user_files.ts";

type Flags = Arguments["flags"];

const LARGEST_LIMIT = 2 ** 31 - 1;
const PEM_BYTES = 1024 * 1024;
/** A launcher passes on the very signal that the terminal also sends. */
const SAME_SIGNAL_MS = 500;

function readIp(text: string): string {
  if (isIP(text)) return text;
  throw new BadInput(refusal("an IP address, such as 127.0.0.1", text));
}

async function readTls(flags: Flags): Promise<Endpoint["tls"]> {
  const paths = [readFlag(flags, "cert", String), readFlag(flags, "key", String)].filter((path) => path !== undefined);
  if (paths.length === 0) return undefined;
  if (paths.length === 1) throw new BadInput("--cert and --key: each needs the other");
  const [cert, key] = await Promise.all(paths.map(async (path) => decodeText(await readUserFile(path, PEM_BYTES))));
  try {
    if (new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))) return { cert, key };
  } catch (error) {
    throw new BadInput(`--cert and --key: must be a certificate and its key, as PEM: ${(error as Error).message}`);
  }
  throw new BadInput("--key: is not this certificate's");
}

async function readEndpoint(flags: Flags): Promise<Endpoint> {
  return {
    host: readFlag(flags, "host", (text) => text === "localhost" ? LOOPBACK : readIp(text)) ?? LOOPBACK,
    port: readFlag(flags, "port", (text) => wholeNumber(typedValue(text), 0, 65535)) ?? USUAL_PORT,
    proxies: within("--proxy", () => (flags.proxy ?? []).map(readIp)),
    tls: await readTls(flags),
  };
}

function readPeer(text: string): PeerAddress {
  const [, host = "", port] = text.match(/^\[?(.*?)\]?:(\d+)$/) ?? [];
  if (isIP(host) && !isEveryAddress(host)) return { host, port: wholeNumber(Number(port), 0, 65535) };
  throw new BadInput(refusal("an address that the other nodes can reach and a port, such as 10.0.0.5:7448", text));
}

function readCluster(args: Arguments): ServerPlan["joinCluster"] {
  const url = readStoreUrl(args, "cluster"), peer = readFlag(args.flags, "peer", readPeer);
  if (peer && !url) throw new BadInput("--peer: needs --cluster");
  if (!url) return undefined;
  if (!readStoreUrl(args, "database")) throw new BadInput("--cluster: needs --database, for the nodes to share");
  return async (keeper, log) => {
    const { joinCluster } = await import("../platform/server/cluster/cluster.ts");
    return opened("--cluster", () => joinCluster(url, peer, keeper, log));
  };
}

/** The first signal lets the rounds in play finish, and a second does not wait for them. */
function untilStopped(server: Server, log: Log): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  let firstMs: number | undefined;
  // Listening for SIGHUP would undo `nohup`.
  for (const signal of ENDING_SIGNALS.filter((name) => name !== "SIGHUP")) {
    Deno.addSignalListener(signal, () => {
      if (firstMs !== undefined) return performance.now() - firstMs > SAME_SIGNAL_MS ? resolve() : undefined;
      firstMs = performance.now();
      log("stopping", { signal });
      server.drain().then(resolve);
    });
  }
  return promise;
}

export async function main(args: Arguments): Promise<void> {
  const { flags } = args, endpoint = await readEndpoint(flags), seed = readSeedFlag(args);
  const limits = limitsWith((name) => readFlag(flags, name, (text) => wholeNumber(typedValue(text), 1, LARGEST_LIMIT)));
  const joinCluster = readCluster(args), database = await openServerDatabase(args);
  const { log, flush } = openLog(Deno.stdout.writable);
  const server = await startServer(endpoint, { limits, database, log, seed, joinCluster });
  const stopped = untilStopped(server, log);
  print(server.address);
  await stopped;
  await server.close().then(() => log("stopped")).finally(flush);
}
