/** What the strongest bot's answer to one question costs in each mode. */
import { gameOf } from "../scripts/bot_games.ts";
import type { Question, Thinker } from "../src/bots/question.ts";
import { selfPlay } from "../src/bots/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import { thinkNow } from "../src/bots/think.ts";

for (const mode of ["classic", "fruit", "box", "can", "orchard", "marathon"]) {
  const questions: Question[] = [];
  const think: Thinker = (question) => {
    questions.push(question);
    return thinkNow(question);
  };
  selfPlay(gameOf(mode, {}, 1), { strengths: [STRONGEST], pieces: 60, think });
  let next = 0;
  Deno.bench(`one plan in ${mode}`, () => void thinkNow(questions[next++ % questions.length]));
}
