// Words for the marks that the rules leave on objects and players.

import { phrase } from "../words.js";
import { listed, named } from "./phrases.js";

/** @typedef {import("../words.js").Key} Key */
/** @typedef {NonNullable<Wire.MarkChanged["value"]>} Value */

/**
 * By the mark's name: its `note` on its bearer, and its `line` in the log. One with no line is told by another event,
 * and one with neither is the rules' own bookkeeping. The part of the name in brackets is `{name}` in the words.
 * @type {{name: RegExp, note?: Key, line?: Key}[]}
 */
const MARKS = [
  { name: /^(monarch|initiative)$/, note: "mark.plain" },
  { name: /^(monstrous|renowned)$/, note: "mark.plain", line: "log.becomes" },
  { name: /^(Undercity)$/, note: "mark.valued", line: "log.ventures" },
  { name: /^(chosen .+|mana kept this turn)$/, note: "mark.valued" },
  { name: /^(restricted mana):/, note: "mark.valued" },
  { name: /^(exiled with|\w+ on turn)$/, note: "mark.phrase", line: "log.is" },
  { name: /^(on an adventure) for$/, note: "mark.plain", line: "log.goes" },
  { name: /^used ability \d+$/, note: "mark.spent" },
  { name: /^(new since the last upkeep)$/, note: "mark.plain" },
  { name: /^(attacked|blocked|too late for|turn order resumes|entered as .+|.+ counter timestamp|.+ brought in)$/ },
];

/** @param {string} mark */
const wordingOf = (mark) => MARKS.find(({ name }) => name.test(mark));

/** @param {State} state @param {string} mark @param {Value} value */
const valuesOf = (state, mark, value) => ({
  name: wordingOf(mark)?.name.exec(mark)?.[1] ?? mark,
  value: Array.isArray(value) ? listed(value.map((entity) => named(state, entity))) : value,
});

/** @param {State} state @param {string} mark @param {Value} value */
export function markNote(state, mark, value) {
  const { note } = wordingOf(mark) ?? { note: value === 1 ? "mark.plain" : "mark.valued" };
  return note ? phrase(note, valuesOf(state, mark, value)) : null;
}

/** A mark from a newer server is told by its name. @param {State} state @param {Wire.MarkChanged} event */
export function markChanged(state, { target: bearer, mark, value }) {
  const [wording, target] = [wordingOf(mark), named(state, bearer)];
  if (value == null) return wording ? null : phrase("log.unmarked", { target, mark });
  if (!wording) return phrase("log.marked", { target, mark: markNote(state, mark, value) });
  return wording.line ? phrase(wording.line, { target, ...valuesOf(state, mark, value) }) : null;
}
