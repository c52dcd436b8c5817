/** The opener trainer: one try after another, each with a card at its end. */
import { dealOpener, type OpenerDeal } from "../../../training/deal.ts";
import { type Built, judgeOpener } from "../../../training/opener_judge.ts";
import type { Opener } from "../../../training/openers.ts";
import { drawGame } from "../../../view/game.ts";
import { type Show, stacksOnly } from "../../../view/show.ts";
import { cardScreen } from "../../menus/card.ts";
import type { Item } from "../../menus/list_control.ts";
import { clockPlugin } from "../../rounds/plugins/clock.ts";
import { lastLookPlugin } from "../../rounds/plugins/last_look.ts";
import { keysOf, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { outlinesPlugin } from "../../training/outlines_plugin.ts";
import { addToRecord, countOf, NO_TRIES, percentOf, RECORD_OF, storedRecord, withTry } from "../../training/records.ts";
import { createTrainingRound } from "../../training/training_round.ts";
import { playScreen } from "../play.ts";
import { fromCard, trainingPauseScreen } from "./pause.ts";

/** What lasts from one try to the next. */
interface Visit {
  readonly opener: Opener;
  hasOutlines: boolean;
  streak: number;
  deals: number;
}

function newDeal(shell: Shell, visit: Visit): OpenerDeal {
  return dealOpener(visit.opener, ((shell.givenSeed ?? shell.newSeed()) + visit.deals++) % Number.MAX_SAFE_INTEGER);
}

function whyMissed({ say }: Shell, { strayed, spinOwed }: Built): string {
  if (strayed) return say("opener-strayed", { shape: strayed });
  return say("opener-no-spin", { spin: say("spin-full", { shape: "T", multiple: say(`clear-${spinOwed}`) }) });
}

function tryScreen(shell: Shell, visit: Visit, deal: OpenerDeal): Screen {
  const { say, host: { history, sound } } = shell, { id } = visit.opener, judge = judgeOpener(deal);
  const local = createTrainingRound(shell, deal.game, judge), { timeline } = local.session;
  const round = { ...local, shortcuts: ["hint", ...local.shortcuts] as const };
  const hasBegun = (): boolean => timeline.match.players[0].pieces > 0;
  const isBuilt = (): boolean => judge.statusOn(timeline) === "solved";
  let record = storedRecord(history, RECORD_OF.opener(id)), isCounted = false, wasHelped = false;

  function count(): void {
    if (isCounted || !hasBegun()) return;
    const tried = withTry(NO_TRIES, isBuilt());
    isCounted = true;
    visit.streak = isBuilt() ? visit.streak + 1 : 0;
    addToRecord(history, RECORD_OF.opener(id), tried, visit.streak);
    if (!wasHelped) addToRecord(history, RECORD_OF.memory(id), tried);
    record = withTry(record, isBuilt());
  }

  /** A try that is given up for another is a miss. */
  function retry(next: OpenerDeal): void {
    count();
    shell.replace(tryScreen(shell, visit, next));
  }

  const sameBag: Item = { label: say("opener-same-bag"), choose: () => retry(deal) };
  const newBag: Item = { label: say("opener-new-bag"), choose: () => retry(newDeal(shell, visit)) };
  const isFresh = (): boolean => !hasBegun() && !timeline.match.players[0].hold;
  const retries = (): Item[] => isBuilt() || isFresh() ? [newBag, sameBag] : [sameBag, newBag];
  const restart = (): void => retries()[0].choose!();
  const outlinesLabel = (): string => say(visit.hasOutlines ? "opener-hide-outlines" : "opener-show-outlines");

  function toggleOutlines(): void {
    visit.hasOutlines = !visit.hasOutlines;
    shell.redraw();
  }

  function pause(): void {
    const rows = (): Item[] => [...retries(), { label: outlinesLabel(), choose: toggleOutlines }];
    if (!round.isOver()) shell.open(trainingPauseScreen(shell, round, rows, restart));
  }

  function endScreen(): Screen {
    const leave = fromCard(shell, () => shell.back());
    const switchOutlines = (): void => (toggleOutlines(), restart());
    const rows = [...retries(), { label: outlinesLabel(), choose: switchOutlines }];
    return cardScreen(shell, {
      title: say(isBuilt() ? "opener-built" : "opener-missed"),
      note: () =>
        isBuilt() ? say("opener-record", { count: countOf(say, record) }) : whyMissed(shell, timeline.seenBy(judge)),
      rows: [
        ...rows.map((row) => ({ ...row, choose: fromCard(shell, row.choose!) })),
        { label: say("training-leave"), choose: leave },
      ],
      back: leave,
      restart: fromCard(shell, restart),
      keys: () => keysOf(shell, round),
      drawUnder(canvas): void {
        const show = { ...roundShow(shell, round), recent: [] };
        drawGame(canvas, show);
        outlines.drawOver!(canvas, show);
      },
    });
  }

  function amend(show: Show): Show {
    const name = say(`opener-${id}`), { match } = round.isOver() ? stacksOnly(show) : show;
    const figures = [
      { label: say("opener-rate"), value: percentOf(say, record) },
      { label: say("opener-count"), value: countOf(say, record) },
      { label: say("drill-streak"), value: String(visit.streak) },
    ];
    const caption = {
      title: deal.mirrored ? say("opener-mirrored", { name }) : name,
      blurb: say(`opener-${id}.lesson`),
    };
    const [seat] = show.seats;
    const help = seat.help.map((line) =>
      line.does === say("control-hint") ? { ...line, does: say("opener-outlines") } : line
    );
    return { ...show, match, caption, seats: [{ ...seat, figures, help }] };
  }

  const outlines = outlinesPlugin(shell, round, judge, () => visit.hasOutlines);
  round.plugins.push(
    clockPlugin(shell, round),
    outlines,
    {
      advance(): void {
        // Turning the outlines off before the first piece is in time for a try from memory.
        wasHelped = visit.hasOutlines || (wasHelped && hasBegun());
        if (!round.isOver() || isCounted) return;
        count();
        sound.play({ name: isBuilt() ? "win" : "lose" });
      },
      amend,
      blur: pause,
      shortcuts: { pause, restart, hint: toggleOutlines },
    },
    lastLookPlugin(shell, round, endScreen),
  );
  return playScreen(shell, round);
}

export function openerScreen(shell: Shell, opener: Opener): Screen {
  const visit = { opener, hasOutlines: true, streak: 0, deals: 0 };
  return tryScreen(shell, visit, newDeal(shell, visit));
}
