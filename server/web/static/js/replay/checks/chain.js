// Is this the history that was signed? replays/checks/chain.py asks the same.

import { failed, passed, unchecked } from "./finding.js";
import { canHash, firstHash, isSigned, nextHash } from "./formulas.js";

/** @typedef {import("../file.js").Replay} Replay */

const SEAL = /^\{"hash":"([0-9a-f]{64})","salt":"([0-9a-f]{64})",/;

/** A line of a whole record, in its parts. A view's lines have no seal. @param {string} line */
export function unsealed(line) {
  const [seal, hash, salt] = SEAL.exec(line) ?? [];
  return seal ? { hash, salt, body: `{${line.slice(seal.length)}` } : null;
}

/** @param {Replay} replay */
export async function checkChain({ header, history, lines }) {
  const signed = header.key !== undefined || header.signature !== undefined;
  if (header.view !== "judge") {
    return signed || lines.some(unsealed) ? failed("chain.falseView") : unchecked("check.ofAView");
  }
  if (!canHash()) return unchecked("check.insecure");
  let previous = await firstHash(header.game);
  for (const [place, line] of lines.entries()) {
    const [seq, parts] = [place + 1, unsealed(line)];
    if (seq > header.seq) return failed("chain.added", { seq });
    if (!parts) return failed("chain.rewritten", { seq });
    previous = await nextHash(previous, parts.salt, parts.body);
    if (previous !== parts.hash) return failed("chain.changed", { seq });
  }
  const ends = history.batches[header.seq - 1].events.some(({ type }) => type === "game_ended");
  if (previous !== header.hash || ends !== header.finished) return failed("chain.falseHeader", { seq: header.seq });
  const intact = { count: header.seq };
  if (!signed) return unchecked(header.finished ? "chain.unsigned" : "chain.unfinished", intact);
  const fits = header.finished && (await isSigned("record", header));
  if (fits === null) return unchecked("chain.noEd25519", intact);
  return fits ? passed("chain.signed", intact) : failed("chain.falseSignature");
}
