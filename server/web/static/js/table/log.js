import { h } from "../ui/dom.js";
import { say } from "../words.js";
import { plainly, withCards } from "./names.js";

// Earlier lines are reached by going back in time.
const MOST_LINES = 200;

/** @param {State} state @param {Line[]} lines @param {number} seq */
export function log(state, lines, seq) {
  const end = lines.findLastIndex((line) => line.seq <= seq) + 1;
  const start = Math.max(0, end - MOST_LINES);
  // A line never changes, so one that is on the page is not built again.
  const drawn = new Set([...document.querySelectorAll(".log li")].map((line) => line.getAttribute("data-key")));
  return h(
    "section.log",
    { role: "log", "aria-label": say("log"), tabindex: 0 },
    h(
      "ol",
      {},
      lines.slice(start, end).map(({ style, phrase, times, seq }, place) => {
        const key = JSON.stringify([start + place, seq, plainly(phrase), times]);
        const attributes = { "data-key": key, "data-fixed": true, class: style };
        return h("li", attributes, !drawn.has(key) && [withCards(state, phrase), times > 1 && ` ×${times}`]);
      }),
    ),
  );
}
