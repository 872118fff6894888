// Is this the game that this browser was shown? That cannot be left to the server.

import { unsealed } from "./chain.js";
import { failed, passed, unchecked } from "./finding.js";
import { canHash } from "./formulas.js";

/** Null if the browser saw none of it being played.
 * @param {import("../file.js").Replay} replay @param {Record<number, string>} seen Hashes by seq.
 * @param {Wire.Finding} chain What the browser made of the chain. */
export function checkWitness({ header, history, lines }, seen, chain) {
  const seqs = Object.keys(seen)
    .map(Number)
    .filter((seq) => header.finished || seq <= history.seq);
  if (!seqs.length) return null;
  const listed = (/** @type {number} */ seq) => (unsealed(lines[seq - 1] ?? "") ?? history.batches[seq - 1])?.hash;
  const seq = seqs.find((each) => listed(each) !== seen[each]);
  if (seq) return failed("witness.differs", { seq });
  const count = { count: seqs.length };
  const recomputed = header.view === "judge" && canHash() && chain.status !== "failed";
  return recomputed ? passed("witness.agrees", count) : unchecked("witness.listed", count);
}
