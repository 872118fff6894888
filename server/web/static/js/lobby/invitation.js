import { ask } from "../net/socket.js";
import { button, confirmedButton, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { deadEnd, plainPage } from "../ui/frame.js";
import { keyTag } from "../ui/keys.js";
import { fragment } from "../ui/links.js";
import { redraw } from "../ui/screen.js";
import { passFor } from "../ui/storage.js";
import { say } from "../words.js";
import { DeckChooser } from "./decks.js";
import { takeSeat } from "./seating.js";
import { cardLists, seatList, termTags } from "./terms.js";

/** A table's terms and commitment are known before the guest joins.
 * @implements {Page} */
export class InvitationPage {
  #decks = new DeckChooser();
  /** @type {Wire.Listing | null} */ #listing = null;
  #problem = "";
  #wantsAnotherSeat = false;
  #game;
  #invite;
  /** The seat whose player this visitor may be, until they say. @type {number | null} */ #sender;
  #isSender = false;

  /** A public table needs no `invite`. A link that was made at another address of the server says `from` which seat.
   * @param {string} game @param {string} [invite] @param {string} [from] */
  constructor(game, invite, from) {
    this.#sender = from ? Number(from) : null;
    this.#game = game;
    this.#invite = invite;
    this.#look();
  }

  #look() {
    ask({ type: "look", game: this.#game }, "listing")
      .then(
        (listing) => {
          this.#listing = listing;
          this.#decks.terms = { ...listing.terms, format: listing.format };
        },
        (problem) => (this.#problem = problem.message),
      )
      .then(redraw);
  }

  /** @param {File} file */
  drop = (file) => this.#decks.take(file);

  view() {
    const listing = this.#listing;
    if (!listing) return this.#problem ? deadEnd(this.#problem) : plainPage(say("loading"));
    const [title, ways] = this.#offer(listing);
    return plainPage(
      h("header", {}, h("h1", {}, title), termTags(listing)),
      cardLists(listing),
      listing.result?.played !== false &&
        seatList(
          listing.players.map((name, seat) => ({ name, key: listing.keys?.[seat] && keyTag(listing.keys, seat) })),
        ),
      ways,
    );
  }

  /** @param {Wire.Listing} listing @returns {[string, Child]} */
  #offer({ game, commitment, status, joinable, result, players, terms }) {
    /** @param {string} words @param {Child[]} buttons */
    const ways = (words, ...buttons) => [h("p", {}, words), h("div.buttons", {}, buttons)];
    /** @param {string} label @param {import("../ui/links.js").Place} place */
    const link = (label, place) => h("a.button.primary", { href: fragment(place) }, label);
    const toLobby = h("a.button", { href: "#" }, say("toLobby"));
    if (result && !result.played) return [say("join.expired"), ways(say("join.expiredWhy"), toLobby)];
    if (status === "finished")
      return [say("join.over"), ways(say("join.tooLate"), link(say("game.watchReplay"), { replay: game }), toLobby)];
    if (passFor(game)?.role === "seat" && !(joinable && this.#wantsAnotherSeat)) {
      const another = () => (this.#wantsAnotherSeat = true);
      const second = joinable && confirmedButton(say("join.another"), say("join.anotherSure"), another);
      return [say("join.yours"), ways(say("join.yoursWhy"), link(say("join.return"), { game }), second)];
    }
    const player = this.#sender !== null && !this.#wantsAnotherSeat && joinable && players[this.#sender];
    if (player && this.#isSender) return [say("join.yours"), ways(say("join.yoursElsewhere"))];
    if (player) {
      const guest = primaryButton(say("join.invited", { player }), () => (this.#sender = null));
      const host = button(say("join.sender", { player }), () => (this.#isSender = true));
      return [say("join.title"), ways(say("join.who", { player }), guest, host)];
    }
    if (!joinable)
      return [
        say("join.title"),
        ways(say("join.full"), terms.spectators !== false && link(say("lobby.watch"), { watch: game }), toLobby),
      ];
    const sit = async () => {
      const deck = await this.#decks.playable();
      await takeSeat({ game, invite: this.#invite, commitment }, deck).catch((problem) => {
        // The table may have filled or expired meanwhile.
        this.#look();
        throw problem;
      });
    };
    return [say("join.title"), [this.#decks.view(), h("div.buttons.onward", {}, primaryButton(say("join.sit"), sit))]];
  }
}
