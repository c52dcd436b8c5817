/**
 * A played buffer's samples are freed only when its small JavaScript wrapper is collected. V8 cannot see their size,
 * so left alone it lets many megabytes of them pile up.
 */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** The function that it answers with collects this thread's young objects, and stops no other thread. */
export function createSweeper(): () => void {
  setFlagsFromString("--expose-gc");
  const collect: (options: { type: "minor" }) => void = runInNewContext("gc");
  return () => collect({ type: "minor" });
}
