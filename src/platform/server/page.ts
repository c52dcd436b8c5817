/** What a browser is shown: how to join from the game. */
import { html } from "hono/html";
import { type Link, spokenCode, writeLink } from "../../net/link.ts";

type Html = ReturnType<typeof html>;

function page(title: string, body: Html): Html {
  return html`
    <!DOCTYPE html>
    <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <meta name="color-scheme" content="light dark">
      <title>${title}</title>
      <h1>${title}</h1>
      ${body}
    </html>
  `;
}

export function serverPage(address: string): Html {
  return page(
    "A Windfall server",
    html`
      <p>To join a room, open Windfall, choose Online and then Join, and give the room's link. To make a room here:</p>
      <pre>windfall host --server ${address}</pre>
    `,
  );
}

export function roomPage(link: Link): Html {
  return page(
    `Windfall room ${spokenCode(link.code)}`,
    html`
      <p>Open Windfall, choose Online and then Join, and paste this page's address. Or, from a terminal:</p>
      <pre>windfall join ${writeLink(link)}</pre>
    `,
  );
}
