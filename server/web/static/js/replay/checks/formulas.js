// The formulas of docs/replay-format.md. Hashes, keys and secrets are hexadecimal text.

/** @typedef {string | Uint8Array} Part */

const WORDS = 2 ** 32;
const encoder = new TextEncoder();

/** Browsers lend their cryptography only to pages on HTTPS or localhost. */
export const canHash = () => Boolean(crypto.subtle);

/** @param {Uint8Array} bytes */
export const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
export const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {number} number */
const u64 = (number) => bytesOf(number.toString(16).padStart(16, "0"));

/** @param {Part[]} parts */
function joined(parts) {
  const pieces = parts.map((part) => (typeof part === "string" ? encoder.encode(part) : part));
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/** @param {Part[]} parts */
const sha256 = async (...parts) => hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", joined(parts))));

/** @param {string} secret @param {Part[]} parts */
async function hmac(secret, ...parts) {
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return hexOf(new Uint8Array(await crypto.subtle.sign("HMAC", key, joined(parts))));
}

/** @param {string} game */
export const firstHash = (game) => sha256("rebound/chain/1\0", game);

/** @param {string} previous @param {string} salt @param {string} body */
export const nextHash = (previous, salt, body) => sha256(bytesOf(previous), bytesOf(salt), body);

/** @param {string} secret @param {number} seq */
export const saltOf = (secret, seq) => hmac(secret, "rebound/salt/1\0", u64(seq));

/** @param {string} secret */
export const commitmentTo = (secret) => sha256("rebound/commitment/1\0", bytesOf(secret));

/** @param {string} key */
export const fingerprintOf = async (key) => (await sha256(bytesOf(key))).slice(0, 32);

/** Null in a browser that has no Ed25519.
 * @param {"record" | "receipt"} purpose
 * @param {{game: string, seq: number, hash: string, key?: string, signature?: string}} signed */
export function isSigned(purpose, { game, seq, hash, key = "", signature = "" }) {
  return fits(key, signature, joined([`rebound/signature/1\0${purpose}\0${game}\0`, u64(seq), bytesOf(hash)]));
}

/** What a player signs. @param {(string | number)[]} words */
export function statement(words) {
  const texts = words.map((word) => encoder.encode(String(word)));
  return joined(["rebound/player/1\0", ...texts.flatMap((text) => [u64(text.length), text])]);
}

/** The words for taking a seat. @param {string} game @param {string} commitment
 * @param {{name: string, entropy: string}} player @param {Wire.DeckEntry[]} deck @param {Wire.DeckEntry[]} sideboard */
export function sitting(game, commitment, { name, entropy }, deck = [], sideboard = []) {
  const cards = Object.entries({ deck, sideboard }).flatMap(([part, entries]) =>
    entries.flatMap(({ count, name, role, by_hand: byHand }) =>
      [part, count, name].concat(role ? ["role", role] : [], byHand ? ["by_hand"] : []),
    ),
  );
  return ["sit", game, commitment, name, entropy, ...cards];
}

/** Null in a browser that has no Ed25519.
 * @param {string} key @param {string} signature @param {Uint8Array<ArrayBuffer>} message */
export async function fits(key, signature, message) {
  try {
    const signer = await crypto.subtle.importKey("raw", bytesOf(key), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", signer, bytesOf(signature), message);
  } catch (error) {
    return error instanceof DOMException && error.name === "NotSupportedError" ? null : false;
  }
}

/** @param {string} secret @param {string[]} entropies */
export async function seedOf(secret, entropies) {
  const hashed = await Promise.all(entropies.map((entropy) => sha256(entropy)));
  return hmac(secret, "rebound/seed/1\0", ...hashed.map(bytesOf));
}

/** @param {string} seed @param {number} draw @returns {AsyncGenerator<number, never>} */
export async function* wordsOf(seed, draw) {
  for (let block = 0; ; block++) {
    for (const [word] of (await hmac(seed, u64(draw), u64(block))).matchAll(/.{8}/g)) yield parseInt(word, 16);
  }
}

/** @param {number[]} items @param {string} seed @param {number} draw */
export async function shuffled(items, seed, draw) {
  const [order, words] = [[...items], wordsOf(seed, draw)];
  for (let last = order.length - 1; last > 0;) {
    const { value: word } = await words.next();
    if (word >= WORDS - (WORDS % (last + 1))) continue;
    const other = word % (last + 1);
    [order[last], order[other]] = [order[other], order[last]];
    last -= 1;
  }
  return order;
}
