import { h } from "../ui/dom.js";

/** @param {string} text @param {string} name */
export function saveText(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** @param {import("./file.js").Replay} replay */
export const download = ({ header, text }, name = header.game) => saveText(text, `${name}.jsonl`);
