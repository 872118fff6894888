import { say } from "../../words.js";

/** A value named `seq` is also the finding's: the first batch that failed the check, or that it could not check.
 * @param {Wire.Finding["status"]} status
 * @returns {(key: import("../../words.js").Key, values?: Record<string, string | number>) => Wire.Finding} */
const finding =
  (status) =>
  (key, values = {}) => ({ status, detail: say(key, values), seq: Number(values.seq) || null });

export const passed = finding("passed");
export const failed = finding("failed");
export const unchecked = finding("unchecked");
