/** The screen of a two-player game: each seat has half of the stage, with a column of panels on its outer side. */
import { type Box, centreOf, grown, type Scene } from "../../scene/scene.ts";
import { drawFigures, linesLabel } from "../figures.ts";
import { gridOn } from "../flat/grid.ts";
import { drawHold, drawQueue } from "../flat/previews.ts";
import { drawEmptyWell, drawWellContents } from "../flat/well.ts";
import { formatCount } from "../format.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { drawSky } from "../sky.ts";
import { drawNextBrick } from "../solid/gizmo.ts";
import { drawMap } from "../solid/instruments.ts";
import { wellLens } from "../solid/lens.ts";
import { drawGlass, drawLawn } from "../solid/setting.ts";
import { drawSolidContents } from "../solid/well.ts";
import { drawKeyList, drawKeyStrip } from "../ui/keycaps.ts";
import { below, drawPanel, stacked } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { drawAttacks, drawNameplate, drawWarningBar } from "./rivalry.ts";

const LARGEST_CELL = 24;

/** A seat's well, or the room for one. */
export function arenaOf(seat: number): Box {
  return { x: seat === 0 ? 130 : 422, y: 84, width: 248, height: 474 };
}

/** Part of a seat's picture: what goes in the backdrop, and what is drawn each frame. */
interface Part {
  /** Under every seat's other parts. */
  ground?(scene: Scene): void;
  still(scene: Scene): void;
  live?(scene: Scene): void;
}

interface Panel {
  readonly heading?: string;
  readonly height: number;
  still?(scene: Scene, box: Box): void;
  live?(scene: Scene, box: Box): void;
}

function panelsOf(show: SeatShow): Panel[] {
  const { rules, player, help } = show;
  const figures = [{ label: "Score", value: formatCount(player.score) }, {
    label: linesLabel(rules),
    value: `${player.lines}`,
  }];
  const waiting: Panel[] = rules.size.depth > 1
    ? [
      { heading: "Next", height: 96, live: (scene, box) => drawNextBrick(scene, box, show) },
      { heading: "From above", height: 128, live: (scene, box) => drawMap(scene, grown(box, -6), show) },
    ]
    : [{ heading: "Next", height: 56 + 32 * rules.previews, live: (scene, box) => drawQueue(scene, box, show) }];
  if (rules.actions.includes("hold")) {
    waiting.push({
      heading: "Hold",
      height: 70,
      live: (scene, box) => drawHold(scene, box, show),
    });
  }
  const keys: Panel = {
    height: 8 + help.length * 22,
    still: (scene, box) => drawKeyList(scene, help, { ...grown(box, 5), y: box.y + 4, height: box.height - 8 }),
  };
  return [
    ...waiting,
    { height: 94, live: (scene, box) => drawFigures(scene, figures, box) },
    ...help.length ? [keys] : [],
  ];
}

/** As near `top` as lets the longest column fit. Both seats have the same, though a bot's has no keys. */
function columnTop(show: SeatShow, top: number): number {
  const lengths = show.seats.map((_, seat) =>
    panelsOf(seatShow(show, seat)).reduce((sum, { height }) => sum + height + 6, 0)
  );
  return Math.max(8, Math.min(top, 598 - Math.max(...lengths)));
}

function column(show: SeatShow, top: number): Part[] {
  const panels = panelsOf(show), heights = panels.map((panel) => panel.height), y = columnTop(show, top);
  return stacked({ x: show.seat === 0 ? 5 : 689, y, width: 106 }, heights, 6).map((box, i) => {
    const { heading, still, live } = panels[i];
    return {
      still(scene): void {
        drawPanel(scene, box, heading);
        still?.(scene, box);
      },
      live: (scene) => live?.(scene, heading ? below(box) : box),
    };
  });
}

function seatParts(scene: Scene, show: SeatShow): Part[] {
  const { rules, camera, seat } = show;
  const arena = arenaOf(seat), { x, y } = centreOf(arena);
  if (rules.size.depth > 1) {
    const view = grown(arena, 14),
      lens = wellLens(scene, { ...arena, x: view.x, width: view.width }, rules.size, camera.now);
    const well: Part = {
      ground: (still) => drawLawn(still, lens, rules.size),
      still: (still) => drawGlass(still, lens, rules.size, view),
      live(live): void {
        drawSolidContents(live, lens, view, show);
        drawNameplate(live, { x, y: 62 }, show);
      },
    };
    return [well, ...column(show, 50)];
  }
  const cell = Math.min(LARGEST_CELL, 460 / rules.visibleHeight);
  const grid = gridOn(scene, rules, { x, y: Math.min(553, y + 20 + cell * rules.visibleHeight / 2) }, cell);
  const lid = rules.visibleHeight === rules.size.height;
  const well: Part = {
    still: (still) => drawEmptyWell(still, grid, rules),
    live(live): void {
      drawNameplate(live, { x, y: grid.box.y - (lid ? 34 : 62) }, show);
      drawWellContents(live, grid, show);
      drawWarningBar(live, grid, show);
    },
  };
  return [well, ...column(show, grid.box.y - 15)];
}

export function drawVersus(scene: Scene, show: Show): void {
  const seats = show.seats.map((_, seat) => seatShow(show, seat));
  const parts = seats.flatMap((seat) => seatParts(scene, seat));
  const { size, visibleHeight } = show.rules, roomy = size.depth === 1 && visibleHeight * LARGEST_CELL < 400;
  scene.backdrop = {
    key: JSON.stringify(["versus", size, show.sharedHelp, seats.map(({ help, camera }) => [help, camera.now])]),
    paint(still): void {
      drawSky(still, size.depth > 1 ? 330 : undefined);
      for (const part of parts) part.ground?.(still);
      for (const part of parts) part.still(still);
      drawSign(still, { x: 400, y: roomy ? 50 : 22 }, roomy ? 1 : 0.5);
      drawKeyStrip(still, show.sharedHelp, { x: 400, y: 586 });
    },
  };
  for (const part of parts) part.live?.(scene);
  for (const seat of seats) drawAttacks(scene, centreOf(arenaOf(seat.seat)), centreOf(arenaOf(1 - seat.seat)), seat);
}
