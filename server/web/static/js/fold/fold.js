// The fold of events/projections, for what a viewer can see. It knows no rules.

import { byHand } from "./by-hand.js";
import { faces } from "./faces.js";
import { hosting } from "./hosting.js";
import { permanents } from "./permanents.js";
import { stack } from "./stack.js";
import { status } from "./status.js";
import { table } from "./table.js";
import { turns } from "./turns.js";
import { zones } from "./zones.js";

const PROJECTIONS = {
  ...byHand,
  ...faces,
  ...hosting,
  ...permanents,
  ...stack,
  ...status,
  ...table,
  ...turns,
  ...zones,
};

/** Changes `state` in place. An event with no projection only tells. @param {State} state @param {Wire.Event} event */
export function apply(state, event) {
  if (!Object.hasOwn(PROJECTIONS, event.type)) return;
  /** @type {(state: State, event: Wire.Event) => unknown} */ (PROJECTIONS[event.type])(state, event);
}
