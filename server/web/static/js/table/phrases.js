// Parts of sentences that the log, the stack and the notes on a card share.

import { find, isPlayer } from "../fold/state.js";
import { keyFor, phrase, say, wordFor } from "../words.js";

/** @param {State} state @param {number | null} entity @returns {Phrase} */
export function named(state, entity) {
  if (entity !== null && isPlayer(entity)) return [state.players[entity].name];
  const object = entity === null ? undefined : find(state, entity);
  if (!object) return phrase("log.something");
  return object.kind === "ability" ? phrase("log.ability", { card: object.card }) : [{ card: object.traits.name }];
}

/** @param {Phrase[]} phrases @returns {Phrase} */
export const listed = (phrases) => phrases.flatMap((each, place) => (place ? [say("comma"), ...each] : each));

/** @param {State} state @param {Wire.Choices | null} choices @returns {Phrase} */
export function announced(state, choices) {
  const { x, modes = [], paid = [], targets = [] } = choices ?? {};
  const aimed = targets.flat().map((target) => named(state, target));
  return [
    ...paid.flatMap((cost) => phrase(cost === "free" ? "log.free" : "log.paid", { cost: wordFor("cost", cost) })),
    ...(x == null ? [] : phrase("log.x", { x })),
    ...(modes.length ? phrase("log.modes", { modes: modes.join(say("comma")) }) : []),
    ...(aimed.length ? phrase("log.targeting", { targets: listed(aimed) }) : []),
  ];
}

/** How long an effect lasts, if it says. @param {State} state @param {Wire.Ongoing} effect @returns {Phrase} */
export function duration(state, { until, controller, card }) {
  if (!until) return [];
  const values = { player: named(state, controller), card, name: until.replaceAll("_", " ") };
  return phrase(keyFor("until", until) ?? "log.until", values);
}
