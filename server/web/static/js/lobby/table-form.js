import { checkbox, field, primaryButton, select, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog, Problem } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { hostTable } from "./seating.js";

const MINUTE = 60_000;
const FORMATS = "freeform constructed pauper standard pioneer modern legacy vintage premodern".split(" ");

/** @param {string} text */
const linesOf = (text) => text.split("\n").filter((line) => line.trim());

/** @param {number} minutes */
const duration = (minutes) => (minutes ? say("terms.minutes", { minutes }) : say("terms.none"));
/** @param {number} games */
const length = (games) => (games > 1 ? say("terms.bestOf", { games }) : say("terms.single"));

/** @param {import("./decks.js").DeckChooser} decks */
export function openTableForm(decks) {
  const numbers = { seats: 2, bots: 0, games: 1, clock: 0, delay: 0 };
  let [format, listed] = ["freeform", false];
  /** @param {keyof typeof numbers} name @param {number[]} values @param {(value: number) => string} named */
  const number = (name, values, named = String) =>
    select(
      say(`terms.${name}`),
      values.map((value) => [value, named(value)]),
      numbers[name],
      (value) => (numbers[name] = Number(value)),
    );
  const lists = { allow: "", ban: "" };
  /** @param {keyof typeof lists} name */
  const list = (name) =>
    field(
      say(`terms.${name}`),
      h(
        "textarea",
        {
          rows: 2,
          spellcheck: "false",
          placeholder: say("terms.cardALine"),
          "data-controlled": true,
          oninput: withInput(({ value }) => (lists[name] = value)),
        },
        lists[name],
      ),
    );
  const make = () => {
    const { seats, bots, games, clock, delay } = numbers;
    if (bots >= seats) throw new Problem(say("terms.tooManyBots"));
    return hostTable(
      {
        seats,
        format,
        allow: linesOf(lists.allow),
        ban: linesOf(lists.ban),
        listed,
        best_of: /** @type {1 | 3 | 5} */ (games),
        delay: delay * MINUTE,
        bots: Array.from({ length: bots }, () => ({ kind: "greedy" })),
        clock: clock ? { bank: clock * MINUTE } : null,
      },
      decks,
    );
  };
  openDialog(say("lobby.makeTable"), () => [
    h(
      "div.terms",
      {},
      number("seats", [2, 3, 4, 5, 6]),
      number("bots", [0, 1, 2, 3, 4, 5]),
      select(
        say("terms.format"),
        FORMATS.map((name) => [name, wordFor("format", name)]),
        format,
        (value) => (format = value),
      ),
      number("games", [1, 3, 5], length),
      number("clock", [0, 10, 25, 50], duration),
      number("delay", [0, 2, 5, 15], duration),
    ),
    h("div.terms.lists", {}, list("allow"), list("ban")),
    checkbox(say("terms.listed"), listed, (checked) => (listed = checked)),
    primaryButton(say("terms.make"), make),
  ]);
}
