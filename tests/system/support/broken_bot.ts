import { connect } from "../../../src/platform/desktop/workers/connect.ts";

connect(() => {
  throw new Error("out of its mind");
});
