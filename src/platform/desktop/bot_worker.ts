/** The thread in which bots think. It answers each question with a plan, in the order asked. */
import type { Plan, Question } from "../../bots/question.ts";
import { thinkNow } from "../../bots/think.ts";
import { connect } from "./workers/connect.ts";

const game = connect<Question, Plan | undefined>((question) => game.post(thinkNow(question).plan));
