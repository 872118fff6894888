// Every word of the interface is in words/en/. A translation is a copy of that folder with the same keys and `{names}`.
// The lines of the log are in replays/telling/wording.en.yaml, which the server tells its stories from too.

import { BY_HAND } from "./words/en/by-hand.js";
import { COMMANDER } from "./words/en/commander.js";
import { COMMON } from "./words/en/common.js";
import { EVENT } from "./words/en/event.js";
import { LIVE } from "./words/en/live.js";
import { LOBBY } from "./words/en/lobby.js";
import { PEOPLE } from "./words/en/people.js";
import { REPLAY } from "./words/en/replay.js";
import { TABLE } from "./words/en/table.js";

const ENGLISH = { ...BY_HAND, ...COMMANDER, ...COMMON, ...EVENT, ...LIVE, ...LOBBY, ...PEOPLE, ...REPLAY, ...TABLE };

/** @typedef {keyof typeof ENGLISH} Key */
/** @typedef {Record<string, string | number | Phrase | null | undefined>} Values */

/** The catalogue's words with each `{name}` filled in. A value named `card` is a card's name.
 * @param {Key} key @param {Values} values @returns {Phrase} */
export const phrase = (key, values = {}) =>
  ENGLISH[key].split(/\{(\w+)\}/).flatMap((piece, place) => {
    const value = place % 2 ? (values[piece] ?? "") : piece;
    if (Array.isArray(value)) return value;
    return place % 2 && piece === "card" ? [{ card: String(value) }] : [String(value)];
  });

/** With cards by their English names. @param {Phrase} words */
export const asText = (words) => words.map((part) => (typeof part === "string" ? part : part.card)).join("");

/** @param {Key} key @param {Values} values */
export const say = (key, values = {}) => asText(phrase(key, values));

/** A name from the server, which may be newer than the catalogue, is then left as it is.
 * @param {string} group @param {string} name */
export function wordFor(group, name) {
  const key = `${group}.${name.replaceAll(" ", "_")}`;
  return key in ENGLISH ? say(/** @type {Key} */ (key)) : name;
}
