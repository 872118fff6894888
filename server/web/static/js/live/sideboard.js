import { localName } from "../cards/languages.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";

/** @typedef {"main" | "side"} Part */

/** A deck between the games of a match. */
export class Sideboard {
  /** Copies by name. A name stays at zero, so that the list does not shift under the pointer.
   * @type {Record<Part, Map<string, number>>} */
  #parts;

  /** @param {Wire.Deck} deck */
  constructor({ main = [], sideboard = [] }) {
    const counted = (/** @type {Wire.DeckEntry[]} */ entries) => new Map(entries.map((it) => [it.name, it.count]));
    this.#parts = { main: counted(main), side: counted(sideboard) };
  }

  get decklist() {
    const lines = (/** @type {Part} */ part) =>
      [...this.#parts[part]].filter(([, count]) => count).map(([name, count]) => `${count} ${name}`);
    return ["Deck", ...lines("main"), "Sideboard", ...lines("side")].join("\n");
  }

  view() {
    return [
      h("p.note", {}, say("sideboard.hint")),
      h("div.sideboarding", { "data-repeats": true }, this.#list("main"), this.#list("side")),
    ];
  }

  /** @param {Part} part */
  #list(part) {
    const [here, there] = [this.#parts[part], this.#parts[part === "main" ? "side" : "main"]];
    const title = say(`sideboard.${part}`, { count: [...here.values()].reduce((sum, count) => sum + count, 0) });
    const move = (/** @type {string} */ name) => {
      if (!here.get(name)) return;
      here.set(name, (here.get(name) ?? 0) - 1);
      there.set(name, (there.get(name) ?? 0) + 1);
    };
    return h(
      "section",
      { "aria-label": title },
      h("h3", {}, title),
      h(
        "ul",
        {},
        [...here].map(([name, count]) =>
          h(
            "li",
            {},
            button(`${count} ${localName(name)}`, () => move(name), { disabled: count === 0 }),
          ),
        ),
      ),
    );
  }
}
