/** Whole rooms on a pretend wire, with delays, stalls, drops, skewed clocks, and people coming and going. */
import assert from "node:assert/strict";
import { MODES } from "../../src/modes/list.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import type { ChoiceOption } from "../../src/modes/mode.ts";
import type { Visit } from "../../src/net/client/api.ts";
import type { GameChoice } from "../../src/net/lobby.ts";
import type { RefusalId } from "../../src/net/refusal.ts";
import { AIMS } from "../../src/sim/actions.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { below, createRandom, pick, type Random, roll } from "../../src/sim/random.ts";
import { assertAllAgree } from "../../tests/support/agreement.ts";
import { botOf, type PretendRoom, pretendRoom, type Visitor } from "../../tests/support/pretend_room.ts";
import type { Part } from "./part.ts";

const RULE_SETS = (VERSUS.options.rules as ChoiceOption).choices;
const RACES = MODES.filter((mode) => mode !== VERSUS);
const MOST_VISITORS = 24;
/** What may befall an honest client whose line is never down for long. */
const HARMLESS: readonly RefusalId[] = ["left", "removed", "serverClosing"];

interface Person extends Visitor {
  /** How long its line has been cut or stalled in all. A wild clock or a foul counts as for ever. */
  troubleMs: number;
}

/** Seeds go round versus's rule sets, and after each lap one goes round the races. */
function choiceFor(seed: number, random: Random): GameChoice {
  const seats = pick(random, [2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 2 + below(random, 7)]), level = pick(random, [1, 1, 8]);
  const lap = RULE_SETS.length + 1, rules = RULE_SETS[seed % lap];
  if (rules === undefined) return { mode: RACES[Math.floor(seed / lap) % RACES.length].id, options: { level }, seats };
  return { mode: "versus", options: { rules, level, rounds: pick(random, [1, 1, 1, 2]), size: 3 }, seats };
}

/** Plays well for a while, and then holds and mashes keys until it is out. */
function tiringPlayer(random: Random): Visit["sourceFor"] {
  return (game, seat) => {
    const bot = botOf(3)(game, seat), keys = createRandom(game.seed, 200 + seat);
    const actions = [...game.rules.actions, "hard", "hard", "charge", ...game.rules.versus ? AIMS : []] as const;
    const tiredMs = below(random, game.rules.versus ? 24_000 : 5000);
    let nextMs = tiredMs;
    return {
      wakeMs: (match) => match.ms < tiredMs ? Math.min(tiredMs, bot.wakeMs(match)) : nextMs,
      inputs(match) {
        const ms = match.ms + 1;
        if (ms < nextMs) return ms < tiredMs ? bot.inputs(match) : [];
        nextMs = ms + 1 + below(keys, 100);
        return [{ ms, seat, action: pick(keys, actions), down: roll(keys) < 0.5 }];
      },
    };
  };
}

function arrive({ join }: PretendRoom, random: Random, plays: boolean): Person {
  const wild = roll(random) < 0.05;
  const visitor = join({
    plays,
    pingMs: pick(random, [2, 20, 80, 200, 400]),
    jitterMs: pick(random, [0, 10, 60]),
    zeroMs: roll(random) * 1e9,
    rate: 1 + (roll(random) - 0.5) * (wild ? 1 : 0.004),
    handling: { ...DEFAULT_HANDLING, das: below(random, 200), arr: below(random, 40), initialTurn: roll(random) < 0.5 },
    sourceFor: tiringPlayer(random),
  });
  return { ...visitor, troubleMs: wild ? Infinity : 0 };
}

/** Its next frame is from the future, so that its board is seized and then handed back. */
function rush(person: Person): void {
  person.troubleMs = Infinity;
  person.line.tamper = (text) => {
    if (text.includes('"until"')) person.line.tamper = undefined;
    return text.replace(/"until":\d+/, '"until":9000000');
  };
}

function befall(person: Person, random: Random): void {
  const { client, line } = person, chance = roll(random);
  const ms = below(random, pick(random, [300, 300, 3000, 3000, 12_000, 60_000]));
  if (chance < 0.6) person.troubleMs += ms + 2000;
  if (chance < 0.3) line.stall(ms);
  else if (chance < 0.6) line.cut(ms, chance < 0.45 ? "quietly" : undefined);
  else if (chance < 0.66) client.leave();
  else if (chance < 0.72) client.remove(1 + below(random, 6));
  else if (chance < 0.8) client.addBot(1 + below(random, 2));
  else if (chance < 0.85) client.play(roll(random) < 0.5);
  else if (chance < 0.93) rush(person);
  else client.say("nice");
}

/** A second or so of the room's life. People keep it full and ready, so that it gets somewhere. */
function liveOn(pretend: PretendRoom, people: Person[], random: Random): void {
  const here = people.filter(({ client }) => client.line.kind !== "closed");
  const { seats, players, state } = pretend.room.summary();
  const hosted = here.some(({ client: { lobby, me } }) => lobby?.members.find(({ id }) => id === me)?.plays ?? true);
  if (!hosted || (state === "waiting" && players.length < seats)) people.push(arrive(pretend, random, true));
  else if (people.length < MOST_VISITORS && roll(random) < 0.02) {
    people.push(arrive(pretend, random, roll(random) < 0.5));
  }
  if (here.length > 0 && roll(random) < 0.15) befall(pick(random, here), random);
  for (const { client } of here) {
    const me = client.lobby?.members.find(({ id }) => id === client.me);
    if (me && !me.ready) client.ready(true);
    if (me?.host && state === "playing" && roll(random) < 0.1) client.endRound();
  }
  pretend.network.run(below(random, 2000));
}

function killServer(pretend: PretendRoom, people: readonly Person[], random: Random): string {
  const downMs = below(random, 4000), word = pretend.room.isInRound ? "rebuilt in a round" : "rebuilt between rounds";
  for (const person of people) person.troubleMs += downMs + 2000;
  pretend.rebuild(downMs);
  return word;
}

function assertTreatedWell({ stored }: PretendRoom, { client, refusals, rounds, troubleMs }: Person): void {
  const ending = client.line.kind === "closed" ? client.line.refusal.id : undefined;
  const ids = [...refusals.map(({ id }) => id), ending];
  assert.ok(!ids.includes("badKeys") && !ids.includes("badMessage"), `an honest client was refused: ${ids}`);
  if (troubleMs > 20_000) return;
  assert.ok(!ids.some((id) => id?.startsWith("clock") || id === "garbageIgnored"), `overruled unfairly: ${ids}`);
  // A line that is down just as it first dials, or as the server stops, cannot be told why.
  assert.ok(ending && (HARMLESS.includes(ending) || troubleMs > 0), `ended with ${ending}`);
  if (ending !== "serverClosing" || troubleMs > 0 || rounds.length === 0) return;
  assert.equal(rounds.length, stored.length - rounds[0].number + 1, "missed a round's result");
}

export const PART: Part<number> = {
  /** Each has at least one round. */
  cases: (games) => Math.ceil(games / 100),
  draw: (seed) => seed,
  check(seed) {
    const random = createRandom(seed, 0), choice = choiceFor(seed, random), journalled = roll(random) < 0.25;
    const pretend = pretendRoom(choice, seed, {}, { journalled });
    const { network, stored, log } = pretend, people: Person[] = [], rebuilds: string[] = [];
    const started = (): number => log.filter(({ kind }) => kind === "roundStarted").length;
    const wanted = pick(random, [1, 1, 1, 1, 1, 2]);
    while (!pretend.room.over) {
      if (journalled && roll(random) < 0.1) rebuilds.push(killServer(pretend, people, random));
      if (started() >= wanted) pretend.room.drain(network.nowMs);
      if (!pretend.room.over) liveOn(pretend, people, random);
      assert.ok(network.nowMs < 1_200_000, "the room is stuck");
    }
    network.run(100_000);
    assert.equal(stored.length, started());
    assertAllAgree(pretend, people);
    for (const person of people) assertTreatedWell(pretend, person);
    return rebuilds.concat(log.flatMap((event) => {
      if (event.kind === "overruled" || event.kind === "left") return [event.reason];
      if (event.kind !== "roundEnded") return event.kind === "resumed" ? [event.kind] : [];
      const garbage = (["arrived", "crossed"] as const).filter((count) => event.garbage[count] > 0);
      return ["round", `${choice.options.rules ?? "race"} round`, ...garbage.map((count) => `garbage ${count}`)];
    }));
  },
};
