/** The replay viewer. */
import type { ReplayLink } from "../../net/link.ts";
import { formatTime } from "../../text/notation.ts";
import { inset } from "../../view/canvas.ts";
import { drawGame } from "../../view/game.ts";
import { drawTransport, replayPicture, timeAt } from "../../view/screens/transport.ts";
import type { Caption } from "../../view/show.ts";
import { isOnItsWay } from "../../view/solid/camera.ts";
import { keyMap, keysOutsideGames } from "../controls/bindings.ts";
import { keyOfLetter } from "../controls/key_labels.ts";
import type { Saved } from "../history.ts";
import { cardScreen } from "../menus/card.ts";
import { intentOf } from "../menus/list_control.ts";
import { type Hint, pageScreen } from "../menus/page.ts";
import { copyReplayLink, LINK_LETTER } from "../online/servers.ts";
import { easeCameras, steerView } from "../rounds/cameras.ts";
import { advancePlayback, changeSpeed, jumpTo, stepByPress } from "../rounds/playback.ts";
import { momentOf } from "../rounds/session.ts";
import { startViewing } from "../rounds/viewing.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";
import { copyMoment, editMoment } from "./editor/loading.ts";
import { faultReviewScreen } from "./fault_review.ts";
import { openReview } from "./review/entrance.ts";

const SKIP_MS = 5000;

interface Offer {
  readonly doesKey: string;
  act(): void;
}

interface Occasion {
  readonly lesson?: Caption;
  /** Where a server has the game too. */
  readonly link?: ReplayLink;
}

export function replayScreen(shell: Shell, saved: Saved, { lesson, link }: Occasion = {}): Screen {
  const { say, host } = shell, { rules } = saved.game, viewing = startViewing(shell, saved, lesson);
  const { playback, seats, faults, takeOver } = viewing, { timeline, endMs } = playback;
  /** Each has a letter. A gamepad has one button for them all, and a touch screen one for these and for taking over. */
  const extras: (Offer & { readonly letter: string })[] = [
    ...faults.length > 0
      ? [{ doesKey: "does-faults", letter: "F", act: () => shell.open(faultReviewScreen(shell, viewing)) }]
      : [],
    ...lesson || saved.game.puzzle
      ? []
      : [{ doesKey: "does-review", letter: "R", act: () => openReview(shell, saved, screen.draw, !saved.game.online) }],
    { doesKey: "does-edit", letter: "E", act: edit },
    ...link ? [{ doesKey: "does-copy-link", letter: LINK_LETTER, act: () => copyReplayLink(shell, link) }] : [],
  ];
  const sharingAButton = (): Offer[] =>
    shell.byTouch && takeOver ? [{ doesKey: "does-take-over", act: takeOver }, ...extras] : extras;

  /** With only one choice, there is nothing to ask. */
  function ask(titleKey: string, choices: readonly { label: string; act(): void }[]): void {
    if (choices.length === 1) return choices[0].act();
    const rows = choices.map(({ label, act }) => ({
      label,
      choose(): void {
        shell.back();
        act();
      },
    }));
    const keys = () => keysOutsideGames(host, shell.settings.keys), note = () => formatTime(say, timeline.match.ms, 1);
    shell.open(cardScreen(shell, { title: say(titleKey), note, rows, keys, drawUnder: screen.draw }));
  }

  function edit(): void {
    const editSeat = (seat: number) => (): void => editMoment(shell, saved.game, timeline.match, seat);
    ask("replay-whose", seats.map(({ name }, seat) => ({ label: name, act: editSeat(seat) })));
  }

  function offerMore(): void {
    ask("does-more", sharingAButton().map(({ doesKey, act }) => ({ label: say(doesKey), act })));
  }

  function furtherHints(): Hint[] {
    const own: Hint[] = takeOver && !shell.byTouch ? [["does-take-over", "switch"]] : [], offers = sharingAButton();
    if (!shell.byTouch && !shell.byPad) {
      return [...own, ...extras.map(({ doesKey, letter }): Hint => [doesKey, { code: keyOfLetter(host, letter) }])];
    }
    return [...own, [offers.length > 1 ? "does-more" : offers[0].doesKey, "erase"]];
  }

  function togglePause(): void {
    if (playback.paused && timeline.match.ms === endMs) jumpTo(playback, 0);
    playback.paused = !playback.paused;
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event), scrubbed = timeAt(shell.sheet, event, endMs);
    const extra = event.kind === "press" && extras.find(({ letter }) => keyOfLetter(host, letter) === event.code);
    if (scrubbed !== undefined) jumpTo(playback, scrubbed);
    else if (event.kind === "blur") playback.paused = true;
    else if (intent === "confirm" || (event.kind === "press" && event.code === "Space")) togglePause();
    else if (intent === "switch" && takeOver) takeOver();
    else if (intent === "erase" && (shell.byTouch || shell.byPad)) offerMore();
    else if (event.kind === "copy") {
      copyMoment(
        shell,
        saved.game,
        timeline.match,
        Math.max(0, seats.findIndex(({ large }) => large)),
      );
    } else if (extra) extra.act();
    else if (intent === "up" || intent === "down") changeSpeed(playback, intent === "up" ? 1 : -1);
    else if (intent === "left" || intent === "right") {
      const by = intent === "left" ? -1 : 1;
      if (playback.paused) stepByPress(playback, by);
      else jumpTo(playback, timeline.match.ms + by * SKIP_MS);
    } else {
      const devices = seats.map((_, seat) => seat === 0 || seats.length === 2 ? "keys" as const : undefined);
      return rules.size.depth > 1 && steerView(shell, seats, keyMap(host, shell.settings.keys, rules, devices), event);
    }
    return true;
  }

  const screen = pageScreen(shell, {
    handle,
    leave: () => void (playback.paused = true),
    advance(): void {
      advancePlayback(playback, shell.nowMs, viewing.listener());
      easeCameras(shell, seats, momentOf(playback));
    },
    isMoving: () => !playback.paused || seats.some(({ camera }) => isOnItsWay(camera)),
    hints: () => [
      [playback.paused ? "does-play" : "does-pause", "confirm"],
      [playback.paused ? "does-step" : "does-skip", "left", "right"],
      ["does-speed", "down", "up"],
      ...furtherHints(),
    ],
    draw(canvas): void {
      inset(canvas, replayPicture(canvas), (picture) => drawGame(picture, viewing.show()));
      drawTransport(canvas, viewing.transport());
    },
  });
  return screen;
}
