// A table before its game: seats filling, or players getting ready at reserved ones.

import { DeckChooser } from "../lobby/decks.js";
import { newEntropy } from "../lobby/seating.js";
import { cardLists, seatList, termTags } from "../lobby/terms.js";
import { button, confirmedButton, linkToShare, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { keyTag } from "../ui/keys.js";
import { goTo, linksAreLocal, linksLeadElsewhere, linkTo } from "../ui/links.js";
import { forgetGame, keepPass } from "../ui/storage.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { alerts } from "./alerts.js";
import { chat } from "./chat.js";
import { judgeControls } from "./judge.js";
import { watching } from "./people.js";
import { outcome, score, wayOut } from "./result.js";
import { Sideboard } from "./sideboard.js";

export class WaitingRoom {
  #decks = new DeckChooser();
  /** @type {Sideboard | null} */ #sideboard = null;
  #following;

  /** @param {import("../net/following.js").Following} following */
  constructor(following) {
    this.#following = following;
  }

  noteStatus() {
    const { game, seat, table, history } = this.#following;
    if (table.deck && (history.latest.terms.number ?? 1) > 1)
      this.#sideboard ??= new Sideboard(`${game}:${seat}`, table.deck);
  }

  /** @param {File} file */
  take(file) {
    return this.#decks.take(file);
  }

  view() {
    const following = this.#following;
    const { seat, table, history, startsIn, live } = following;
    const state = history.latest;
    if (state.over) {
      const ending = h("div.outcome", { role: "alert" }, outcome(following, judgeControls(following)));
      return plainPage(ending, alerts(following), chat(following));
    }
    const choosing = table.reserved?.some((each) => each.seat === seat && each.status === "reserved");
    const title =
      (state.terms.number ?? 1) > 1 ? "sideboard.title" : following.isRematch ? "match.rematch" : "waiting.title";
    this.#decks.terms = { ...state.terms, format: state.format };
    return plainPage(
      h("header", {}, h("h1", {}, say(title)), score(following), watching(following), termTags(state)),
      cardLists(state),
      !live && h("p.warning", { role: "status" }, say("game.reconnecting")),
      alerts(following),
      seatList(this.#seats()),
      choosing ? (this.#sideboard?.view() ?? this.#deckChoice()) : this.#links(),
      h(
        "div.buttons.onward",
        {},
        choosing && primaryButton(say("waiting.ready"), () => this.#ready()),
        seat !== null && this.#leaveButton(),
        judgeControls(following),
        table.event && wayOut(table),
        startsIn !== null &&
          h(
            "p",
            { role: "timer" },
            say(choosing ? "sideboard.hurry" : "sideboard.startsIn", { time: clock(startsIn) }),
          ),
      ),
      chat(following),
    );
  }

  #deckChoice() {
    return this.#following.table.event ? h("p", {}, say("event.deckIsSet")) : this.#decks.view({ askName: false });
  }

  #seats() {
    const { names, table, history } = this.#following;
    return names.map((name, seat) => {
      const status = table.reserved?.[seat]?.status;
      const doing = status && say(status === "reserved" ? "waiting.isChoosing" : "waiting.isReady");
      const person = name && !history.latest.players[seat]?.bot;
      return {
        name,
        key: person && keyTag(table.keys, seat),
        tags: [table.away?.includes(seat) && say("waiting.isAway"), doing],
      };
    });
  }

  #links() {
    const { game, seat, pass, table, history } = this.#following;
    const sender = linksLeadElsewhere && seat !== null && { from: seat };
    const inviting = !table.reserved?.length && (pass?.invite || history.latest.terms.listed);
    return [
      inviting && linkToShare(say("waiting.invite"), linkTo({ game, invite: pass?.invite ?? "", ...sender })),
      history.latest.terms.spectators !== false && linkToShare(say("waiting.watch"), linkTo({ watch: game })),
      inviting && linksAreLocal && h("p.note", {}, say("waiting.localLinks")),
    ];
  }

  async #ready() {
    const following = this.#following;
    const deck = this.#sideboard?.decklist ?? (following.table.event ? undefined : await this.#decks.playable());
    const entropy = newEntropy();
    const commitment = following.pass?.commitment ?? following.history.latest.commitment;
    const key = await following.ready({ type: "ready", deck, entropy });
    following.pass &&= { ...following.pass, commitment, entropy, key };
    keepPass(following.game, following.pass);
  }

  /** A free seat can be taken again. To leave a reserved one ends the table. */
  #leaveButton() {
    const following = this.#following;
    const leave = async () => {
      const reserved = following.table.reserved?.length;
      await following.act({ type: "leave" });
      if (!reserved) forgetGame(following.game);
      goTo(following.table.event ? { event: following.table.event } : {});
    };
    if (!following.table.reserved?.length) return button(say("waiting.leave"), leave);
    if (following.isRematch) return confirmedButton(say("match.decline"), say("match.declineSure"), leave);
    return confirmedButton(say("waiting.forfeit"), say("waiting.forfeitSure"), leave);
  }
}
