import { me } from "../net/identity.js";
import { checkbox, field, primaryButton, select, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog, Problem } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { BotDeck } from "./bot-deck.js";
import { hostable } from "./by-hand-offer.js";
import { hostTable } from "./seating.js";

const MINUTE = 60_000;
export const FORMATS =
  "freeform constructed pauper standard pioneer modern legacy vintage premodern commander duel-commander".split(" ");

/** @param {string} text */
export const linesOf = (text) => text.split("\n").filter((line) => line.trim());

/** @param {number} minutes */
export const duration = (minutes) => (minutes ? say("terms.minutes", { minutes }) : say("terms.none"));
/** @param {number} games */
export const length = (games) => (games > 1 ? say("terms.bestOf", { games }) : say("terms.single"));

/** It outlives its dialog, which is closed to mend a deck. */
export class TableForm {
  #numbers = { seats: 2, bots: 0, games: 1, clock: 0, delay: 0 };
  #lists = { allow: "", ban: "" };
  #format = "freeform";
  #listed = false;
  #byHand = false;
  #welcomes = { guests: true, spectators: true };
  #botDeck = new BotDeck();
  #decks;

  /** @param {import("./decks.js").DeckChooser} decks */
  constructor(decks) {
    this.#decks = decks;
  }

  open() {
    openDialog(say("lobby.makeTable"), () => [
      h(
        "div.terms",
        {},
        this.#number("seats", [2, 3, 4, 5, 6]),
        this.#number("bots", [0, 1, 2, 3, 4, 5]),
        select(
          say("terms.format"),
          FORMATS.map((name) => [name, wordFor("format", name)]),
          this.#format,
          (value) => this.#decks.suit((this.#format = value)),
        ),
        this.#number("games", [1, 3, 5], length),
        this.#number("clock", [0, 10, 25, 50], duration),
        this.#number("delay", [0, 2, 5, 15], duration),
      ),
      this.#numbers.bots > 0 && this.#botDeck.view(this.#format),
      h("div.terms.lists", {}, this.#list("allow"), this.#list("ban")),
      checkbox(say("terms.listed"), this.#listed, (checked) => (this.#listed = checked)),
      checkbox(say("byHand.termCheck"), this.#byHand, (checked) => (this.#byHand = checked)),
      me && this.#refusal("guests"),
      this.#refusal("spectators"),
      primaryButton(say("terms.make"), () => this.#make()),
    ]);
  }

  /** @param {"seats" | "bots" | "games" | "clock" | "delay"} name @param {number[]} values
   * @param {(value: number) => string} named */
  #number(name, values, named = String) {
    return select(
      say(`terms.${name}`),
      values.map((value) => [value, named(value)]),
      this.#numbers[name],
      (value) => (this.#numbers[name] = Number(value)),
    );
  }

  /** @param {"allow" | "ban"} name */
  #list(name) {
    const attributes = {
      rows: 2,
      spellcheck: "false",
      placeholder: say("terms.cardALine"),
      "data-controlled": true,
      oninput: withInput(({ value }) => (this.#lists[name] = value)),
    };
    return field(say(`terms.${name}`), h("textarea", attributes, this.#lists[name]));
  }

  /** @param {"guests" | "spectators"} who */
  #refusal(who) {
    return checkbox(say(`terms.refuse.${who}`), !this.#welcomes[who], (checked) => (this.#welcomes[who] = !checked));
  }

  async #make() {
    const { seats, bots, games, clock, delay } = this.#numbers;
    const { allow, ban } = this.#lists;
    if (bots >= seats) throw new Problem(say("terms.tooManyBots"));
    const terms = { format: this.#format, allow: linesOf(allow), ban: linesOf(ban), best_of: games };
    // First, because its problems are shown in this form, which a note on either deck closes.
    const theirs = bots ? await this.#botDeck.playable(terms) : null;
    const { deck, by_hand } = await hostable(this.#decks, { ...terms, by_hand: this.#byHand });
    const bot = { kind: "search", ...(theirs ?? { deck }) };
    await hostTable(
      {
        ...terms,
        ...this.#welcomes,
        seats,
        by_hand,
        listed: this.#listed,
        delay: delay * MINUTE,
        bots: Array.from({ length: bots }, () => bot),
        clock: clock ? { bank: clock * MINUTE } : null,
      },
      deck,
    );
  }
}
