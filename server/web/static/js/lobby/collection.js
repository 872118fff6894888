// The player's own decks. Each change is made to what is stored just then, so tabs do not undo each other's.

import { hexOf } from "../replay/checks/formulas.js";
import { forBrowser } from "../ui/shelves.js";
import { say } from "../words.js";

/** @typedef {{id: string, name: string, list: string}} OwnDeck */

export const LONGEST_NAME = 40;

/** @returns {OwnDeck[]} */
export const ownDecks = () => forBrowser.read("decks") ?? [];

/** @param {OwnDeck[]} decks */
const keep = (decks) => forBrowser.write("decks", decks);

/** Gives its id. A list that is there already is not added again. @param {string} name @param {string} list */
export function addDeck(name, list, id = `${Date.now()}-${hexOf(crypto.getRandomValues(new Uint8Array(4)))}`) {
  const decks = ownDecks();
  const same = decks.find((deck) => deck.list === list);
  if (same) return same.id;
  const wanted = name.slice(0, LONGEST_NAME);
  let free = wanted;
  for (let number = 2; decks.some((deck) => deck.name === free); number++) free = `${wanted} ${number}`;
  keep([...decks, { id, name: free, list }]);
  return id;
}

/** @param {string} id @param {Partial<OwnDeck>} changes */
export const changeDeck = (id, changes) =>
  keep(ownDecks().map((deck) => (deck.id === id ? { ...deck, ...changes } : deck)));

/** @param {string} id */
export const removeDeck = (id) => keep(ownDecks().filter((deck) => deck.id !== id));

// Version 0.1 kept one list among the preferences, and chose it as "own". It stays there until its copy is safe.
const { deck: onlyDeck, ...otherPreferences } = forBrowser.read("preferences") ?? {};
if (onlyDeck) {
  addDeck(say("deck.unnamed"), onlyDeck, ownDecks().some(({ id }) => id === "own") ? undefined : "own");
  if (!("decks" in forBrowser.refused)) forBrowser.write("preferences", otherPreferences);
}
