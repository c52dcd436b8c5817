/** Pretend machines on a private network: Linux network namespaces, which need no root and reach nothing else. */
import { execFileSync } from "node:child_process";
import { launch } from "./server.ts";

export const ADDRESSES = ["192.168.77.1", "192.168.77.2"];

/** The namespace lasts as long as this process. */
async function holdNamespace(unshare: string[]) {
  const holder = launch([...unshare, "--net", "sh", "-c", "ip link set lo up && echo up && exec cat"]);
  await holder.firstLine();
  const pid = String(holder.child.pid);
  /** Put before a command, to run it on this machine. */
  const enter = ["nsenter", "--target", pid, "--user", "--net", "--preserve-credentials"];
  const ip = (words: string) => execFileSync(enter[0], [...enter.slice(1), "ip", ...words.split(" ")]);
  return { pid, enter, ip, [Symbol.asyncDispose]: holder[Symbol.asyncDispose] };
}

export function loneMachine() {
  return holdNamespace(["unshare", "--user", "--map-root-user"]);
}

export async function twoMachines() {
  const first = await loneMachine(), second = await holdNamespace([...first.enter, "unshare"]);
  first.ip(`link add lan type veth peer name lan netns ${second.pid}`);
  [first, second].forEach((machine, i) => {
    machine.ip(`address add ${ADDRESSES[i]}/24 dev lan`);
    // An IPv6 address would arrive a second or two later, and Chromium drops its requests when addresses change.
    machine.ip("link set lan addrgenmode none");
    machine.ip("link set lan up");
  });
  return {
    first,
    second,
    async [Symbol.asyncDispose]() {
      await second[Symbol.asyncDispose]();
      await first[Symbol.asyncDispose]();
    },
  };
}
