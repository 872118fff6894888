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

/** @param {import("./decks.js").DeckChooser} decks @param {import("./bot-deck.js").BotDeck} botDeck */
export function openTableForm(decks, botDeck) {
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
  const make = async () => {
    const { seats, bots, games, clock, delay } = numbers;
    if (bots >= seats) throw new Problem(say("terms.tooManyBots"));
    const terms = { format, allow: linesOf(lists.allow), ban: linesOf(lists.ban), best_of: games };
    // First, because its problems are shown in this form, which a note on either deck closes.
    const bot = { kind: "greedy", ...(bots ? await botDeck.playable(terms, decks.deck) : {}) };
    const deck = await decks.playable(terms);
    await hostTable(
      {
        ...terms,
        seats,
        listed,
        delay: delay * MINUTE,
        bots: Array.from({ length: bots }, () => bot),
        clock: clock ? { bank: clock * MINUTE } : null,
      },
      deck,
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
    numbers.bots > 0 && botDeck.view(format),
    h("div.terms.lists", {}, list("allow"), list("ban")),
    checkbox(say("terms.listed"), listed, (checked) => (listed = checked)),
    primaryButton(say("terms.make"), make),
  ]);
}
