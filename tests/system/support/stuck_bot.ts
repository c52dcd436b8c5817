/** Blocks its thread at the first message. */
import { connect } from "../../../src/platform/desktop/workers/connect.ts";

connect(() => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20_000));
