import { h } from "../ui/dom.js";

/** @param {import("./file.js").Replay} replay */
export function download({ header, text }, name = header.game) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  h("a", { href, download: `${name}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
