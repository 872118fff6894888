// This browser's key, which is made on the first visit. Without one, its player is a guest.

import { bytesOf, canHash, fingerprintOf, hexOf, statement } from "../replay/checks/formulas.js";
import { Problem } from "../ui/screen.js";
import { forBrowser, isForgetful } from "../ui/shelves.js";
import { say } from "../words.js";

// What comes before the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410).
const PKCS8 = "302e020100300506032b657004220420";

/** `code` is the private key, and the start of the fingerprint against typing mistakes.
 * @typedef {{key: string, fingerprint: string, code: string, sign: (words: (string | number)[]) => Promise<string>}}
 *   Identity */

/** @param {string} base64url */
const hexFrom = (base64url = "") =>
  hexOf(Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0)));

/** @param {string} secret @returns {Promise<Identity>} */
async function identityFrom(secret) {
  const signer = await crypto.subtle.importKey("pkcs8", bytesOf(PKCS8 + secret), "Ed25519", true, ["sign"]);
  const key = hexFrom((await crypto.subtle.exportKey("jwk", signer)).x);
  const fingerprint = await fingerprintOf(key);
  return {
    key,
    fingerprint,
    code: (secret + fingerprint.slice(0, 4)).replace(/(.{4})(?!$)/g, "$1-"),
    sign: async (words) => hexOf(new Uint8Array(await crypto.subtle.sign("Ed25519", signer, statement(words)))),
  };
}

async function load() {
  if (!forBrowser.read("key")) {
    const pair = /** @type {CryptoKeyPair} */ (await crypto.subtle.generateKey("Ed25519", true, ["sign"]));
    const secret = hexFrom((await crypto.subtle.exportKey("jwk", pair.privateKey)).d);
    // Another tab may have made one meanwhile.
    if (!forBrowser.read("key")) forBrowser.write("key", secret);
  }
  // A key that a reload would lose could not sign to the end of a game.
  return "key" in forBrowser.refused ? null : identityFrom(forBrowser.read("key"));
}

/** Null on plain HTTP, with site data blocked, and in a browser that has no Ed25519. */
export const me = canHash() ? await load().catch(() => null) : null;

/** @param {string} typed A recovery code, or a link that has one. */
export async function identityIn(typed) {
  const digits = typed.replace(/^.*device=|[\s-]/gs, "").toLowerCase();
  if (!me || isForgetful()) throw new Problem(say("key.guest"));
  if (!/^[0-9a-f]{68}$/.test(digits)) throw new Problem(say("key.notACode"));
  const identity = await identityFrom(digits.slice(0, 64));
  if (!identity.fingerprint.startsWith(digits.slice(64))) throw new Problem(say("key.mistyped"));
  return identity;
}

/** It holds from the next load of the page. @param {Identity} identity */
export const adopt = ({ code }) => forBrowser.write("key", code.replaceAll("-", "").slice(0, 64));
