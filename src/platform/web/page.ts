/** The parts of the page that site/page.ts writes. */

export type Explanation = "loading" | "insecure" | "no-gpu" | "fault";

/** Shows that text in place of the game, or with none the game itself. */
export function explain(id?: Explanation, fault?: Error): void {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  document.querySelector("#cause")!.textContent = fault?.message ?? "";
  if (fault) console.error(fault);
}

/** Where the site is, with no slash at the end. Every script is in a folder just below it. */
export function siteAddress(): string {
  return import.meta.url.split("/").slice(0, -2).join("/");
}

/** What links call the server that the page is from. A static site has none. */
export function serverAddress(): string | undefined {
  const { server } = document.body.dataset;
  return server === "" ? siteAddress() : server;
}
