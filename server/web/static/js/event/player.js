// Registering, and what a player has to do next.

import { DeckChooser, playerName } from "../lobby/decks.js";
import { newEntropy } from "../lobby/seating.js";
import { ask } from "../net/socket.js";
import { button, checkbox, confirmedButton, linkToShare, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { goTo, linkTo } from "../ui/links.js";
import { openDialog, Problem } from "../ui/screen.js";
import { keepPass, passFor, preferences } from "../ui/storage.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { holdToken } from "./passes.js";
import { showDeck } from "./results.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

export class Registration {
  decks = new DeckChooser();
  #consents = false;
  /** The same for each try, so that one whose reply was lost gives the same token. */
  #key = newEntropy();
  #feed;

  /** @param {EventFeed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /** @param {Wire.EventReport} event */
  view({ terms: { format, table = {}, open_lists: open } }) {
    this.decks.terms = { ...table, format };
    return h(
      "section.panel",
      { "data-key": "register" },
      this.decks.view(),
      h("p.note", {}, say(open ? "event.lockedOpen" : "event.lockedHidden")),
      Boolean(table.delay) && checkbox(say("event.consent"), this.#consents, (on) => (this.#consents = on)),
      primaryButton(say("event.register"), () => this.#register()),
    );
  }

  async #register() {
    if (!preferences.name.trim()) throw new Problem(say("event.needsName"));
    const { event } = this.#feed;
    const entry = { name: playerName(), deck: await this.decks.playable(), key: this.#key, entropy: newEntropy() };
    const { token } = await ask({ type: "register", event, consents: this.#consents, ...entry }, "event_token", {
      keyed: true,
    });
    holdToken(event, token);
    await this.#feed.lookAs(token);
  }
}

/** @param {EventFeed} feed @param {Wire.EventReport} event @param {Wire.EventPlayer} you */
export function whatIsNext(feed, event, you) {
  const own = { event: event.id, token: feed.token ?? "" };
  const consent = (/** @type {boolean} */ on) => feed.act({ type: "consent_to_stream", on, ...own });
  const elsewhere = () => [linkToShare(say("event.ownLink"), linkTo(own)), h("p.note", {}, say("event.ownLinkNote"))];
  const standing = event.standings.find(({ player }) => player === you.name);
  return h(
    "section.panel",
    { "data-key": "next", "aria-label": say("event.next") },
    h("header", {}, h("h2", {}, you.name), standing && h("span", {}, say("event.yourStanding", { ...standing }))),
    nextStep(feed, event, you),
    h(
      "div.buttons",
      {},
      button(say("event.yourDeck"), () => showDeck(you)),
      button(say("event.anotherDevice"), () => openDialog(say("event.anotherDevice"), elsewhere)),
      !(you.dropped || event.played_out || event.finished) &&
        confirmedButton(say("event.drop"), say(event.rounds.length ? "event.dropSure" : "event.withdrawSure"), () =>
          feed.act({ type: "drop", ...own }),
        ),
    ),
    Boolean(event.terms.table?.delay) && !event.finished && checkbox(say("event.consent"), you.consents, consent),
  );
}

/** @param {EventFeed} feed @param {Wire.EventReport} event @param {Wire.EventPlayer} you */
function nextStep(feed, event, you) {
  const round = event.rounds.at(-1);
  const table = 1 + (round?.matches.findIndex(({ players }) => players.includes(you.name)) ?? -1);
  const match = round?.matches[table - 1];
  const only = (/** @type {import("../words.js").Key} */ key) => h("p.next", { role: "status" }, say(key));
  if (event.finished) return only(event.winner === you.name ? "event.youWon" : "event.isOver");
  if (you.dropped) return only(you.disqualified ? "event.youAreDisqualified" : "event.youDropped");
  if (!round) return only("event.waitForStart");
  if (event.played_out) return only("event.waitForEnd");
  if (!match) return only("event.youAreOut");
  if (match.result) {
    const { reason, winner = null } = match.result;
    if (round.knockout && winner !== null && match.players[winner] !== you.name) return only("event.youAreOut");
    return only(reason === "bye" ? "event.yourBye" : "event.waitForRound");
  }
  const [game] = match.games ?? [];
  const opponents = match.players.filter((name) => name !== you.name).join(say("comma"));
  const wait = round.no_show_at && !passFor(game)?.entropy ? feed.until(round.no_show_at) : 0;
  const sit = () => {
    if (passFor(game)?.token !== feed.token) keepPass(game, { role: "seat", token: feed.token ?? "" });
    goTo({ game });
  };
  return [
    h("p.next", { role: "status" }, say("event.yourTable", { table, opponents })),
    h(
      "div.buttons",
      { "data-key": "sit" },
      game && primaryButton(say("event.goToTable"), sit),
      wait > 0 && h("span.note", {}, say("event.beReady", { time: clock(wait) })),
    ),
  ];
}
