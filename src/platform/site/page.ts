/** The one page. Its script shows the game, or whichever section says why it cannot. */
import { html } from "hono/html";
import { ENGLISH } from "../../text/english.ts";
import type { Say } from "../../text/say.ts";
import { type Bundle, pathOf, POLICY } from "./site.ts";

type Html = ReturnType<typeof html>;

export interface PagePlan {
  /** The way from the page to the top of the site, such as `../`. */
  readonly root: string;
  /** What links call the server: "" for the page's own address. A static site has none. */
  readonly server?: string;
  /** The command that does the same in the game's own window. */
  readonly command?: string;
  /** Where this page is to be had under the server's own certificate. */
  readonly securePath?: string;
}

function insecureAdvice(words: (key: string) => Html, securePath?: string): Html {
  if (!securePath) return html`<p>${words("page-insecure")}</p>`;
  return html`
    <p>${words("page-certificate")}</p>
    <p><a class="button" href="${securePath}">${words("page-certificate.go")}</a></p>
  `;
}

export function gamePage(bundle: Bundle, { root, server, command, securePath }: PagePlan, say: Say = ENGLISH): Html {
  // The script says each again, once it knows which language the player has chosen.
  const words = (key: string): Html => html`<span data-say="${key}">${say(key)}</span>`;
  const native = command && html`
    <p>${words("page-native")}</p>
    <pre>${command}</pre>
  `;
  return html`
    <!DOCTYPE html>
    <html lang="${say("language")}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
        <title>Windfall</title>
        <link rel="icon" href="${root + pathOf(bundle, "icon.ico")}">
        <link rel="stylesheet" href="${root + pathOf(bundle, "style.css")}">
        ${server === undefined && html`
          <link rel="manifest" href="manifest.json">
          <script src="install.js" defer></script>
        `}
        <script type="module" src="${root + pathOf(bundle, "main.js")}"></script>
      </head>
      <body ${server !== undefined && html`data-server="${server}"`}>
        <canvas role="application" aria-label="Windfall"></canvas>
        <input aria-label="${say(
          "page-field",
        )}" tabindex="-1" autocomplete="off" autocapitalize="off" spellcheck="false">
        <section id="loading">
          <h1>Windfall</h1>
          <p>${words("page-loading")}</p>
          <noscript><p>${words("page-no-script")}</p>${native}</noscript>
        </section>
        <section id="insecure" hidden>
          <h1>Windfall</h1>
          ${insecureAdvice(words, securePath)} ${native}
        </section>
        <section id="no-gpu" hidden>
          <h1>${words("page-no-gpu")}</h1>
          <p>${words("page-no-gpu.advice")}</p>
          ${native}
        </section>
        <section id="fault" hidden>
          <h1>${words("page-fault")}</h1>
          <p>${words("page-fault.advice")}</p>
          <pre id="cause"></pre>
        </section>
      </body>
    </html>
  `;
}
