// What this browser remembers: preferences, its seats, its games, and the hashes that it saw.

import { forBrowser, forTab } from "./shelves.js";

const MOST_FINISHED_GAMES = 50;
// Together these keep within the room that a browser gives. A later hash also vouches for the batches before it.
const MOST_GAMES_WITH_HASHES = 25;
const MOST_HASHES = 1000;

/**
 * A game is `settled` once nothing more can be learned of it.
 * @typedef {{game: string, players: string[], time: number, over: boolean, seat?: number, terms?: Wire.Terms,
 *   result?: Wire.Result, settled?: boolean}} Remembered
 */
/** With an empty `token`, this browser's key holds that `seat`. `key` is the fingerprint with which it sat down here.
 * @typedef {{role: "seat" | "judge" | "caster", token: string, seat?: number, key?: string, entropy?: string,
 *   commitment?: string, invite?: string}} Pass */

/** `starter` is the chosen deck: a starter's name, or the id of one in the collection.
 * @type {{name: string, language: string, images: boolean, starter: string, stops: Wire.Stops, pickMana: boolean}} */
export const preferences = {
  name: "",
  language: "en",
  images: false,
  starter: "double-take",
  stops: { own: ["main1", "main2"], others: ["end"] },
  pickMana: false,
  ...forBrowser.read("preferences"),
};

/** Only the changes are written, so those of another tab stay. @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  forBrowser.write("preferences", { ...forBrowser.read("preferences"), ...changes });
}

/** @param {string} game @returns {Pass?} */
export const tabsPass = (game) => forTab.read(`pass:${game}`);

/** The tab's own comes first, so that two tabs can hold two seats of a game. @param {string} game @returns {Pass?} */
export const passFor = (game) => tabsPass(game) ?? forBrowser.read(`pass:${game}`);

/** What shows the server that a seat is one's own. @param {Pass?} pass */
export const credential = (pass) => (pass?.token ? { token: pass.token } : { seat: pass?.seat });

/** For this tab alone. @param {string} game @param {Pass?} pass */
export const holdPass = (game, pass) => forTab.write(`pass:${game}`, pass);

/** Only for a seat that the server has confirmed, so that a false link cannot replace a true one.
 * @param {string} game @param {Pass?} pass */
export function keepPass(game, pass) {
  holdPass(game, pass);
  forBrowser.write(`pass:${game}`, pass);
}

/** A token is good for the game that follows its own. @param {Pass} pass @param {Wire.NextGame} next */
export function carryPass({ role, token, seat }, { game, commitment }) {
  const held = token ? passFor(game)?.token === token : passFor(game)?.role === "seat";
  if (!held) (role === "seat" ? keepPass : holdPass)(game, { role, token, seat, commitment });
}

/** By seq. @param {string} game @returns {Record<number, string>} */
export const hashesSeen = (game) => forBrowser.read(`hashes:${game}`) ?? {};

/** A hash that was seen first is never replaced. @param {string} game @param {Record<number, string>} hashes */
export function keepHashes(game, hashes) {
  const seen = Object.entries({ ...hashes, ...hashesSeen(game) });
  forBrowser.write(`hashes:${game}`, Object.fromEntries(seen.slice(-MOST_HASHES)));
}

/** The latest first. @returns {Remembered[]} */
export const rememberedGames = () => forBrowser.read("games") ?? [];

/** Adds to what is known of a game. Only finished games make room. @param {Remembered} news */
export function rememberGame(news) {
  const games = rememberedGames();
  const known = games.find(({ game }) => game === news.game);
  if (known) Object.assign(known, news);
  else games.unshift(news);
  games.sort((one, other) => other.time - one.time);
  const finished = games.filter(({ over, result }) => over && (result?.match.over ?? true));
  for (const { game } of games.slice(MOST_GAMES_WITH_HASHES)) forBrowser.write(`hashes:${game}`, null);
  const dropped = new Set(finished.slice(MOST_FINISHED_GAMES));
  forBrowser.write(
    "games",
    games.filter((each) => !dropped.has(each)),
  );
}

/** @param {string} game */
export function forgetGame(game) {
  keepPass(game, null);
  forBrowser.write(`hashes:${game}`, null);
  forBrowser.write(
    "games",
    rememberedGames().filter((each) => each.game !== game),
  );
}
