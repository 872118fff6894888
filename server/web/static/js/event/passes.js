// Who this browser is in each event. A player's token is kept for good, and a judge's only by the tab.

import { h } from "../ui/dom.js";
import { fragment } from "../ui/links.js";
import { forBrowser, forTab } from "../ui/shelves.js";
import { say } from "../words.js";

const MOST_LISTED = 10;

/** @param {string} event @returns {string | undefined} */
export const tokenFor = (event) => forTab.read(`event:${event}`) ?? forBrowser.read(`event:${event}`) ?? undefined;

/** For this tab alone. @param {string} event @param {string | null} token */
export const holdToken = (event, token) => forTab.write(`event:${event}`, token);

/** @param {string} event @param {string} token */
export function forgetToken(event, token) {
  for (const shelf of [forTab, forBrowser]) {
    if (shelf.read(`event:${event}`) === token) shelf.write(`event:${event}`, null);
  }
}

/** @returns {{id: string, name: string}[]} */
const remembered = () => forBrowser.read("events") ?? [];

/** Only for a token that the server has confirmed. @param {Wire.EventShown} shown @param {string} token */
export function rememberEvent({ event: { id, terms }, role }, token) {
  if (role === "player" && forBrowser.read(`event:${id}`) !== token) forBrowser.write(`event:${id}`, token);
  if (remembered().some((each) => each.id === id)) return;
  forBrowser.write("events", [{ id, name: terms.name }, ...remembered()].slice(0, MOST_LISTED));
}

export const yourEvents = () =>
  remembered().length > 0 &&
  h(
    "section.panel",
    { "data-key": "events" },
    h("h2", {}, say("event.yours")),
    h(
      "ol.games",
      {},
      remembered().map(({ id, name }) => h("li", {}, h("a", { href: fragment({ event: id }) }, name))),
    ),
  );
