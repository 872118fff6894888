// Choosing a name and a deck: a starter, or a list that is pasted or dropped.

import { art } from "../cards/art.js";
import { symbol } from "../cards/symbols.js";
import { button, field, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, Problem, redraw } from "../ui/screen.js";
import { prefer, preferences } from "../ui/storage.js";
import { say } from "../words.js";
import { agreeTo, checkList, listEditor, readList, report, showReport, words } from "./decklist.js";

/** @typedef {import("./decklist.js").DeckTerms} DeckTerms */

const OWN = "own";
const BASIC_LANDS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

/** Decklists by name. @type {Record<string, string>} */
export const starters = await (await fetch("starters")).json();

/** @param {string} name */
export const starterTitle = (name) => name.replaceAll("-", " ");

export const playerName = () => preferences.name.trim() || say("deck.anonymous");

export class DeckChooser {
  /** The last check. @type {import("./decklist.js").Checked | null} */
  #report = null;
  /** What the deck is checked against. @type {DeckTerms} */
  terms = {};

  get deck() {
    return starters[preferences.starter] ?? preferences.deck;
  }

  /** The deck, if the server can play it on these terms. Its problems are shown, and so are notes not yet seen. */
  async playable(terms = this.terms) {
    const seen = new Set(this.#report?.deck === this.deck ? this.#report.notes.map(words) : []);
    const { deck, problems, notes } = await this.#check(terms);
    if (problems.length) {
      closeDialog();
      showReport("#page");
      throw new Problem(say("deck.faulty"));
    }
    if (notes.some((note) => !seen.has(words(note)))) await agreeTo(say("deck.notes"), notes);
    return deck;
  }

  /** @param {File} file */
  async take(file) {
    prefer({ starter: OWN, deck: await readList(file) });
    await this.#check();
  }

  /** Terms that the server refuses are not kept. */
  async #check(terms = this.terms) {
    this.#report = await checkList(this.deck, terms);
    this.terms = terms;
    redraw();
    return this.#report;
  }

  /** A reserved seat already has its name. */
  view({ askName } = { askName: true }) {
    const own = !(preferences.starter in starters);
    return [
      h(
        "header",
        {},
        h("h2", {}, say("deck.title")),
        askName &&
          field(
            say("deck.name"),
            h("input", {
              value: preferences.name,
              placeholder: say("deck.anonymous"),
              maxlength: 64,
              autocomplete: "nickname",
              oninput: withInput(({ value }) => prefer({ name: value })),
            }),
          ),
      ),
      h(
        "div.decks",
        { role: "group", "aria-label": say("deck.title") },
        Object.entries(starters).map(([name, list]) => starter(name, list)),
        choice(OWN, say("deck.own"), say("deck.ownAbout"), ""),
      ),
      own &&
        listEditor(
          say("deck.list"),
          preferences.deck,
          (deck) => prefer({ deck }),
          (file) => this.take(file),
          button(say("deck.check"), () => this.#check()),
        ),
      h(
        "div.report",
        { role: "status" },
        this.#report && (own || this.#report.problems.length > 0) && report(this.#report),
      ),
    ];
  }
}

/**
 * A starter's first line is a comment: its colours, and then what it is about.
 * @param {string} name
 * @param {string} list
 */
function starter(name, list) {
  const colors = Object.entries(BASIC_LANDS)
    .filter(([land]) => list.includes(` ${land}\n`))
    .map(([, color]) => color);
  return choice(name, starterTitle(name), list.split("\n")[0].replace(/^[^.]*\. /, ""), colors.join(""));
}

/** @param {string} key @param {string} title @param {string} about @param {string} colors */
const choice = (key, title, about, colors) =>
  button(
    [
      art({ traits: { name: key, colors } }),
      h("span.cost", {}, [...colors].map(symbol)),
      h("b", {}, title),
      h("small", {}, about),
      preferences.starter === key && h("span.pick-mark", {}, "✓"),
    ],
    () => prefer({ starter: key }),
    {
      class: "deck",
      "aria-pressed": preferences.starter === key,
      "data-first": colors[0] ?? "C",
      "data-last": colors.at(-1) ?? "C",
    },
  );
