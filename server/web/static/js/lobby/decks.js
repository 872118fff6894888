// Choosing a name and a deck: a starter, or a list that is pasted or dropped.

import { art } from "../cards/art.js";
import { symbol } from "../cards/symbols.js";
import { ask } from "../net/socket.js";
import { button, field, fileButton, primaryButton, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog, Problem, redraw } from "../ui/screen.js";
import { prefer, preferences } from "../ui/storage.js";
import { say } from "../words.js";

/** @typedef {Pick<Wire.CheckDeck, "format" | "allow" | "ban" | "best_of">} DeckTerms */

const OWN = "own";
const MOST_BYTES = 60_000;
const BASIC_LANDS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

/** Decklists by name. @type {Record<string, string>} */
const starters = await (await fetch("starters")).json();

export const playerName = () => preferences.name.trim() || say("deck.anonymous");

export class DeckChooser {
  /** The last check, with the list as it then was. @type {(Wire.DeckChecked & {deck: string}) | null} */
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
      addEventListener("drawn", showReport, { once: true });
      throw new Problem(say("deck.faulty"));
    }
    if (notes.some((note) => !seen.has(words(note)))) await agreeTo(notes);
    return deck;
  }

  /** @param {File} file */
  async take(file) {
    if (file.size > MOST_BYTES) throw new Problem(say("deck.tooLarge"));
    prefer({ starter: OWN, deck: await file.text() });
    await this.#check();
  }

  /** Terms that the server refuses are not kept. */
  async #check(terms = this.terms) {
    const { deck } = this;
    const { format, allow, ban, best_of } = terms;
    const checked = await ask({ type: "check_deck", deck, format, allow, ban, best_of }, "deck_checked");
    this.terms = terms;
    redraw();
    return (this.#report = { ...checked, deck });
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
        h(
          "div.decklist",
          {},
          h(
            "textarea",
            {
              rows: 8,
              spellcheck: "false",
              placeholder: say("deck.example"),
              "aria-label": say("deck.list"),
              "data-controlled": true,
              maxlength: MOST_BYTES,
              oninput: withInput(({ value }) => prefer({ deck: value })),
            },
            preferences.deck,
          ),
          h(
            "div.buttons",
            {},
            button(say("deck.check"), () => this.#check()),
            fileButton(say("deck.file"), (file) => this.take(file)),
          ),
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
  return choice(name, name.replaceAll("-", " "), list.split("\n")[0].replace(/^[^.]*\. /, ""), colors.join(""));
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

const showReport = () => document.querySelector(".report")?.scrollIntoView({ block: "nearest" });

/** @param {Wire.DeckProblem} remark */
const words = ({ line, message }) => (line ? say("deck.line", { line, message }) : message);

/** Never settles if the dialog is closed instead. @param {Wire.DeckProblem[]} notes @returns {Promise<void>} */
const agreeTo = (notes) =>
  new Promise((resolve) => {
    const goOn = () => {
      closeDialog();
      resolve();
    };
    openDialog(say("deck.notes"), () => [
      notes.map((note) => h("p", {}, words(note))),
      h("div.buttons", {}, primaryButton(say("deck.playAnyway"), goOn)),
    ]);
  });

/** @param {Wire.DeckChecked & {deck: string}} checked */
function report({ deck, main, sideboard, problems, notes }) {
  const lines = deck.split(/\r\n|\r|\n/);
  const size = (/** @type {Wire.DeckEntry[]} */ entries) => entries.reduce((sum, { count }) => sum + count, 0);
  return [
    problems.length === 0 && h("p", {}, say("deck.fine", { main: size(main), sideboard: size(sideboard) })),
    h(
      "ul.problems",
      {},
      problems.map((each) => h("li", {}, words(each), each.line && h("code", {}, lines[each.line - 1]))),
    ),
    notes.map((note) => h("p.note", {}, words(note))),
  ];
}
