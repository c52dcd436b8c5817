/** Answers in capitals, unless it is told to fail. */
import { connect } from "../../../src/platform/desktop/workers/connect.ts";

const main = connect<string, string>((order) => {
  const fail = (): never => {
    throw new Error(order);
  };
  if (order === "throw") fail();
  else if (order === "throw later") setTimeout(fail);
  else if (order === "reject") Promise.resolve().then(fail);
  else main.post(order.toUpperCase());
});
