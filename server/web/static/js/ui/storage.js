// What this browser remembers: preferences, its seats, and the hashes that it saw.

// Together these keep within the room that a browser gives. A later hash also vouches for the batches before it.
const MOST_GAMES = 25;
const MOST_HASHES = 1000;

/** @typedef {{game: string, players: string[], time: number, over: boolean}} Remembered */
/** @typedef {{role: "seat" | "judge" | "caster", token: string, entropy?: string, commitment?: string,
 *   invite?: string}} Pass */

/** @param {string} key @param {Storage} storage */
const read = (key, storage = localStorage) => JSON.parse(storage.getItem(`rebound:${key}`) ?? "null");
/** @param {string} key @param {unknown} value @param {Storage} storage */
const write = (key, value, storage = localStorage) => storage.setItem(`rebound:${key}`, JSON.stringify(value));

/** @type {{name: string, language: string, images: boolean, starter: string, deck: string, stops: Wire.Stops,
 *   pickMana: boolean}} */
export const preferences = {
  name: "",
  language: "en",
  images: false,
  starter: "double-take",
  deck: "",
  stops: { own: ["main1", "main2"], others: ["end"] },
  pickMana: false,
  ...read("preferences"),
};

/** @param {Partial<typeof preferences>} changes */
export const prefer = (changes) => write("preferences", Object.assign(preferences, changes));

/** @param {string} game @returns {Pass?} */
export const tabsPass = (game) => read(`pass:${game}`, sessionStorage);

/** The tab's own comes first, so that two tabs can hold two seats of a game. @param {string} game @returns {Pass?} */
export const passFor = (game) => tabsPass(game) ?? read(`pass:${game}`);

/** For this tab alone. @param {string} game @param {Pass?} pass */
export const holdPass = (game, pass) => write(`pass:${game}`, pass, sessionStorage);

/** Only for a seat that the server has confirmed, so that a false link cannot replace a true one.
 * @param {string} game @param {Pass?} pass */
export function keepPass(game, pass) {
  holdPass(game, pass);
  write(`pass:${game}`, pass);
}

/** By seq. @param {string} game @returns {Record<number, string>} */
export const hashesSeen = (game) => read(`hashes:${game}`) ?? {};

/** The latest first. @returns {Remembered[]} */
export const rememberedGames = () => read("games") ?? [];

/** A hash that was seen first is never replaced. @param {Remembered} entry @param {Record<number, string>} hashes */
export function rememberGame(entry, hashes) {
  const games = [entry, ...rememberedGames().filter(({ game }) => game !== entry.game)];
  for (const { game } of games.splice(MOST_GAMES)) localStorage.removeItem(`rebound:hashes:${game}`);
  write("games", games);
  const seen = Object.entries({ ...hashes, ...hashesSeen(entry.game) });
  write(`hashes:${entry.game}`, Object.fromEntries(seen.slice(-MOST_HASHES)));
}
