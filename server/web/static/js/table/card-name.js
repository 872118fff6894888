// The box in which a card name is chosen. It suggests the cards that the player has seen, and then the server's.

import { ask } from "../net/socket.js";
import { field, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/screen.js";
import { say } from "../words.js";
import { Picker } from "./picker.js";

const PAUSE_MILLISECONDS = 250;
const FEWEST_LETTERS = 2;

export class NamePicker extends Picker {
  typed = "";
  /** @type {string[]} */ #fetched = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #timer;

  /** @param {string} text */
  type(text) {
    this.typed = text;
    clearTimeout(this.#timer);
    if (text.trim().length < FEWEST_LETTERS) return;
    this.#timer = setTimeout(() => attempt(() => this.#fetch(text)), PAUSE_MILLISECONDS);
  }

  /** @param {string} text */
  async #fetch(text) {
    const { names } = await ask({ type: "suggest_names", text }, "names_suggested");
    if (text === this.typed) this.#fetched = names;
  }

  get suggestions() {
    return [...new Set([...this.decision.options.map(({ id }) => id), ...this.#fetched])];
  }
}

/** @param {Picker} picker */
export function nameBox(picker) {
  if (!(picker instanceof NamePicker)) return null;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(() => picker.answer([picker.typed.trim()]));
  };
  return h(
    "form.card-name",
    { onsubmit },
    field(
      say("decision.cardName"),
      h("input", {
        list: "card-names",
        value: picker.typed,
        maxlength: 200,
        required: true,
        autocomplete: "off",
        "data-controlled": true,
        oninput: withInput(({ value }) => picker.type(value)),
      }),
    ),
    h(
      "datalist",
      { id: "card-names" },
      picker.suggestions.map((value) => h("option", { value, "data-key": value })),
    ),
    h("button.primary", { type: "submit" }, say("decision.name")),
  );
}
