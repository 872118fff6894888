// Making an event.

import { duration, FORMATS, length, linesOf } from "../lobby/table-form.js";
import { ask } from "../net/socket.js";
import { checkbox, field, primaryButton, select, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { goTo } from "../ui/links.js";
import { openDialog, Problem } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { holdToken } from "./passes.js";

const MINUTE = 60_000;
const BY_THE_FIELD = -1;

/** @param {number} count */
const counted = (count) => (count === BY_THE_FIELD ? say("event.byField") : count ? String(count) : say("terms.none"));

export class EventForm {
  #numbers = { seats: 2, games: 3, rounds: BY_THE_FIELD, cut: BY_THE_FIELD, time: 50, wait: 10, clock: 25, delay: 0 };
  #texts = { name: "", token: "", allow: "", ban: "" };
  #format = "constructed";
  #openLists = false;
  #byHand = false;

  open() {
    openDialog(say("event.make"), () => [
      h(
        "div.terms.lists",
        {},
        this.#text("name", say("event.name"), { maxlength: 64 }),
        this.#text("token", say("event.token"), { type: "password", autocomplete: "off" }),
      ),
      h(
        "div.terms",
        {},
        select(
          say("terms.format"),
          FORMATS.map((name) => [name, wordFor("format", name)]),
          this.#format,
          (value) => this.#choose(value),
        ),
        this.#number("seats", say("terms.seats"), [2, 4], (seats) => (seats > 2 ? say("event.pods") : "2")),
        this.#numbers.seats === 2 && this.#number("games", say("terms.games"), [1, 3, 5], length),
        this.#number("rounds", say("event.rounds"), [BY_THE_FIELD, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], counted),
        this.#number("cut", say("event.cut"), [BY_THE_FIELD, 0, 2, 4, 8, 16], counted),
        this.#number("time", say("event.roundTime"), [0, 30, 50, 60, 90], duration),
        this.#number("wait", say("event.wait"), [2, 5, 10, 20], duration),
        this.#number("clock", say("terms.clock"), [0, 10, 25, 50], duration),
        this.#number("delay", say("terms.delay"), [0, 2, 5, 15], duration),
      ),
      h("div.terms.lists", { "data-key": "cards" }, this.#list("allow"), this.#list("ban")),
      checkbox(say("event.openLists"), this.#openLists, (on) => (this.#openLists = on)),
      checkbox(say("byHand.termCheck"), this.#byHand, (on) => (this.#byHand = on)),
      primaryButton(say("event.makeIt"), () => this.#make()),
    ]);
  }

  /** @param {string} format */
  #choose(format) {
    if (format === "commander" || this.#format === "commander") this.#numbers.seats = format === "commander" ? 4 : 2;
    this.#format = format;
  }

  /** @param {"seats" | "games" | "rounds" | "cut" | "time" | "wait" | "clock" | "delay"} name @param {string} label
   * @param {number[]} values @param {(value: number) => string} named */
  #number(name, label, values, named) {
    const choices = values.map((value) => /** @type {[number, string]} */ ([value, named(value)]));
    const choose = (/** @type {string} */ value) => (this.#numbers[name] = Number(value));
    return h("div", { "data-key": `${name} ${this.#format}` }, select(label, choices, this.#numbers[name], choose));
  }

  /** @param {"name" | "token"} name @param {string} label @param {import("../ui/dom.js").Attributes} more */
  #text(name, label, more) {
    const oninput = withInput(({ value }) => (this.#texts[name] = value));
    return field(label, h("input", { value: this.#texts[name], "data-controlled": true, oninput, ...more }));
  }

  /** @param {"allow" | "ban"} name */
  #list(name) {
    const oninput = withInput(({ value }) => (this.#texts[name] = value));
    const attributes = { rows: 2, placeholder: say("terms.cardALine"), "data-controlled": true, oninput };
    return field(say(`terms.${name}`), h("textarea", attributes, this.#texts[name]));
  }

  async #make() {
    const { seats, games, rounds, cut, time, wait, clock, delay } = this.#numbers;
    const [name, token] = [this.#texts.name.trim(), this.#texts.token.trim()];
    if (!name || !token) throw new Problem(say("event.needsNameAndToken"));
    const { event } = await ask(
      {
        type: "create_event",
        token,
        name,
        format: this.#format,
        allow: linesOf(this.#texts.allow),
        ban: linesOf(this.#texts.ban),
        seats: seats === 2 ? 2 : 4,
        best_of: seats === 2 ? games : 1,
        rounds: rounds === BY_THE_FIELD ? null : rounds,
        cut: cut === BY_THE_FIELD ? null : cut,
        round_time: time * MINUTE,
        no_show_wait: wait * MINUTE,
        clock: clock ? { bank: clock * MINUTE } : null,
        delay: delay * MINUTE,
        open_lists: this.#openLists,
        by_hand: this.#byHand,
      },
      "event",
    );
    holdToken(event.id, token);
    goTo({ event: event.id });
  }
}
