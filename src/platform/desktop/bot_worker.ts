/** The thread in which bots think. It answers each question with a plan, in the order asked. */
import type { Plan, Question } from "../../bots/question.ts";
import { thinkNow } from "../../bots/think.ts";

// Deno's worker types would clash with those of the window wherever both are checked together.
const scope = self as unknown as { onmessage(event: MessageEvent<Question>): void; postMessage(plan?: Plan): void };

scope.onmessage = ({ data }) => scope.postMessage(thinkNow(data).plan);
