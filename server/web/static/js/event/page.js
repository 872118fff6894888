// An event's page: the same one for the public, a player, a judge and the organiser.

import { cardLists, termTags } from "../lobby/terms.js";
import { button, linkToShare, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { deadEnd, plainPage, topBar } from "../ui/frame.js";
import { linkTo } from "../ui/links.js";
import { closeDialog, notify, openDialog, redraw } from "../ui/screen.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { EventFeed } from "./feed.js";
import { calls, organiserPanel } from "./organiser.js";
import { forgetToken, holdToken, rememberEvent, tokenFor } from "./passes.js";
import { Registration, whatIsNext } from "./player.js";
import { downloads, pairings, roundName, standings } from "./results.js";

const TICK_MILLISECONDS = 1000;

/** @implements {Page} */
export class EventPage {
  /** The round that is being looked at, if it is not the latest. @type {number | null} */ #round = null;
  #ticker = setInterval(redraw, TICK_MILLISECONDS);
  #feed;
  #registration;

  /** @param {string} event */
  constructor(event) {
    this.#feed = new EventFeed(event, tokenFor(event), () => this.#looked());
    this.#registration = new Registration(this.#feed);
  }

  #looked() {
    const { event, token, shown, refusal } = this.#feed;
    if (token && refusal && ["bad_token", "not_assigned"].includes(refusal.code)) {
      notify(shown?.you ? say("event.notRegistered") : refusal.message);
      forgetToken(event, token);
      this.#feed.refusal = null;
      this.#feed.lookAs(tokenFor(event));
    } else if (token && shown && shown.role !== "public") rememberEvent(shown, token);
  }

  view() {
    const feed = this.#feed;
    const { shown, refusal } = feed;
    if (refusal) return deadEnd(refusal.message);
    if (!shown) return plainPage(h("p", { role: "status" }, say(feed.live ? "event.loading" : "game.reconnecting")));
    const { event, role } = shown;
    const latest = event.rounds.length;
    const choose = (/** @type {number} */ round) => (this.#round = round === latest ? null : round);
    const mayRegister = role === "public" && !latest && !event.finished;
    return [
      topBar(null, role === "public" && button(say("event.asJudge"), () => this.#askForToken(), { class: "quiet" })),
      h(
        "main.event",
        {},
        this.#heading(event),
        h(
          "div.column",
          {},
          mayRegister && this.#registration.view(event),
          shown.you && whatIsNext(feed, event, shown.you),
          role === "organiser" && !event.finished && organiserPanel(feed, event),
          calls(feed, shown),
          latest > 0 && pairings(feed, shown, this.#round ?? latest, choose),
        ),
        h("div.column", { "data-key": "standings" }, standings(feed, shown), latest > 0 && downloads(feed, shown)),
      ),
    ];
  }

  /** @param {Wire.EventReport} event */
  #heading(event) {
    const { terms, rounds, swiss_rounds: swiss, cut } = event;
    const last = rounds.at(-1);
    const running = last?.matches.some(({ result }) => !result);
    const left = running && last?.ends_at ? this.#feed.until(last.ends_at) : null;
    const tags = [
      say("event.swissRounds", { count: swiss }),
      cut > 0 && say("event.top", { count: cut }),
      terms.seats === 4 && say("event.pods"),
      terms.open_lists && say("event.openLists"),
    ];
    return h(
      "header.panel",
      {},
      h(
        "div",
        {},
        h("h1", {}, terms.name),
        h(
          "div.buttons",
          {},
          termTags({ format: terms.format ?? "freeform", terms: terms.table }),
          tags.map((tag) => tag && h("span.tag", {}, tag)),
        ),
        cardLists({ terms: terms.table }),
      ),
      h(
        "p.stage",
        {},
        stage(event),
        left !== null && h("b", { role: "timer" }, left ? clock(left) : say("event.extraTurns")),
      ),
      !rounds.length && !event.finished && linkToShare(say("event.link"), linkTo({ event: event.id })),
      !this.#feed.live && h("p.warning", { role: "status" }, say("game.reconnecting")),
    );
  }

  #askForToken() {
    const enter = (/** @type {string} */ token) => {
      closeDialog();
      holdToken(this.#feed.event, token.trim());
      return this.#feed.lookAs(token.trim());
    };
    openDialog(say("event.asJudge"), () => textForm(say("event.token"), say("event.enter"), enter));
  }

  /** @param {File} file */
  drop(file) {
    return this.#registration.decks.take(file);
  }

  close() {
    clearInterval(this.#ticker);
    this.#feed.close();
  }
}

/** @param {Wire.EventReport} event */
function stage(event) {
  if (event.finished) return event.winner ? say("event.wonBy", { player: event.winner }) : say("event.endedEarly");
  return event.rounds.length ? roundName(event, event.rounds.length) : say("event.registering");
}
