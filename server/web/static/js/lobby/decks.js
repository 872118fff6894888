// Choosing a name and a deck: a starter, or one of the player's own, which is pasted or dropped.

import { art } from "../cards/art.js";
import { symbol } from "../cards/symbols.js";
import { button, confirmedButton, field, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, Problem, redraw } from "../ui/screen.js";
import { isForgetful } from "../ui/shelves.js";
import { prefer, preferences } from "../ui/storage.js";
import { say } from "../words.js";
import { addDeck, changeDeck, LONGEST_NAME, ownDecks, removeDeck } from "./collection.js";
import { agreeTo, checkAsking, checkList, listEditor, readList, report, showReport, size, words } from "./decklist.js";

/** @typedef {import("./decklist.js").DeckTerms} DeckTerms */
/** @typedef {import("./collection.js").OwnDeck} OwnDeck */

const BASIC_LANDS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

/** Decklists by name. @type {Record<string, string>} */
export const starters = await (await fetch("starters")).json();

/** Whether a starter is for Commander. @param {string} name */
export const hasCommander = (name) => /^Commander$/m.test(starters[name]);
export const COMMANDER_STARTERS = Object.keys(starters).filter(hasCommander);
// A list that is a few cards short is still meant for Commander.
const NEARLY_A_HUNDRED = 96;

/** @param {string} name */
export const starterTitle = (name) => name.replaceAll("-", " ");

export const playerName = () => preferences.name.trim() || say("deck.anonymous");

const chosenOwn = () => ownDecks().find(({ id }) => id === preferences.starter);

/** The chosen deck may have been deleted, here or in another tab. */
const chosenId = () =>
  chosenOwn() || preferences.starter in starters ? preferences.starter : Object.keys(starters)[0];

export class DeckChooser {
  /** The last check, with the id and the list of its deck.
   * @type {(import("./decklist.js").Checked & {id: string, list: string}) | null} */
  #report = null;
  /** What the deck is checked against. With no format, that follows the list. @type {DeckTerms} */
  terms = {};
  #suited = false;

  get deck() {
    return chosenOwn()?.list ?? starters[chosenId()];
  }

  /** No starter of sixty cards can sit at a Commander table, so one that can is chosen, once.
   * @param {string} [format] */
  suit(format) {
    if (this.#suited || !format?.endsWith("commander")) return;
    this.#suited = true;
    if (!chosenOwn() && !hasCommander(chosenId())) prefer({ starter: COMMANDER_STARTERS[0] });
  }

  /** Whether the chosen deck has about a hundred cards, and marks a commander or is singleton and could have one. */
  async isForCommander() {
    if (!chosenOwn()) return hasCommander(chosenId());
    const { main, sideboard, candidates = [] } = await checkList(this.deck, { format: "commander" });
    const singleton = main.filter(({ count }) => count === 1).length > size(main) / 2;
    const led = main.some(({ role }) => role) || (singleton && candidates.length > 0);
    return led && size(main) + size(sideboard) >= NEARLY_A_HUNDRED;
  }

  /** The deck, if the server can play it on these terms. Its problems are shown, and so are notes not yet seen.
   * @param {(note: Wire.DeckProblem) => boolean} wasTold */
  async playable(terms = this.terms, wasTold = () => false) {
    const seen = new Set(this.#report?.list === this.deck ? this.#report.notes.map(words) : []);
    const { deck, problems, notes } = await this.#check(terms);
    if (problems.length) {
      closeDialog();
      showReport("#page");
      throw new Problem(say("deck.faulty"));
    }
    if (notes.some((note) => !seen.has(words(note)) && !wasTold(note))) await agreeTo(say("deck.notes"), notes);
    return deck;
  }

  /** A file becomes a deck of its own, and replaces only one that is empty. @param {File} file */
  async take(file) {
    const list = await readList(file);
    const empty = chosenOwn()?.list === "" && chosenOwn();
    if (empty) removeDeck(empty.id);
    const named = empty && !empty.name.startsWith(say("deck.unnamed")) && empty.name;
    prefer({ starter: addDeck(named || file.name.replace(/(.)\.\w+$/, "$1"), list) });
    await this.#check();
  }

  /** Terms that the server refuses are not kept. */
  async #check(terms = this.terms) {
    const [id, list] = [chosenId(), this.deck];
    const format = terms.format ?? ((await this.isForCommander()) ? "commander" : undefined);
    this.#report = { id, list, ...(await checkAsking(list, { ...terms, format })) };
    this.terms = terms;
    redraw();
    return this.#report;
  }

  /** A reserved seat already has its name. */
  view({ askName } = { askName: true }) {
    this.suit(this.terms.format);
    const own = chosenOwn();
    return [
      h("header", {}, h("h2", {}, say("deck.title")), askName && nameField()),
      isForgetful() && h("p.warning", {}, say("deck.notKept")),
      h(
        "div.decks",
        { role: "group", "aria-label": say("deck.title") },
        Object.keys(starters)
          .filter((name) => !hasCommander(name))
          .map((name) => choice(name, starterTitle(name), starters[name], about(starters[name]))),
      ),
      h(
        "div.collection",
        { role: "group", "aria-label": say("deck.yours") },
        ownDecks().map(({ id, name, list }) => choice(id, name.trim() || say("deck.unnamed"), list)),
        button(
          [
            h("span.art", { "aria-hidden": true }, "+"),
            h("b", {}, say("deck.own")),
            h("small", {}, say("deck.ownAbout")),
          ],
          () => prefer({ starter: addDeck(say("deck.unnamed"), "") }),
          { class: "deck new", "data-key": "new" },
        ),
      ),
      own && this.#editor(own),
      h("div.report", { role: "status" }, this.#verdict(Boolean(own))),
      h(
        "div.collection.led",
        { role: "group", "aria-label": say("commander.starters") },
        COMMANDER_STARTERS.map((name) => choice(name, starterTitle(name), starters[name], say("format.commander"))),
      ),
    ];
  }

  /** @param {OwnDeck} deck */
  #editor({ id, name, list }) {
    const rename = withInput(({ value }) => changeDeck(id, { name: value }));
    return [
      field(
        say("deck.called"),
        h("input", { value: name, maxlength: LONGEST_NAME, "data-controlled": true, oninput: rename }),
      ),
      listEditor(
        say("deck.list"),
        list,
        (text) => changeDeck(id, { list: text }),
        (file) => this.take(file),
        [
          button(say("deck.check"), () => this.#check()),
          confirmedButton(say("deck.delete"), say("deck.deleteSure", { name }), () => removeDeck(id)),
        ],
      ),
    ];
  }

  /** After an edit, only problems stay, since they are what is being mended. @param {boolean} own */
  #verdict(own) {
    const checked = this.#report;
    if (checked?.id !== chosenId()) return null;
    const edited = checked.list !== this.deck;
    if (checked.problems.length) return [edited && h("p.note", {}, say("deck.edited")), report(checked)];
    return own && !edited && report(checked);
  }
}

const nameField = () =>
  field(
    say("deck.name"),
    h("input", {
      value: preferences.name,
      placeholder: say("deck.anonymous"),
      maxlength: 64,
      autocomplete: "nickname",
      oninput: withInput(({ value }) => prefer({ name: value })),
    }),
  );

/** A starter's first line is a comment: its colours, and then what it is about. @param {string} list */
const about = (list) => list.split("\n")[0].replace(/^[^.]*\. /, "");

/** @param {string} id @param {string} title @param {string} list @param {string} [caption] */
function choice(id, title, list, caption) {
  const colors = Object.entries(BASIC_LANDS)
    .filter(([land]) => new RegExp(`\\b${land}\\b(?! \\w)`).test(list))
    .map(([, color]) => color);
  const chosen = chosenId() === id;
  return button(
    [
      art({ traits: { name: id, colors: colors.join("") } }),
      h("span.cost", {}, colors.map(symbol)),
      h("b", {}, title),
      caption && h("small", {}, caption),
      chosen && h("span.pick-mark", {}, "✓"),
    ],
    () => prefer({ starter: id }),
    {
      class: "deck",
      "data-key": id,
      "aria-pressed": chosen,
      "data-first": colors[0] ?? "C",
      "data-last": colors.at(-1) ?? "C",
    },
  );
}
