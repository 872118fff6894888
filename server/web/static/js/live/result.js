// How a game ended, whether or not it was played.

import { headline, scoreLine } from "../lobby/outcome.js";
import { plainly } from "../table/names.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fragment } from "../ui/links.js";
import { say } from "../words.js";
import { onward } from "./onward.js";

const ENDINGS = new Set(["player_lost", "player_conceded", "game_awarded", "game_ended"]);

/** @typedef {import("../net/following.js").Following} Following */

/** The banner over a table. @param {Following} following @param {() => void} hide */
export const result = (following, hide) =>
  h(
    "section.banner",
    { role: "alert" },
    outcome(following, [
      h("a.button", { href: fragment({ replay: following.game }) }, say("game.watchReplay")),
      button(say("game.seeTable"), hide),
    ]),
  );

/** Who won and why, the score, and the ways on. @param {Following} following @param {Child} [moreWays] */
export function outcome(following, moreWays) {
  const { note, ways } = onward(following);
  return [
    h("h2", {}, headline(following.company, following.result)),
    h("p", {}, following.started ? cause(following) : causeOfClosing(following)),
    following.result.match.wins.some(Boolean) && score(following),
    note && h("p.note", {}, note),
    h("div.buttons", {}, ways, moreWays, wayOut(following.table)),
  ];
}

/** @param {Wire.TableStatus} table */
export const wayOut = ({ event }) =>
  h("a.button", { href: event ? fragment({ event }) : "#" }, say(event ? "event.back" : "toLobby"));

/** @param {Following} following */
export function score({ table: { match }, history, company }) {
  if (!match || !company.players.every(Boolean) || (history.latest.terms.best_of ?? 1) === 1) return null;
  return h("span.tag.score", {}, scoreLine(company, match));
}

/** The log's lines for the batch that ended the game. @param {Following} following */
function lastLines({ history: { lines } }) {
  const end = lines.findLast(({ type }) => type === "game_ended");
  return lines.filter(({ seq }) => seq === end?.seq);
}

/** @param {Following} following */
function cause(following) {
  const first = lastLines(following).find(({ type }) => ENDINGS.has(type));
  return first && plainly(first.phrase);
}

/** @param {Following} following */
function causeOfClosing(following) {
  const { table, seat, result, isRematch } = following;
  const { reserved = [] } = table;
  const withdrawn = reserved.filter(({ status }) => status === "withdrawn");
  const players = (/** @type {Wire.ReservedSeat[]} */ seats) => seats.map(({ name }) => name).join(say("comma"));
  if (lastLines(following).some(({ type }) => type === "ruling_recorded"))
    return withdrawn.length ? say("outcome.noShow", { players: players(withdrawn) }) : cause(following);
  if (table.event && !withdrawn.length) return say("event.timeIsUp");
  if (withdrawn.length) {
    const who = withdrawn[0].seat === seat ? "you" : "other";
    const how = isRematch ? "declined" : result.match.winners?.length ? "forfeited" : "left";
    return say(`outcome.${who}.${how}`, { player: players(withdrawn) });
  }
  const late = reserved.filter(({ status }) => status === "reserved");
  return late.length ? say("outcome.neverReady", { players: players(late) }) : say("outcome.expired");
}
