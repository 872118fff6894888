// Games against bots that start with one click.

import { hostable } from "./by-hand-offer.js";
import { COMMANDER_STARTERS, starters } from "./decks.js";
import { hostTable } from "./seating.js";

const POD = 4;

/** @param {import("./decks.js").DeckChooser} decks */
export async function playTheBot(decks) {
  const format = (await decks.isForCommander()) ? "commander" : "freeform";
  const { deck, by_hand } = await hostable(decks, {});
  await hostTable({ format, by_hand, bots: [{ kind: "search" }] }, deck);
}

/** With the chosen deck if it is for Commander, and otherwise with a starter that is.
 * @param {import("./decks.js").DeckChooser} decks */
export async function playCommander(decks) {
  const starter = { deck: starters[COMMANDER_STARTERS[0]], by_hand: false };
  const { deck, by_hand } = (await decks.isForCommander()) ? await hostable(decks, {}) : starter;
  const others = COMMANDER_STARTERS.filter((name) => starters[name] !== deck).slice(0, POD - 1);
  const bots = others.map((starter) => ({ kind: "search", starter }));
  await hostTable({ format: "commander", seats: POD, bots, by_hand }, deck);
}
