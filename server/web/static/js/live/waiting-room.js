// A table before its game: seats filling, or players getting ready at reserved ones.

import { DeckChooser } from "../lobby/decks.js";
import { newEntropy } from "../lobby/seating.js";
import { cardLists, seatList, termTags } from "../lobby/terms.js";
import { clock } from "../table/seat.js";
import { button, confirmedButton, linkToShare, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { goTo, linkTo } from "../ui/links.js";
import { keepPass } from "../ui/storage.js";
import { say } from "../words.js";
import { alerts } from "./alerts.js";
import { chat } from "./chat.js";
import { judgeControls } from "./judge.js";
import { score } from "./result.js";
import { Sideboard } from "./sideboard.js";

export class WaitingRoom {
  #decks = new DeckChooser();
  /** @type {Sideboard | null} */ #sideboard = null;
  #startsAt = 0;
  #following;

  /** @param {import("../net/following.js").Following} following */
  constructor(following) {
    this.#following = following;
  }

  noteStatus() {
    const {
      table: { deck, starts_in: startsIn },
      history,
    } = this.#following;
    if (deck && (history.latest.terms.number ?? 1) > 1) this.#sideboard ??= new Sideboard(deck);
    this.#startsAt = startsIn ? Date.now() + startsIn : 0;
  }

  /** @param {File} file */
  take(file) {
    return this.#decks.take(file);
  }

  view() {
    const following = this.#following;
    const {
      game,
      pass,
      seat,
      table: { reserved = [] },
      history: { latest: state },
    } = following;
    if (state.over) {
      return plainPage(
        h("p", {}, say("waiting.closed")),
        score(following),
        h("a.button", { href: "#" }, say("toLobby")),
      );
    }
    const choosing = reserved.some((each) => each.seat === seat && each.status === "reserved");
    const names = reserved.length
      ? reserved.map(({ name: player, status }) =>
          say(status === "reserved" ? "waiting.isChoosing" : "waiting.isReady", { player }),
        )
      : Array.from({ length: state.seats }, (_, each) => state.players[each]?.name);
    const inviting = !reserved.length && (pass?.invite || state.terms.listed);
    this.#decks.terms = { ...state.terms, format: state.format };
    return plainPage(
      h(
        "header",
        {},
        h("h1", {}, say(choosing && this.#sideboard ? "sideboard.title" : "waiting.title")),
        termTags(state),
        score(following),
      ),
      cardLists(state),
      alerts(following),
      seatList(names),
      choosing && (this.#sideboard?.view() ?? this.#decks.view({ askName: false })),
      this.#startsAt > 0 &&
        h("p", {}, say("sideboard.startsIn", { time: clock(Math.max(0, this.#startsAt - Date.now())) })),
      inviting && linkToShare(say("waiting.invite"), linkTo({ game, invite: pass?.invite ?? "" })),
      !choosing && linkToShare(say("waiting.watch"), linkTo({ watch: game })),
      h(
        "div.buttons",
        {},
        choosing && primaryButton(say("waiting.ready"), () => this.#ready()),
        seat !== null && this.#leaveButton(),
        judgeControls(following),
      ),
      chat(following),
    );
  }

  async #ready() {
    const following = this.#following;
    const deck = this.#sideboard?.decklist ?? (await this.#decks.playable());
    const entropy = newEntropy();
    const commitment = following.pass?.commitment ?? following.history.latest.commitment;
    await following.act({ type: "ready", deck, entropy });
    following.pass &&= { ...following.pass, commitment, entropy };
    keepPass(following.game, following.pass);
  }

  #leaveButton() {
    const { game, table } = this.#following;
    const leave = async () => {
      await this.#following.act({ type: "leave" });
      if (!table.reserved?.length) keepPass(game, null);
      goTo({});
    };
    if (!this.#sideboard) return button(say("waiting.leave"), leave);
    return confirmedButton(say("waiting.forfeit"), say("waiting.forfeitSure"), leave);
  }
}
