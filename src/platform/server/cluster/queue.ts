import type { Reservation } from "../../../net/leaderboard.ts";
import { ASKING_MS, type Queue, type Waiting } from "../queue.ts";
import type { Redis } from "./redis.ts";

/** On each side of a seeker, by rating. */
const NEAREST = 8;

export function queueInRedis(redis: Redis): Queue {
  return {
    async ask(line, seeker): Promise<Reservation | Waiting[]> {
      const asked = [line, seeker.player, seeker.rating, JSON.stringify(seeker), ASKING_MS, NEAREST];
      const answer = await redis.run<string | [string, number][]>("askQueue", ...asked);
      if (typeof answer === "string") return JSON.parse(answer);
      return answer.map(([other, waitedMs]) => ({ ...JSON.parse(other), waitedMs }));
    },
    async seat(line, seats): Promise<boolean> {
      const pairs = [...seats].flatMap(([player, seat]) => [player, JSON.stringify(seat)]);
      return await redis.run("seatFromQueue", line, ASKING_MS, ...pairs) === 1;
    },
    leave: (line, player) => redis.run("leaveQueue", line, player),
  };
}
