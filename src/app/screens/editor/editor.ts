/** The editor's main page: the well, with its brushes and tools beside it. */
import type { Game } from "../../../record/game.ts";
import { clipped } from "../../../record/text.ts";
import type { Box } from "../../../scene/scene.ts";
import type { Canvas } from "../../../view/canvas.ts";
import { type EditorLayout, editorLayout } from "../../../view/editor/layout.ts";
import { drawEraser, drawNote, drawPiecesStrip, drawTray, swatchIn } from "../../../view/editor/tools.ts";
import {
  boxOfCell,
  cellUnder,
  drawCell,
  drawOutline,
  drawSlice,
  drawSolidPicture,
  type Slice,
} from "../../../view/editor/well.ts";
import { drawPage } from "../../../view/screens/page.ts";
import type { Show } from "../../../view/show.ts";
import type { KeyCode } from "../../controls/keyboard.ts";
import type { Bench } from "../../editor/bench.ts";
import { brushesOf, ERASER, setupOf, wellOf } from "../../editor/edits.ts";
import { createPainter } from "../../editor/painter.ts";
import { intentOf } from "../../menus/list_control.ts";
import { type Hint, pageScreen } from "../../menus/page.ts";
import { controlSpots, drawSpots, focusedSpot, nearestSpot, type PageSpot, WAYS } from "../../menus/spots.ts";
import { stillShow } from "../../rounds/local_round.ts";
import { startSession } from "../../rounds/session.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";
import { piecesScreen } from "./pieces.ts";
import { buttonSpot, stepperSpots } from "./spots.ts";
import { toolFor, TOOLS, turnPage, useTool } from "./tools.ts";

const WELL = "well";
const LONGEST_COMMENT = 200;

type Step = readonly [what: "height" | "page" | "brush", by: number];

const STEP_KEYS: Readonly<Record<KeyCode, Step | undefined>> = {
  PageUp: ["height", 1],
  PageDown: ["height", -1],
  PadRT: ["height", 1],
  PadLT: ["height", -1],
  Period: ["page", 1],
  Comma: ["page", -1],
  PadRB: ["brush", 1],
  PadLB: ["brush", -1],
};

export function editorScreen(shell: Shell, bench: Bench): Screen {
  const { say } = shell, painter = createPainter(bench), focus = { id: WELL };
  const position = (): Game => bench.draft.position;
  /** The key that is painting for as long as it is held. */
  let painting: { readonly code: KeyCode } | undefined;
  let picture: { of: Game; show: Show } | undefined;

  function layout(): EditorLayout {
    const { rules } = position(), hasPages = (bench.draft.source?.fumen.pageCount ?? 0) > 1;
    const brushes = brushesOf(rules).length;
    return editorLayout(shell.sheet, {
      size: rules.size,
      rows: painter.height(),
      brushes,
      buttons: TOOLS.length,
      hasPages,
    });
  }

  function slice(): Slice {
    const { grid, rows } = layout();
    return { rules: position().rules, grid, rows, low: painter.low(rows) };
  }

  function brushSpot(letter: string, index: number, box: Box): PageSpot {
    function draw(canvas: Canvas): void {
      drawTray(canvas, box, letter === painter.brush());
      if (letter === ERASER) drawEraser(canvas, box);
      else drawCell(canvas, position().rules, letter, swatchIn(box), painter.cursor()[1], shell.settings.look);
    }
    return { id: `brush ${index}`, box, choose: () => painter.chooseBrush(index), draw };
  }

  /** The well's own is the cursor, so that arrows lead to and from where that is. */
  function spots(): PageSpot[] {
    const { brushes, pieces, heights, pages, buttons } = layout(), { rules } = position(), { source } = bench.draft;
    const shown = slice(), low = String(shown.low + 1), high = String(shown.low + shown.rows);
    const heightWords = say(rules.size.depth > 1 ? "editor-layer" : "editor-rows", {
      low,
      high,
      all: String(painter.height()),
    });
    const pageWords = source &&
      say("editor-page", { page: String(source.index + 1), all: String(source.fumen.pageCount) });
    return [
      { id: WELL, box: boxOfCell(shown, painter.cursor()), choose: () => painter.paint({}), draw(): void {} },
      ...brushesOf(rules).map((letter, i) => brushSpot(letter, i, brushes[i])),
      {
        id: "pieces",
        box: pieces,
        choose: () => shell.open(piecesScreen(shell, bench)),
        draw: (canvas) => drawPiecesStrip(canvas, pieces, rules, setupOf(position()), shell.settings.look),
      },
      ...heights ? stepperSpots("height", heights, heightWords, (by) => step(["height", by]), true) : [],
      ...pages ? stepperSpots("page", pages, pageWords!, (by) => step(["page", by])) : [],
      ...TOOLS.map((tool, i) =>
        buttonSpot(
          tool,
          buttons[i],
          { label: say(`tool-${tool}`), lit: tool === "try" },
          () => useTool(shell, bench, tool),
        )
      ),
    ];
  }

  function step([what, by]: Step): void {
    const brushes = brushesOf(position().rules);
    if (what === "page") turnPage(bench, by);
    else if (what === "height") painter.climb(slice(), by);
    else painter.chooseBrush((brushes.indexOf(painter.brush()) + by + brushes.length) % brushes.length);
  }

  function handlePointer(event: ScreenEvent): boolean {
    if (event.kind === "wheel") {
      step([layout().heights ? "height" : "page", Math.sign(event.steps) * (layout().heights ? 1 : -1)]);
    } else if (event.kind === "drag" && cellUnder(slice(), event.from)) {
      painter.drag(slice(), event.from, { x: event.at.x - event.by.x, y: event.at.y - event.by.y }, event.at);
    } else if (event.kind === "hover" || event.kind === "click") {
      const cell = cellUnder(slice(), event.at);
      if (!cell) return false;
      if (event.kind === "hover" && focus.id === WELL && cell.join() === painter.cursor().join()) return false;
      focus.id = WELL;
      painter.pointAt(cell);
      if (event.kind === "click") painter.paint(event.at);
    } else return false;
    return true;
  }

  function handleShortcut(event: ScreenEvent): boolean {
    const tool = toolFor(shell, event), code = event.kind === "press" || event.kind === "repeat" ? event.code : "";
    const stepped = STEP_KEYS[code.replace(/^Pad\d/, "Pad")];
    if (tool) useTool(shell, bench, tool);
    else if (stepped) step(stepped);
    else if (/^Digit\d$/.test(code)) painter.chooseBrush(Number(code.at(-1)));
    else if (intentOf(event) === "switch") focus.id = focus.id === WELL ? "pieces" : WELL;
    else return false;
    return true;
  }

  function handleOnWell(event: ScreenEvent): boolean {
    const intent = intentOf(event), way = intent && WAYS[intent], code = event.kind === "press" ? event.code : "";
    if (painting && !shell.keysDown.has(painting.code)) painting = undefined;
    if (intent === "erase") painter.paint(painting = { code }, ERASER);
    else if (intent === "confirm" || code === "Space") painter.paint(painting = { code });
    else if (!way) return false;
    else if (painter.move(slice(), way)) painting && painter.paint(painting);
    else if (intent === "right" && !painting && event.kind !== "repeat") {
      const [well, ...others] = spots();
      focus.id = nearestSpot(others, well.box, way)?.id ?? WELL;
    }
    return true;
  }

  function followPosition(): void {
    const game = position();
    if (game.rules.size.depth === 1 || game === picture?.of) return;
    picture = { of: game, show: stillShow(shell, { setup: { game, details: {} }, session: startSession(game) }) };
  }

  function note(): string {
    const comment = clipped(bench.draft.source?.comment ?? "", LONGEST_COMMENT);
    const about = focus.id.split(" ")[0], solid = about === WELL && position().rules.size.depth > 1 ? "-solid" : "";
    if (comment && (shell.byTouch || about === WELL || about === "page")) return comment;
    return shell.byTouch ? "" : say(`editor-about-${about}${solid}`);
  }

  function hints(): Hint[] {
    if (shell.byTouch) return [];
    if (focus.id !== WELL) return [["does-choose", "left", "right"], ["does-go", "confirm"], ["does-board", "switch"]];
    return [["does-move", "left", "right"], ["does-paint", "confirm"], ["does-erase", "erase"], [
      "does-tools",
      "switch",
    ]];
  }

  return pageScreen(shell, {
    enter: followPosition,
    leave: bench.store,
    close: bench.store,
    handle(event): boolean {
      const taken = handlePointer(event) || handleShortcut(event) || (focus.id === WELL && handleOnWell(event)) ||
        controlSpots(shell, spots(), focus, event);
      followPosition();
      return taken;
    },
    hints,
    draw(canvas): void {
      const places = layout(), all = spots(), placed = bench.draft.source?.placed;
      drawPage(canvas, say("editor-title", { mode: say(`mode-${position().mode.id}`) }), places.panels);
      drawSlice(canvas, slice(), wellOf(position()), shell.settings.look);
      if (placed) drawOutline(canvas, slice(), placed.letter, placed.cells);
      if (places.picture) drawSolidPicture(canvas, places.picture, picture!.show, painter.cursor());
      drawNote(canvas, places.note, note());
      drawSpots(canvas, all, focusedSpot(all, focus));
    },
  });
}
