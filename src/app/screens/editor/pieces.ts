/** The editor's page for the queue and the hold. A shape goes into the chosen slot. */
import { LIMITS } from "../../../record/game.ts";
import type { Box } from "../../../scene/scene.ts";
import { paintFor } from "../../../sim/deal.ts";
import { createRandom } from "../../../sim/random.ts";
import type { Ordered } from "../../../sim/start.ts";
import type { Canvas } from "../../../view/canvas.ts";
import { type PiecesLayout, piecesLayout } from "../../../view/editor/layout.ts";
import { drawNote, drawShape, drawSlot, drawTray, swatchIn } from "../../../view/editor/tools.ts";
import { drawTile } from "../../../view/flat/tiles.ts";
import { drawPage } from "../../../view/screens/page.ts";
import { drawButton } from "../../../view/ui/button.ts";
import type { Bench } from "../../editor/bench.ts";
import { withPosition } from "../../editor/draft.ts";
import { setupOf, withSetup } from "../../editor/edits.ts";
import { intentOf } from "../../menus/list_control.ts";
import { nextChoice } from "../../menus/option_rows.ts";
import { pageScreen } from "../../menus/page.ts";
import { controlSpots, drawSpots, focusedSpot, type PageSpot } from "../../menus/spots.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";
import { buttonSpot, stepperSpots } from "./spots.ts";

/** The slot before the queue's first. */
const HOLD = -1;
/** With more shapes than this, a button leafs through them. */
const SHAPES_IN_VIEW = 15;

export function piecesScreen(shell: Shell, bench: Bench): Screen {
  const { say } = shell, { rules } = bench.draft.position, shapes = Object.keys(rules.shapes);
  const queue = (): readonly Ordered[] => setupOf(bench.draft.position).queue;
  const pieceIn = (slot: number): Ordered | undefined =>
    slot === HOLD ? setupOf(bench.draft.position).hold : queue()[slot];
  const firstSlot = rules.actions.includes("hold") ? HOLD : 0, focus = { id: `shape ${shapes[0]}` };
  /** One past the queue's end adds to it. */
  let chosen = queue().length;
  /** The piece whose fruits are on offer: the chosen one, or the one that has just been added. */
  const paintedSlot = (): number => chosen === queue().length ? Math.max(0, chosen - 1) : chosen;
  let firstShape = 0;
  const layout = (): PiecesLayout =>
    piecesLayout(shell.sheet, Math.min(shapes.length, SHAPES_IN_VIEW + 1), pieceIn(paintedSlot())?.paint?.length ?? 0);

  function put(slot: number, piece?: Ordered): void {
    const { draft } = bench;
    const changes = slot === HOLD ? { hold: piece } : { queue: queue().toSpliced(slot, 1, ...piece ? [piece] : []) };
    bench.change(withPosition(draft, withSetup(draft.position, changes)));
  }

  function add(shape: string): void {
    if (chosen >= LIMITS.queue) return;
    const paint = rules.fruits ? paintFor(rules, rules.shapes[shape], createRandom(chosen + 1, 0)) : undefined;
    const isNew = chosen === queue().length;
    put(chosen, { shape, paint });
    if (isNew || !paint) chosen++;
  }

  /** Past the queue's end it takes the last piece, as Backspace would. */
  function remove(): void {
    if (chosen === queue().length && chosen > 0) chosen--;
    if (pieceIn(chosen)) put(chosen);
  }

  function slotSpot(slot: number, box: Box): PageSpot {
    const caption = slot === HOLD ? say("editor-hold") : slot < queue().length ? String(slot + 1) : say("editor-add");
    function draw(canvas: Canvas): void {
      drawTray(canvas, box, slot === chosen);
      drawSlot(canvas, box, caption, rules, pieceIn(slot), shell.settings.look);
    }
    return { id: `slot ${slot}`, box, choose: () => void (chosen = slot), draw };
  }

  function shapeSpot(shape: string, box: Box): PageSpot {
    function draw(canvas: Canvas): void {
      drawButton(canvas, box, {});
      drawShape(
        canvas,
        { ...swatchIn(box), x: box.x + 4, width: box.width - 8 },
        rules,
        { shape },
        shell.settings.look,
      );
    }
    return { id: `shape ${shape}`, box, choose: () => add(shape), draw };
  }

  function moreShapesSpot(box: Box): PageSpot {
    function choose(): void {
      firstShape = firstShape + SHAPES_IN_VIEW < shapes.length ? firstShape + SHAPES_IN_VIEW : 0;
    }
    return buttonSpot("more shapes", box, { label: say("editor-more-shapes") }, choose);
  }

  function fruitSpot(cell: number, box: Box): PageSpot {
    const slot = paintedSlot(), piece = pieceIn(slot)!, fruits = [...piece.paint!];
    const paint = fruits.with(cell, nextChoice([...rules.fruits], fruits[cell], 1)).join("");
    function draw(canvas: Canvas): void {
      drawButton(canvas, box, {});
      drawTile(canvas, fruits[cell], swatchIn(box), shell.settings.look);
    }
    return { id: `fruit ${cell}`, box, choose: () => put(slot, { ...piece, paint }), draw };
  }

  function spots(): PageSpot[] {
    const places = layout(), inView = places.slots.length, last = queue().length;
    const first = chosen - (chosen - firstSlot) % inView;
    const words = say("editor-queue", { count: last });
    const leaf = (by: number): void => void (chosen = Math.max(firstSlot, Math.min(last, chosen + by * inView)));
    return [
      ...shapes.slice(firstShape, firstShape + SHAPES_IN_VIEW).map((shape, i) => shapeSpot(shape, places.shapes[i])),
      ...places.shapes.slice(SHAPES_IN_VIEW).map(moreShapesSpot),
      ...places.slots.slice(0, last - first + 1).map((box, i) => slotSpot(first + i, box)),
      ...last - firstSlot >= inView ? stepperSpots("further", places.further, words, leaf) : [],
      ...places.fruits.map((box, cell) => fruitSpot(cell, box)),
    ];
  }

  function handle(event: ScreenEvent): boolean {
    const typed = event.kind === "text" ? event.character.toUpperCase() : "";
    if (shapes.includes(typed)) add(typed);
    else if (intentOf(event) === "erase") remove();
    else return controlSpots(shell, spots(), focus, event);
    return true;
  }

  return pageScreen(shell, {
    handle,
    hints: () =>
      shell.byTouch
        ? [["does-take-out", "erase"]]
        : [["does-choose", "left", "right"], ["does-go", "confirm"], ["does-take-out", "erase"]],
    draw(canvas): void {
      const all = spots();
      drawPage(canvas, say(firstSlot === HOLD ? "editor-pieces.hold" : "editor-pieces"), [layout().panel]);
      drawNote(canvas, layout().note, say(rules.fruits ? "editor-pieces-fruit" : "editor-pieces-note"));
      drawSpots(canvas, all, shell.byTouch ? undefined : focusedSpot(all, focus));
    },
  });
}
