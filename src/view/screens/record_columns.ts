/** Stored games as the rows of a table, with as many columns as there is room for. */
import type { Mode } from "../../modes/mode.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import { capitals, formatCount, formatDate, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Canvas } from "../canvas.ts";
import { cutAcross, REST } from "../ui/boxes.ts";
import { drawLabel } from "../ui/label.ts";
import type { Row } from "../ui/list.ts";
import { formatMerit, type Scored } from "./score_table.ts";

export interface Listed extends Scored {
  /** Its rank, in a list of the best. */
  readonly place?: number;
  readonly lines: number;
  readonly level: number;
}

type TableRow = Pick<Row, "label" | "isHeading" | "draw">;

interface Column {
  readonly heading: string;
  readonly width: number | typeof REST;
  /** It is left out of a row that is narrower. */
  readonly needs?: number;
  readonly isText?: boolean;
  cell(game: Listed): string;
}

/** The last is what the mode ranks by. */
function columnsOf(say: Say, mode: Mode, isRanking: boolean): Column[] {
  const [time, score] = [say("figure-time"), say("figure-score")];
  const lines = say(mode.rules({}).size.depth > 1 ? "figure-layers" : "figure-rows");
  return [
    ...isRanking ? [{ heading: "", width: 22, cell: ({ place }: Listed) => `${place}.` }] : [],
    { heading: say("records-date"), width: 84, isText: true, cell: ({ savedAt }) => formatDate(say, savedAt) },
    { heading: say("records-name"), width: REST, isText: true, cell: ({ name }) => name },
    { heading: say("figure-level"), width: 48, needs: 560, cell: ({ level }) => String(level) },
    { heading: lines, width: 52, needs: 440, cell: (game) => formatCount(say, game.lines) },
    {
      heading: mode.byTime ? score : time,
      width: 62,
      needs: 440,
      cell: (game) => mode.byTime ? formatCount(say, game.score) : formatTime(say, game.ms, 0),
    },
    { heading: mode.byTime ? time : score, width: 76, cell: (game) => formatMerit(say, mode, game) },
  ];
}

function drawCells(canvas: Canvas, row: Box, all: readonly Column[], game: Listed | undefined, lit: boolean): void {
  const { ink, darkInk, quietInk, accent } = canvas.theme, columns = all.filter(({ needs = 0 }) => row.width >= needs);
  cutAcross(grown(row, -12), columns.map(({ width }) => width), 6).forEach(({ x, width }, i) => {
    const { heading, isText, cell } = columns[i], at = { x: isText ? x : x + width, y: centreOf(row).y };
    const fill = lit ? darkInk : !game ? quietInk : i === columns.length - 1 ? accent : ink;
    const style = { size: game ? 14 : 12, fill, align: isText ? "left" : "right", fit: width } as const;
    drawLabel(canvas, game ? cell(game) : capitals(canvas.say, heading), at, style);
  });
}

/** Their headings, and then a row for each. */
export function recordRows(say: Say, mode: Mode, games: readonly Listed[]): { heading: TableRow; rows: TableRow[] } {
  const columns = columnsOf(say, mode, games[0]?.place !== undefined);
  const rowOf = (game?: Listed): TableRow => ({
    label: "",
    draw: (canvas, box, lit) => drawCells(canvas, box, columns, game, lit),
  });
  return { heading: { ...rowOf(), isHeading: true }, rows: games.map(rowOf) };
}
