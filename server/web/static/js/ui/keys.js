// Telling players apart by their keys.

import { say } from "../words.js";
import { h } from "./dom.js";

// At 64 bits, nobody can make keys until one looks like another's.
const DIGITS_SHOWN = 16;

/** @param {string} fingerprint */
export const spaced = (fingerprint) => fingerprint.replace(/(.{4})(?!$)/g, "$1 ");

/** It is no part of a name, so no name can imitate it.
 * @param {(string | null)[] | undefined} keys @param {number} seat */
export function keyTag(keys, seat) {
  const key = keys?.[seat];
  if (!key) return h("small.key-tag.guest", {}, say("key.aGuest"));
  return h("small.key-tag", { title: say("key.named", { key: spaced(key) }) }, spaced(key.slice(0, DIGITS_SHOWN)));
}

/** @param {string} name */
const plain = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\p{C}\s]/gu, "")
    .toLowerCase();

/** Only where names are not enough. @param {string[]} names @param {(string | null)[] | undefined} keys
 * @param {number} seat */
export const namesakeTag = (names, keys, seat) =>
  Boolean(keys?.length) &&
  names.filter((each) => plain(each) === plain(names[seat] ?? "")).length > 1 &&
  keyTag(keys, seat);
