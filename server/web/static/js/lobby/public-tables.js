import { Socket } from "../net/socket.js";
import { h } from "../ui/dom.js";
import { fragment } from "../ui/links.js";
import { redraw } from "../ui/screen.js";
import { say } from "../words.js";
import { cardLists, termTags } from "./terms.js";

const RETRY_MILLISECONDS = 3000;

/** The live list of games to join or watch. */
export class PublicTables {
  /** @type {Wire.Listing[]} */ #tables = [];
  #retry = 0;
  #socket = this.#connect();

  #connect() {
    const socket = new Socket();
    socket.onreply = (reply) => {
      if (reply.type === "lobby") this.#tables = reply.tables;
      redraw();
    };
    socket.onlost = () => (this.#retry = setTimeout(() => (this.#socket = this.#connect()), RETRY_MILLISECONDS));
    socket.send({ type: "lobby" });
    return socket;
  }

  view() {
    return h(
      "section.panel",
      { "aria-label": say("lobby.tables") },
      h("h2", {}, say("lobby.tables")),
      this.#tables.length ? h("ul.games.long", {}, this.#tables.map(row)) : h("p.note", {}, say("lobby.noTables")),
    );
  }

  close() {
    clearTimeout(this.#retry);
    this.#socket.close();
  }
}

/** @param {Wire.Listing} listing */
function row(listing) {
  const { game, players, joinable } = listing;
  const seated = players.filter(Boolean);
  return h(
    "li",
    { "data-key": game },
    h(
      "span",
      {},
      seated.join(say("lobby.versus")) || say("lobby.nobody"),
      h("small", {}, say("lobby.seats", { taken: seated.length, seats: players.length })),
      termTags(listing),
      cardLists(listing),
    ),
    joinable
      ? h("a.button.primary", { href: fragment({ game, invite: "" }) }, say("lobby.join"))
      : listing.terms.spectators !== false && h("a.button", { href: fragment({ watch: game }) }, say("lobby.watch")),
  );
}
