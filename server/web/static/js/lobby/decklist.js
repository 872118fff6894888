// A decklist as text: writing it, having the server check it, and telling what the server found.

import { ask } from "../net/socket.js";
import { fileButton, primaryButton, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog, Problem } from "../ui/screen.js";
import { say } from "../words.js";
import { askForCommanders } from "./commander-choice.js";

/** @typedef {Pick<Wire.CheckDeck, "format" | "allow" | "ban" | "best_of" | "by_hand">} DeckTerms */
/** A check, with the list as it then was. @typedef {Wire.DeckChecked & {deck: string}} Checked */

const MOST_BYTES = 60_000;

/** A `FileReader` heeds a byte order mark, as `File.text` does not. @param {File} file */
export async function readList(file) {
  if (file.size > MOST_BYTES) throw new Problem(say("deck.tooLarge"));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  const text = reader.result;
  if (typeof text !== "string" || !text.trim() || text.includes("\0") || file.type.startsWith("image/"))
    throw new Problem(say("deck.notText", { name: file.name }));
  return text;
}

/** @param {string} deck @param {DeckTerms} terms @returns {Promise<Checked>} */
export async function checkList(deck, { format, allow, ban, best_of, by_hand }) {
  return { ...(await ask({ type: "check_deck", deck, format, allow, ban, best_of, by_hand }, "deck_checked")), deck };
}

/** As `checkList`, but where only its commander is in doubt, the player is asked, and the list is written anew.
 * @param {string} deck @param {DeckTerms} terms */
export async function checkAsking(deck, terms) {
  const checked = await checkList(deck, terms);
  if (!checked.candidates?.length || checked.problems.some(({ line }) => line)) return checked;
  const led = await checkList(written(checked, await askForCommanders(checked.candidates)), terms);
  return { ...led, notes: [...checked.notes, ...led.notes] };
}

/** @param {Wire.DeckEntry[]} entries */
export const commandersOf = (entries) => entries.flatMap(({ name, role }) => (role ? [name] : []));

/** @param {Wire.Deck} deck */
export function written({ main = [], sideboard = [] }, commanders = commandersOf(main)) {
  /** @param {string} heading @param {Wire.DeckEntry[]} entries */
  const section = (heading, entries) =>
    entries.length ? [heading, ...entries.map(({ count, name }) => `${count} ${name}`)] : [];
  const leading = main.filter(({ name }) => commanders.includes(name));
  const library = main.filter((entry) => !leading.includes(entry));
  return [...section("Commander", leading), ...section("Deck", library), ...section("Sideboard", sideboard)].join("\n");
}

/** @param {Wire.DeckEntry[]} entries */
export const size = (entries) => entries.reduce((sum, { count }) => sum + count, 0);

/**
 * @param {string} label @param {string} list @param {(list: string) => unknown} write
 * @param {(file: File) => unknown} take @param {Child} [buttons]
 */
export const listEditor = (label, list, write, take, buttons) =>
  h(
    "div.decklist",
    {},
    h(
      "textarea",
      {
        rows: 8,
        spellcheck: "false",
        placeholder: say("deck.example"),
        "aria-label": label,
        "data-controlled": true,
        maxlength: MOST_BYTES,
        oninput: withInput(({ value }) => write(value)),
      },
      list,
    ),
    h("div.buttons", {}, fileButton(say("deck.file"), take), buttons),
  );

/** Scrolls to the report, once it is drawn. @param {string} place A selector of what holds it. */
export function showReport(place) {
  const scroll = () => document.querySelector(`${place} .report`)?.scrollIntoView({ block: "nearest" });
  addEventListener("drawn", scroll, { once: true });
}

/** @param {Wire.DeckProblem} remark */
export const words = ({ line, message }) => (line ? say("deck.line", { line, message }) : message);

/** Never settles if the dialog is closed instead.
 * @param {string} title @param {Wire.DeckProblem[]} notes @returns {Promise<void>} */
export const agreeTo = (title, notes) =>
  new Promise((resolve) => {
    const goOn = () => {
      closeDialog();
      resolve();
    };
    openDialog(title, () => [
      notes.map((note) => h("p", {}, words(note))),
      h("div.buttons", {}, primaryButton(say("deck.playAnyway"), goOn)),
    ]);
  });

/** @param {Checked} checked */
export function report({ deck, main, sideboard, problems, notes }) {
  const lines = deck.split(/\r\n|\r|\n/);
  const commanders = commandersOf(main).join(say("list.and"));
  const sizes = { main: size(main), sideboard: size(sideboard), commanders };
  return [
    problems.length === 0 && h("p", {}, say(commanders ? "commander.fine" : "deck.fine", sizes)),
    h(
      "ul.problems",
      {},
      problems.map((each) => h("li", {}, words(each), each.line && h("code", {}, lines[each.line - 1]))),
    ),
    notes.map((note) => h("p.note", {}, words(note))),
  ];
}
