// Pairings, standings, lists and exports.

import { written } from "../lobby/decklist.js";
import { saveText } from "../replay/download.js";
import { button, select } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { fragment } from "../ui/links.js";
import { openDialog } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { judgesLink, matchTools, playerTools } from "./organiser.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** @param {Wire.EventReport} event @param {number} number */
export function roundName({ rounds, swiss_rounds: count }, number) {
  const { knockout, matches } = rounds[number - 1];
  if (!knockout) return say("event.round", { number, count });
  const players = matches.flatMap((match) => match.players).length;
  return matches.length === 1 ? say("event.final") : say("event.top", { count: players });
}

/** @param {EventFeed} feed @param {Wire.EventShown} shown @param {number} number
 * @param {(round: number) => unknown} choose */
export function pairings(feed, shown, number, choose) {
  const { event, role, you } = shown;
  const names = event.rounds.map((_, at) => /** @type {[number, string]} */ ([at + 1, roundName(event, at + 1)]));
  const rows = event.rounds[number - 1].matches.map((match, at) =>
    h(
      "li",
      { "data-key": `${number} ${at}`, class: classes({ own: you && match.players.includes(you.name) }) },
      h("span.place", {}, at + 1),
      h(
        "span.players",
        {},
        match.players.map((name, seat) => h(seat === match.result?.winner ? "b" : "span", {}, name)),
      ),
      h("span.result", {}, resultOf(match)),
      h(
        "span.buttons",
        {},
        gameLinks(feed, shown, match),
        role === "organiser" && !event.finished && match.players.length > 1 && matchTools(feed, event, number, at + 1),
      ),
    ),
  );
  return h(
    "section.panel",
    { "data-key": "pairings", "aria-label": say("event.pairings") },
    h(
      "header",
      {},
      h("h2", {}, say("event.pairings")),
      h(
        "div",
        { "data-key": names.length },
        select(say("event.showRound"), names, number, (value) => choose(Number(value))),
      ),
    ),
    h("ol.pairings", {}, rows),
  );
}

/** @param {Wire.Match} match */
function resultOf({ result, correction }) {
  if (!result) return h("small", {}, say("event.toCome"));
  const { wins, draws = 0, reason } = result;
  return [
    reason !== "bye" && [...wins, ...(draws ? [draws] : [])].join("–"),
    reason !== "played" && h("span.tag", {}, wordFor("result", reason)),
    correction && h("small", {}, say("event.corrected", { reason: correction })),
  ];
}

/** @param {import("../ui/links.js").Place} place @param {string} text */
const publicLink = (place, text) => h("a", { href: fragment(place) }, text);

/** @param {EventFeed} feed @param {Wire.EventShown} shown @param {Wire.Match} match */
function gameLinks({ token = "" }, { role, event }, { games = [], result }) {
  const judges = role === "judge" || role === "organiser";
  const link = judges ? judgesLink.bind(null, token) : publicLink;
  if (!result) return games.map((game) => link(judges ? { game } : { watch: game }, say("event.watch")));
  if (!(event.finished || judges) || result.reason === "no-show") return null;
  return games.map((replay, at) => link({ replay }, say("terms.game", { number: at + 1 })));
}

/** Before the first round, it lists the players. @param {EventFeed} feed @param {Wire.EventShown} shown */
export function standings(feed, { event, role, you }) {
  const players = new Map(event.players.map((player) => [player.name, player]));
  const begun = event.rounds.length > 0;
  const share = (/** @type {number} */ value) => h("td.share", {}, `${(100 * value).toFixed(1)}%`);
  /** @param {string} name @param {number} rank @param {Child} figures */
  const row = (name, rank, figures) => {
    const player = /** @type {Wire.EventPlayer} */ (players.get(name));
    return h(
      "tr",
      { "data-key": name, class: classes({ own: name === you?.name }) },
      h("td", {}, rank),
      h(
        "th",
        { scope: "row" },
        player.deck ? button(name, () => showDeck(player), { class: "link" }) : name,
        player.dropped && h("span.tag", {}, say("event.dropped")),
      ),
      figures,
      role === "organiser" && !event.finished && h("td", {}, playerTools(feed, event, player)),
    );
  };
  const rows = begun
    ? event.standings.map(({ player, rank, points, wins, losses, draws, omw, gw, ogw }) =>
        row(player, rank, [h("td", {}, points), h("td", {}, `${wins}–${losses}–${draws}`), [omw, gw, ogw].map(share)]),
      )
    : event.players.map(({ name }, at) => row(name, at + 1, null));
  const title = begun ? say("event.standings") : say("event.players", { count: rows.length });
  const heads = [
    ["", say("event.player"), say("event.points"), say("event.record")].map((name) => h("th", {}, name)),
    ["omw", "gw", "ogw"].map((name) => h("th.share", { title: wordFor("share", name) }, name.toUpperCase())),
  ];
  return h(
    "section.panel",
    { "aria-label": title },
    h("h2", {}, title),
    h("table.standings", {}, begun && h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}

/** @param {Wire.EventPlayer} player */
export function showDeck({ name, deck }) {
  if (!deck) return;
  const list = written(deck.cards);
  openDialog(name, () => [h("pre.registered", {}, list), h("p.note.hash", {}, say("event.hash", { hash: deck.hash }))]);
}

/** @param {EventFeed} feed @param {Wire.EventShown} shown */
export function downloads(feed, { event, role }) {
  /** @param {Wire.ExportEvent["what"]} what @param {string} ending */
  const offer = (what, ending) =>
    button(say(`event.export.${what}`), async () => {
      const { text } = await feed.ask({ type: "export_event", event: event.id, what, token: feed.token }, "exported");
      saveText(text, `${event.id}-${ending}`);
    });
  return h(
    "div.buttons",
    {},
    offer("standings", "standings.csv"),
    offer("matches", "matches.csv"),
    offer("json", "results.json"),
    event.finished && (role === "organiser" || role === "judge") && offer("archive", "archive.jsonl"),
  );
}
