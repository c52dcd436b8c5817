/** The mode picker. It follows from the list of modes, and names none. */
import { defaultOptions, type Mode, type Options } from "../../modes/mode.ts";
import { chooseOptions } from "../../record/choice.ts";
import { withoutGravity } from "../../record/game.ts";
import { formatCount } from "../../text/notation.ts";
import type { MedalTrack } from "../../view/screens/medals.ts";
import { drawModeCard, modeCardLayout } from "../../view/screens/mode_card.ts";
import { formatMerit } from "../../view/screens/score_table.ts";
import type { Show } from "../../view/show.ts";
import { readVariant, variantOf } from "../history.ts";
import { guideFrames } from "../menus/guide_frames.ts";
import type { Item } from "../menus/list_control.ts";
import { MENU_MODES, modeRow } from "../menus/mode_list.ts";
import { type Choosing, nextChoice, optionRows } from "../menus/option_rows.ts";
import { CHANGE, CHOOSE, type Hint, pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import { medalTrack } from "../progress/medals.ts";
import { carriedOn, endlessSoFar, isEndless } from "../rounds/endless.ts";
import { rivalsAmong } from "../rounds/entry.ts";
import { continueGame } from "../rounds/rematch.ts";
import { atSpeed, type Choice, newSetup } from "../rounds/setup.ts";
import type { Screen, Shell } from "../screen.ts";
import { SEAT_CHOICES } from "../settings/settings.ts";
import { customRulesRows } from "./custom_rules.ts";
import { guideScreen } from "./guide.ts";
import { botSpeedRows, playSeated, seatRow, seatsFor, seatsScreen } from "./seats.ts";

const PRACTICE = ["off", "on", "weightless"] as const;

/** What has been chosen on one mode's card. */
interface Chosen extends Choosing {
  practice: typeof PRACTICE[number];
}

/** Those of the mode's latest stored game. */
function lastOptions({ host }: Shell, mode: Mode): Options {
  try {
    return chooseOptions(mode, host.history.variants(mode).map(readVariant).find(({ daily }) => !daily)?.options ?? {});
  } catch {
    return defaultOptions(mode); // It was stored by a later version, with options that this one lacks.
  }
}

function isVersus({ mode, options }: Chosen): boolean {
  return mode.rules(options).versus ?? false;
}

function play(shell: Shell, chosen: Chosen): void {
  if (isVersus(chosen)) return playSeated(shell, chosen, "versus");
  const { game, details } = newSetup(shell, chosen), practice = chosen.practice !== "off";
  if (!practice && isEndless(shell, chosen)) return shell.play(carriedOn(shell, shell.host.history, chosen));
  shell.play({
    game: chosen.practice === "weightless" ? withoutGravity(game) : game,
    details: { ...details, practice },
  });
  if (practice) shell.notify(shell.say("modes-practice.notice"));
}

/** The best game under these options, or in versus how it has gone against the first rival. */
function recordOf(shell: Shell, chosen: Chosen): { label: string; value?: string } {
  const { say, host: { history }, settings: { bots } } = shell,
    { mode } = chosen,
    variant = variantOf(mode, chosen.options, shell.givenSeed);
  if (isEndless(shell, chosen)) {
    return { label: say("modes-so-far"), value: formatCount(say, endlessSoFar(history, mode.id, variant).score) };
  }
  if (!isVersus(chosen)) {
    const [best] = history.top(mode, variant);
    return { label: say("best"), value: best && `${formatMerit(say, mode, best)}  ${best.name}`.trim() };
  }
  const rival = rivalsAmong(seatsFor(shell, "versus").map((seat) => atSpeed(seat, bots.speed)))[0]?.rival;
  const { wins = 0, losses = 0 } = history.rivals(mode, variant).find((tally) => tally.rival === rival) ?? {};
  const value = say("rival-tally", { wins: formatCount(say, wins), losses: formatCount(say, losses) });
  return { label: rival ? say("rival-against", { rival: say(`rival-${rival}`) }) : say("rivals"), value };
}

/** Two seats are set on the card itself. */
function duelRows(shell: Shell): Item[] {
  const seats = shell.settings.seats.versus, choices = SEAT_CHOICES.filter((choice) => choice !== "gamepad");
  return seats.length > 2 ? [] : ["modes-left-player", "modes-right-player"].map((key, seat) => {
    const row = seatRow(shell, "versus", seat, choices);
    return { ...row, label: shell.say(key), value: seats[seat] === "keys" ? shell.say("seat-person") : row.value };
  });
}

function rowsOf(shell: Shell, chosen: Chosen): Item[] {
  const { say } = shell, { mode } = chosen, versus = isVersus(chosen), contest = versus ? "versus" : "race";
  const start = (): void => play(shell, chosen), saved = shell.host.history.lastUnfinished(mode);
  const opens = (id: string, screen: () => Screen): Item => {
    return { id, label: say(id), doesKey: "does-open", choose: () => shell.open(screen()) };
  };
  const resume: Item = {
    id: "continue",
    label: say("modes-continue"),
    doesKey: "does-continue",
    choose: () => continueGame(shell, saved!.id),
  };
  const practice: Item = {
    id: "practice",
    label: say("modes-practice"),
    value: say(`modes-practice.${chosen.practice}`),
    adjust: (by) => chosen.practice = nextChoice(PRACTICE, chosen.practice, by),
  };
  const startSeated = (): void => playSeated(shell, chosen, contest);
  const seating = opens(versus ? "modes-players" : "modes-race", () => seatsScreen(shell, mode, contest, startSeated));
  const options = [...optionRows(say, chosen), ...customRulesRows(shell, chosen)];
  const players = { ...seating, value: String(shell.settings.seats.versus.length) }, duel = duelRows(shell);
  const race = mode.rules(chosen.options).forgiving ? [] : [seating];
  return [
    { id: "play", isButton: true, label: say("modes-play", { mode: say(`mode-${mode.id}`) }) },
    ...saved && !isEndless(shell, chosen) ? [resume] : [],
    opens("modes-guide", () => guideScreen(shell, mode, start)),
    ...versus ? [...duel, ...botSpeedRows(shell, "versus"), players, ...options] : [...options, ...race, practice],
  ].map((row) => ({ choose: start, ...row }));
}

/** `launched` is what the command line chose, if anything. */
export function modesScreen(shell: Shell, launched?: Choice): Screen {
  // A touch screen has room for one pair of thumbs, so the usual two people at one keyboard become one and a bot.
  if (shell.byTouch && shell.settings.seats.versus.every((seat) => seat === "keys")) {
    shell.change("seats", { versus: ["keys", "bot2"] });
  }
  const cards = MENU_MODES.map((mode): Chosen => {
    return { mode, options: mode === launched?.mode ? launched.options : lastOptions(shell, mode), practice: "off" };
  });
  let picture: Show, record: ReturnType<typeof recordOf>, medals: MedalTrack;

  const panes = createPanes(shell, {
    subjects: () => cards.map((chosen) => ({ ...modeRow(shell.say, chosen.mode), choose: () => play(shell, chosen) })),
    first: launched && MENU_MODES.indexOf(launched.mode),
    rowsOf(subject): Item[] {
      [picture] = guideFrames(shell.say, MENU_MODES[subject], shell.settings.look);
      record = recordOf(shell, cards[subject]);
      medals = medalTrack(shell.say, shell.host.history, MENU_MODES[subject]);
      return rowsOf(shell, cards[subject]);
    },
    layoutOf: (card) => modeCardLayout(shell.sheet, card).list,
  });

  function hints(): Hint[] {
    if (!panes.inDetails()) return [CHOOSE, ["does-options", "right"], ["does-play", "confirm"]];
    const { adjust, doesKey = "does-play" } = panes.details.rows[panes.details.selected];
    return [CHOOSE, ...adjust ? [CHANGE] : [], [doesKey, "confirm"]];
  }

  return pageScreen(shell, {
    enter: panes.refresh,
    handle: panes.handle,
    hints,
    draw(canvas): void {
      panes.draw(canvas, shell.say("modes-title"));
      drawModeCard(canvas, panes.card(), picture, record, medals);
    },
  });
}
