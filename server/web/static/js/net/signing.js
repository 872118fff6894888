// What this browser signs. server/protocol/signed_inputs.py has the same words.

import { asPick, proposing } from "../replay/checks/changes.js";
import { sitting } from "../replay/checks/formulas.js";
import { me } from "./identity.js";

const SETTINGS = new Set(
  "set_stops set_auto_pass set_full_control hold_priority set_yield clear_yields stop_skipping".split(" "),
);

/** Null for a message that is not signed. @param {Wire.ClientMessage} message @returns {(string | number)[] | null} */
function wordsFor(message) {
  if (message.type === "answer") return [message.review ? "review" : "answer", message.decision, ...message.choice];
  if (message.type === "act") return ["answer", message.decision, asPick(message.change)];
  if (message.type === "propose" || message.type === "take_back") return proposing(message);
  if (message.type === "answer_proposal") return [message.agrees ? "agree" : "refuse", message.proposal];
  if (message.type === "object") return ["object"];
  if (message.type === "cancel") return ["cancel", message.decision];
  if (message.type === "pass_turn") return ["passing", "answer", message.decision, "pass"];
  if (message.type === "repeat") return ["repeat", message.times, message.since];
  if (message.type === "shorten") return ["shorten", message.after, "answer", message.decision, "accept"];
  if (message.type === "concede" || message.type === "offer_draw") return [message.type];
  return SETTINGS.has(message.type) ? ["passing"] : null;
}

/** The fields to add to a seat's message, given the last batch that it was shown.
 * @param {Wire.ClientMessage} message @param {string} game @param {number | null} seat @param {Batch} [shown] */
export async function signatureOn(message, game, seat, shown) {
  const words = wordsFor(message);
  if (!me || !words || seat === null || !shown) return {};
  // An answer names its decision. Anything else can be sent twice, and each time is told apart.
  const nonce = message.type === "answer" ? 0 : Math.floor(Math.random() * 2 ** 32);
  const signature = await me.sign(["play", game, seat, shown.seq, shown.hash, nonce, ...words]);
  return { signed: { seq: shown.seq, nonce, signature } };
}

/** Sends `join` or `ready`, signed for the deck as the server reads it. Gives the reply, and the key that sat down.
 * @template {"joined" | "readied"} T
 * @param {import("./socket.js").Socket} socket @param {Wire.Join | Wire.Ready} message @param {T} type
 * @param {{game: string, commitment: string, name: string}} place */
export async function sit(socket, message, type, { game, commitment, name }) {
  if (!me) return { reply: await socket.ask(message, type), key: undefined };
  const { main, sideboard } = await socket.ask({ ...message, preview: true }, "previewed");
  const signature = await me.sign(sitting(game, commitment, { name, entropy: message.entropy ?? "" }, main, sideboard));
  return { reply: await socket.ask({ ...message, signature }, type), key: socket.fingerprint };
}
