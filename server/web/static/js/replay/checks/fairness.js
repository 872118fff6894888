// Did every shuffle and random pick follow from the server's secret? replays/checks/fairness.py asks the same.

import { apply } from "../../fold/fold.js";
import { newState } from "../../fold/state.js";
import { say } from "../../words.js";
import { unsealed } from "./chain.js";
import { failed, passed, unchecked } from "./finding.js";
import { canHash, commitmentTo, saltOf, seedOf, shuffled } from "./formulas.js";
import { drawsAfter, setPositions } from "./positions.js";

/** @param {import("../file.js").Replay} replay */
export async function checkFairness({ header: { view, secret, finished }, history, lines }) {
  if (view !== "judge") return unchecked("check.ofAView");
  const [opened] = history.batches[0].events;
  if (opened?.type !== "table_opened") return failed("fairness.falseSecret", { seq: 1 });
  const { start, rewinds, forged } = setPositions(history);
  if (forged) return failed("fairness.falsePosition", { seq: forged });
  if (start === "scenario") return unchecked("fairness.scenario");
  if (!secret) return unchecked(finished ? "fairness.noSecret" : "fairness.unfinished");
  if (!canHash()) return unchecked("check.insecure");
  if ((await commitmentTo(secret)) !== opened.commitment) return failed("fairness.falseSecret", { seq: 1 });

  const state = newState();
  let [draw, count] = [0, 0];
  for (const { seq, events } of history.batches) {
    if (unsealed(lines[seq - 1])?.salt !== (await saltOf(secret, seq))) return failed("fairness.falseSalt", { seq });
    for (const event of events) {
      if (event.type === "library_shuffled" || event.type === "random_drawn") {
        if (!(await follows(state, event, secret, draw))) return failed("fairness.rigged", { seq });
        count += 1;
      }
      draw = drawsAfter(event, draw);
      apply(state, event);
    }
  }
  if (start === "fork") return unchecked("fairness.fork", { count });
  const fair = passed(state.players.some(({ entropy }) => entropy) ? "fairness.fair" : "fairness.noEntropy", { count });
  const remark = rewinds ? ` ${say("fairness.rewinds", { count: rewinds })}` : "";
  return { ...fair, detail: fair.detail + remark };
}

/** A server that could skip or repeat a draw could choose among outcomes.
 * @param {State} state @param {Wire.LibraryShuffled | Wire.RandomDrawn} event @param {string} secret
 * @param {number} draw */
async function follows({ players }, event, secret, draw) {
  const [before, after = []] =
    event.type === "random_drawn" ? [event.among, event.result] : [players[event.seat].library, event.order];
  const entropies = players.map(({ entropy = "" }) => entropy);
  const expected = await shuffled(before, await seedOf(secret, entropies), draw);
  return event.draw === draw && JSON.stringify(after) === JSON.stringify(expected);
}
