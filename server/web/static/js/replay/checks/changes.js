// A change by hand as one word, which is what a player signs. events/changes.py spells it the same.

const NOT_SIGNED = new Set(["kind", "hidden", "owner"]);

/** @param {Wire.Change | Wire.ChangeFields} change */
export function asPick(change) {
  const given = Object.entries(change)
    .filter(([name, value]) => !NOT_SIGNED.has(name) && (value || value === 0) && String(value))
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return [change.kind, ...given.map(([name, value]) => `${name}=${value}`)].join("|");
}

/** @param {{change?: Wire.Change | Wire.ChangeFields | null, seq?: number | null, text?: string}} proposal */
export const proposing = ({ change, seq, text = "" }) =>
  change ? ["propose", asPick(change), text] : ["take_back", seq ?? 0, text];
