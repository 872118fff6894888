import { faceNamed } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { withSymbols } from "../cards/symbols.js";
import { commandersOf, written } from "../lobby/decklist.js";
import { ask } from "../net/socket.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/screen.js";
import { forTab } from "../ui/shelves.js";
import { say } from "../words.js";

/** @typedef {"main" | "side"} Part */

/** A deck between the games of a match. The tab keeps its swaps. */
export class Sideboard {
  /** Copies by name. A name stays at zero, so that the list does not shift under the pointer.
   * @type {Record<Part, Record<string, number>>} */
  #parts;
  /** @type {State["cards"]} */ #cards = {};
  #key;
  #commanders;

  /** @param {string} key One for each seat of each game. @param {Wire.Deck} deck */
  constructor(key, { main = [], sideboard = [] }) {
    const counted = (/** @type {Wire.DeckEntry[]} */ entries) =>
      Object.fromEntries(entries.map((it) => [it.name, it.count]));
    this.#commanders = commandersOf(main);
    this.#key = `sideboard:${key}`;
    this.#parts = forTab.read(this.#key) ?? { main: counted(main), side: counted(sideboard) };
    attempt(async () => {
      const { cards = [] } = await ask({ type: "check_deck", deck: this.decklist, describe: true }, "deck_checked");
      this.#cards = Object.fromEntries(cards.map((card) => [card.name, card]));
    });
  }

  get decklist() {
    const entries = (/** @type {Part} */ part) =>
      Object.entries(this.#parts[part]).flatMap(([name, count]) => (count ? [{ name, count }] : []));
    return written({ main: entries("main"), sideboard: entries("side") }, this.#commanders);
  }

  view() {
    return [
      h("p.note", {}, say("sideboard.hint")),
      h("div.sideboarding", { "data-repeats": true }, this.#list("main"), this.#list("side")),
    ];
  }

  /** @param {Part} part */
  #list(part) {
    const entries = Object.entries(this.#parts[part]);
    const title = say(`sideboard.${part}`, { count: entries.reduce((sum, [, count]) => sum + count, 0) });
    const rows = entries.map(([name, count]) => this.#row(part, name, count));
    return h("section", { "aria-label": title }, h("h3", {}, title), h("ul", {}, rows));
  }

  /** @param {Part} part @param {string} name @param {number} count */
  #row(part, name, count) {
    const face = faceNamed({ cards: this.#cards }, name);
    return h(
      count ? "li" : "li.none",
      { "data-key": name },
      h(
        "span.entry",
        { tabindex: 0, ...(face.traits.types ? enlarges(face) : {}) },
        h("b", {}, count),
        h("span", {}, localName(name)),
        h("span.cost", {}, withSymbols(face.traits.mana_cost ?? "")),
      ),
      button(icon(part === "main" ? "next" : "previous"), () => this.#move(part, name), {
        "aria-label": say(`sideboard.from.${part}`, { name: localName(name) }),
        disabled: count === 0,
      }),
    );
  }

  /** @param {Part} from @param {string} name */
  #move(from, name) {
    const [here, there] = [this.#parts[from], this.#parts[from === "main" ? "side" : "main"]];
    if (!here[name]) return;
    here[name] -= 1;
    there[name] = (there[name] ?? 0) + 1;
    forTab.write(this.#key, this.#parts);
  }
}
