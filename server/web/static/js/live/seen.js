// The hidden cards that the open decision is about.

// After any of these, the cards are elsewhere or the game has moved on.
const MOVES_ON = new Set([
  "priority_granted",
  "resolution_began",
  "step_began",
  "state_set",
  "zone_changed",
  "library_arranged",
  "library_shuffled",
]);

/** The latest first. @param {Batch[]} batches */
function* recentEvents(batches) {
  for (let place = batches.length - 1; place >= 0; place--) {
    for (const event of batches[place].events.toReversed()) {
      if (MOVES_ON.has(event.type)) return;
      yield event;
    }
  }
}

/** The cards just revealed or just looked at, whichever came last, but for those in the viewer's own hand.
 * @param {Batch[]} batches @param {number | null} seat */
export function justSeen(batches, seat) {
  const showings = [...recentEvents(batches)].filter(
    (event) => event.type === "cards_revealed" || event.type === "cards_looked_at",
  );
  return showings
    .filter(({ type }) => type === showings[0].type)
    .filter(({ zone, owner }) => zone !== "hand" || owner !== seat)
    .toReversed()
    .flatMap(({ cards = [] }) => cards);
}
