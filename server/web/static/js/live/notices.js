// What is said in passing over a live game.

import { plainly } from "../table/names.js";
import { notify } from "../ui/screen.js";
import { say } from "../words.js";

// A line of the log is easily missed, on a phone above all.
const SURPRISES = new Set(["rebound_skipped", "cast_prevented", "state_set", "correction_made", "change_proposed"]);

/** @param {Wire.ServerMessage} reply @param {import("../fold/history.js").History} history */
export function giveNotice(reply, { lines }) {
  if (reply.type === "batch") tellOfSurprises(reply, lines);
  if (reply.type === "chat") tellOfHiddenChat(reply);
  if (reply.type === "error" && reply.code !== "stale_decision") notify(reply.message);
}

/** @param {Batch} batch @param {Line[]} lines */
function tellOfSurprises({ seq, events }, lines) {
  // Nobody expects the second cast to come back again.
  const expected = events.some((it) => it.type === "rebound_skipped" && it.reason === "not cast from your hand");
  const told = lines.filter(
    (line) =>
      line.seq === seq &&
      SURPRISES.has(line.type) &&
      line.style !== "heading" &&
      !(expected && line.type === "rebound_skipped"),
  );
  if (told.length) notify(told.map(({ phrase }) => plainly(phrase)).join("\n"));
}

/** A phone has the chat in a drawer. @param {Wire.Chat} chat */
function tellOfHiddenChat({ name, text }) {
  if (document.querySelector(".talk")?.checkVisibility() === false) notify(say("chat.said", { name, text }));
}
