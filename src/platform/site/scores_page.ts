/** A leaderboard as a plain page, which needs neither a script nor a GPU. */
import { html } from "hono/html";
import { MODES } from "../../modes/list.ts";
import { DAILY, type Leaderboard, MOST_PAGES, PAGE_ROWS, type ScoreRow, VERSUS_RULES } from "../../net/leaderboard.ts";
import { dateOf, dayOf } from "../../record/daily.ts";
import { formatCount, formatDay, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { type Bundle, pathOf } from "./site.ts";

type Html = ReturnType<typeof html>;

interface Shown {
  readonly leaderboard: Leaderboard;
  readonly bots: boolean;
  readonly page: number;
}

function titleOf(say: Say, mode: string): string {
  return say(mode === DAILY ? "scores-page.daily" : `mode-${mode}`);
}

function linkTo({ leaderboard, bots, page }: Shown, words: string, isCurrent = false): Html {
  const query = new URLSearchParams({
    ...leaderboard,
    ...bots && { bots: "true" },
    ...page > 1 && { page: `${page}` },
  });
  return html`
    <a href="?${query}" aria-current="${isCurrent}">${words}</a>
  `;
}

/** What narrows the mode's leaderboard: a rule set, a day, or people and bots. */
function choicesUnder(say: Say, { leaderboard, bots }: Shown): Html[] {
  const { mode, rules, date } = leaderboard, first = { leaderboard, bots, page: 1 };
  if (rules) {
    return VERSUS_RULES.map((one) =>
      linkTo({ ...first, leaderboard: { mode, rules: one } }, say(`value-${one}`), one === rules)
    );
  }
  const day = dayOf(Date.parse(date ?? "")), today = dayOf(Date.now());
  const days = date ? [day - 1, day, day + 1].filter((near) => near >= 0 && near <= today).map(dateOf) : [];
  return [
    ...days.map((one) => linkTo({ ...first, leaderboard: { mode, date: one } }, formatDay(say, one), one === date)),
    linkTo({ ...first, bots: false }, say("scores-page.people"), !bots),
    linkTo({ ...first, bots: true }, say("scores-page.bots"), bots),
  ];
}

function tableOf(say: Say, { mode, rules }: Leaderboard, rows: readonly ScoreRow[]): Html {
  const byTime = MODES.find(({ id }) => id === mode)?.byTime;
  const headings = ["rank", "name", rules ? "rating" : byTime ? "time" : "score", "replay"];
  const lines = rows.map(({ rank, name, score, ms, game }) =>
    html`
      <tr>
        <td>${rank}</td>
        <td><bdi>${name}</bdi></td>
        <td>${byTime ? formatTime(say, ms, 3) : formatCount(say, score)}</td>
        <td><a href="g/${game}">${say("scores-page.watch")}</a></td>
      </tr>
    `
  );
  return html`
    <table>
      <tr>${headings.map((heading) => html`<th>${say(`scores-page.${heading}`)}</th>`)}</tr>
      ${lines}
    </table>
  `;
}

export function scoresPage(bundle: Bundle, shown: Shown, rows: readonly ScoreRow[], say: Say): Html {
  const { leaderboard, bots, page } = shown, title = say("scores-page", { mode: titleOf(say, leaderboard.mode) });
  const modes = [DAILY, ...MODES.map(({ id }) => id)].map((mode) =>
    linkTo(
      { leaderboard: { mode }, bots: bots && mode !== "versus", page: 1 },
      titleOf(say, mode),
      mode === leaderboard.mode,
    )
  );
  const hasMore = rows.length === PAGE_ROWS && page < MOST_PAGES;
  return html`
    <!DOCTYPE html>
    <html lang="${say("language")}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title}</title>
        <link rel="icon" href="${pathOf(bundle, "icon.ico")}">
        <link rel="stylesheet" href="${pathOf(bundle, "style.css")}">
      </head>
      <body>
        <main>
          <nav>${modes}</nav>
          <h1>${title}</h1>
          <nav>${choicesUnder(say, shown)}</nav>
          ${rows.length > 0 ? tableOf(say, leaderboard, rows) : html`<p>${say("scores-page.empty")}</p>`}
          <nav>
            ${page > 1 ? linkTo({ ...shown, page: page - 1 }, say("scores-page.earlier")) : ""}
            ${hasMore ? linkTo({ ...shown, page: page + 1 }, say("scores-page.later")) : ""}
          </nav>
          <p><a class="button" href="./">${say("scores-page.play")}</a></p>
        </main>
      </body>
    </html>
  `;
}
