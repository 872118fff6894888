// A `state_set` can put any card anywhere, so each must be accounted for: see docs/replay-format.md.
// Of a rewind, this compares all that bears on the shuffles. The rest takes the rules check.

import { newState } from "../../fold/state.js";

/** @typedef {import("../../fold/history.js").History} History */

const OPENINGS = { scenario: ["table_opened"], fork: ["table_opened", "game_forked"] };

/** @param {State} state */
const cardsAndLives = ({ players, objects, battlefield, stack, exile, command, turn, step }) =>
  JSON.stringify([
    [battlefield, stack, exile, command, turn, step],
    players.map(({ entropy, life, library, hand, graveyard }) => [entropy, life, library, hand, graveyard]),
    Object.values(objects).map((each) => [each.id, each.card, each.kind === "card" && each.definition, each.owner]),
  ]);

/** The number of the next draw. @param {Wire.Event} event @param {number} before */
export function drawsAfter(event, before) {
  if (event.type === "state_set") return event.state.memory?.random_draws ?? 0;
  const drawn = event.type === "library_shuffled" || event.type === "random_drawn" ? event.draw : null;
  return drawn == null ? before : drawn + 1;
}

/** The position that the game began from, if it was given one. @param {History} history */
function openingPosition({ batches }) {
  const events = batches.slice(0, 2).flatMap((batch) => batch.events);
  const position = events.find((event) => event.type === "state_set");
  if (position?.reason !== "scenario" && position?.reason !== "fork") return null;
  const before = events.slice(0, events.indexOf(position)).map(({ type }) => type);
  return String(before) === String(OPENINGS[position.reason]) ? position : null;
}

/** Where a rewind must lead. @param {History} history @param {Wire.StateSet} rewind
 * @param {number} seq @param {number} place */
function destination(history, { reason, seq: named }, seq, place) {
  if (reason === "upgrade") return history.anchorAt(seq, place);
  const allowed = ["judge", "agreed", "objection"].includes(reason) && named && named in history.batches && named < seq;
  const earlier = allowed ? history.anchorAt(named) : null;
  return earlier && Boolean(earlier.terms.judged) === (reason === "judge") && earlier.priority !== null
    ? earlier
    : null;
}

/** `forged` is the first batch that sets a position which is neither the game's start nor a place where it once was.
 * @param {History} history @returns {{start?: string, rewinds: number, forged?: number}} */
export function setPositions(history) {
  const opening = openingPosition(history);
  let [rewinds, draws] = [0, 0];
  for (const { seq, events } of history.batches) {
    for (const [place, event] of events.entries()) {
      const before = draws;
      draws = drawsAfter(event, before);
      if (event.type !== "state_set" || event === opening) continue;
      const earlier = destination(history, event, seq, place);
      const alike = earlier && cardsAndLives(earlier) === cardsAndLives(newState(event.state));
      if (!alike || draws !== before) return { rewinds, forged: seq };
      rewinds += 1;
    }
  }
  return { start: opening?.reason, rewinds };
}
