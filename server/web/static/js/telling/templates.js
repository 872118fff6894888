// Fills in the templates of the wording, as replays/telling/templates.py does.

import { asText } from "../words.js";
import { Formatted, listed, OF_A_LIST, OF_A_VALUE } from "./formatters.js";
import { WORDING } from "./wording.en.js";

/** @import {Condition, Path, Stretch, Words} from "./wording.en.js" */

/** A value in one of the wording's phrases. @param {State} state @param {string} name @param {unknown} value */
export const worded = (state, name, value) => fill(state, WORDING.phrases[name], value);

/** @param {State} state @param {Words} words @param {unknown} value @returns {Phrase} */
export function fill(state, words, value) {
  const found = words.find(({ conditions }) => conditions.every((it) => meets(state, it, value) !== it.negated));
  return found?.template.flatMap((stretch) => fillStretch(state, stretch, value)) ?? [];
}

/** @param {State} state @param {Path} path @param {unknown} start */
const follow = (state, path, start) => path.reduce((value, step) => takeStep(state, step, value), start);

/** @param {State} state @param {string} step @param {any} value @returns {unknown} */
function takeStep(state, step, value) {
  const [isField, name] = [step[0] === ".", step.slice(1)];
  if (!isField && name in OF_A_LIST) return Array.isArray(value) ? OF_A_LIST[name](state, value) : null;
  if (Array.isArray(value)) return flattened(value).map((item) => takeStep(state, step, item));
  if (isEmpty(value)) return null;
  if (isField) return value[name];
  return name in OF_A_VALUE ? OF_A_VALUE[name](state, value) : new Formatted(worded(state, name, value));
}

/** @param {State} state @param {Condition} condition @param {unknown} subject */
function meets(state, { path, matches, equals }, subject) {
  const value = follow(state, path, subject);
  if (isEmpty(value)) return false;
  if (equals) return value === follow(state, equals, subject);
  return matches === null || new RegExp(`^(?:${matches})$`).test(asText(phraseOf(value)));
}

/** @param {State} state @param {Stretch} stretch @param {unknown} value */
function fillStretch(state, { pieces, optional }, value) {
  const filled = pieces.map((each) => (typeof each === "string" ? [each] : phraseOf(follow(state, each.path, value))));
  return optional && filled.some((each) => !each.length) ? [] : filled.flat();
}

/** @param {unknown} value @returns {unknown[]} */
const flattened = (value) => [value].flat(Infinity);

/** Zero is a value: a seat, or an X. @param {unknown} value */
const isEmpty = (value) =>
  flattened(value).every((item) =>
    item instanceof Formatted ? !item.phrase.length : item == null || item === false || item === "",
  );

/** @param {unknown} value */
const phraseOf = (value) =>
  listed(
    flattened(value)
      .filter((item) => !isEmpty(item))
      .map((item) => (item instanceof Formatted ? item.phrase : [String(item)])),
  );
