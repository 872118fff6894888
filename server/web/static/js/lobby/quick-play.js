// Games against bots that start with one click.

import { COMMANDER_STARTERS, starters } from "./decks.js";
import { hostTable } from "./seating.js";

const POD = 4;

/** @param {import("./decks.js").DeckChooser} decks */
export async function playTheBot(decks) {
  const format = (await decks.isForCommander()) ? "commander" : "freeform";
  await hostTable({ format, bots: [{ kind: "greedy" }] }, await decks.playable({}));
}

/** With the chosen deck if it is for Commander, and otherwise with a starter that is.
 * @param {import("./decks.js").DeckChooser} decks */
export async function playCommander(decks) {
  const deck = (await decks.isForCommander()) ? await decks.playable({}) : starters[COMMANDER_STARTERS[0]];
  const others = COMMANDER_STARTERS.filter((name) => starters[name] !== deck).slice(0, POD - 1);
  const bots = others.map((starter) => ({ kind: "greedy", starter }));
  await hostTable({ format: "commander", seats: POD, bots }, deck);
}
