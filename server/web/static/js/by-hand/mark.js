// Telling a card that is played by hand from one that has gone wrong.

import { h } from "../ui/dom.js";
import { say } from "../words.js";

// As in events/changes.py and server/cards/by_hand/holders.py.
export const BY_HAND = "played by hand";
const ANNOUNCED = "By hand: ";

/** @param {{traits: Wire.Traits, text?: string}} piece An object, or a card's face. */
const isByHand = ({ traits, text }) => traits.restrictions?.includes(BY_HAND) || text?.startsWith(ANNOUNCED);

/** @param {{traits: Wire.Traits, text?: string}} piece */
export const byHandMark = (piece) => isByHand(piece) && h("span.by-hand-mark", {}, say("byHand.mark"));

/** An object's restrictions, as notes. @param {GameObject} object */
export const restrictionNotes = (object) => [
  ...(isByHand(object) ? [say("byHand.note")] : []),
  ...(object.traits.restrictions ?? []).filter((each) => each !== BY_HAND),
];

/** For a replay's verdict, so that the game is not taken for one that the rules played alone.
 * @param {import("../fold/history.js").History} history */
export const byHandNote = ({ lines }) =>
  lines.some(({ type }) => type === "correction_made" || type === "acted_by_hand") && ` ${say("byHand.verdict")}`;
