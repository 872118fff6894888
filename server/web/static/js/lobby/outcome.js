// Who won, in words, for a viewer who may have a seat.

import { say } from "../words.js";

/** @typedef {{players: string[], seat?: number | null, terms?: Wire.Terms}} Company */

/** The viewer comes first. @param {Company} company @param {Wire.Score} score */
export function scoreLine({ players, seat }, { wins }) {
  const [near, far] = seat === 1 ? [1, 0] : [0, 1];
  const first = seat === near ? say("match.you") : players[near];
  return say("match.wins", { first, wins: `${wins[near]}–${wins[far]}`, second: players[far] });
}

/** Of the match if this game ended it, and otherwise of the game.
 * @param {Company} company @param {Wire.Result} result */
export function headline({ players, seat, terms: { best_of: games = 1, number = 1 } = {} }, result) {
  const { match, played } = result;
  const winners = match.over ? (match.winners ?? []) : result.winners;
  if (!played && !winners.length && number === 1 && match.over) return say("outcome.unplayed");
  const who = !winners.length ? "nobody" : seat != null && winners.includes(seat) ? "you" : "other";
  const what = games === 1 ? "single" : match.over ? "match" : "game";
  const names = winners.map((winner) => players[winner]).join(say("comma"));
  return say(`outcome.${who}.${what}`, { players: names, number });
}
