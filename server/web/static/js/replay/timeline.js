import { button, withInput } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @typedef {import("./playhead.js").Playhead} Playhead */

/** @param {Playhead} playhead @param {Child} more @param {number?} bad The first batch that fails a check. */
export function timeline(playhead, more = null, bad = null) {
  const {
    history: { turns, seq: last },
    seq,
    direction,
  } = playhead;
  const share = (/** @type {number} */ at) => (at - 1) / Math.max(1, last - 1);
  /** @param {number} at @param {string} label @param {Record<string, unknown>} flags */
  const placed = (at, label, flags, until = at) => ({
    style: `left: ${100 * Math.min(1, share(at))}%; --span: ${100 * (share(until) - share(at))}%`,
    class: classes(flags),
    tabindex: -1,
    title: label,
    "aria-label": label,
  });
  /** @param {"previousTurn" | "previous" | "backwards" | "play" | "pause" | "next" | "nextTurn"} name
   * @param {() => void} action */
  const control = (name, action) =>
    button(icon(name), action, { title: say(`timeline.${name}`), "aria-label": say(`timeline.${name}`) });
  return h(
    "div.prompt.timeline",
    {},
    h(
      "div.buttons",
      { "data-repeats": true },
      control("previousTurn", () => playhead.stepTurn(-1)),
      control("previous", () => playhead.step(-1)),
      control(direction < 0 ? "pause" : "backwards", () => playhead.toggle(-1)),
      control(direction > 0 ? "pause" : "play", () => playhead.toggle(1)),
      control("next", () => playhead.step(1)),
      control("nextTurn", () => playhead.stepTurn(1)),
    ),
    h(
      "div.track",
      {},
      h(
        "div.turn-marks",
        {},
        turns.map((mark, place) =>
          button(
            h("span", {}, mark.turn),
            () => playhead.seek(mark.seq),
            placed(
              mark.seq,
              say(mark.again ? "timeline.rewind" : "timeline.turn", { turn: mark.turn }),
              { again: mark.again },
              turns[place + 1]?.seq ?? last,
            ),
          ),
        ),
        bad && button("✗", () => playhead.seek(bad), placed(bad, say("timeline.bad", { seq: bad }), { bad })),
      ),
      h("input", {
        type: "range",
        min: 1,
        max: last,
        value: seq,
        "data-controlled": true,
        "aria-label": say("timeline.position"),
        "aria-valuetext": say("timeline.spoken", { seq, last, turn: playhead.state.turn }),
        oninput: withInput((input) => playhead.seek(input.valueAsNumber)),
      }),
    ),
    h("output", {}, say("timeline.at", { seq, last })),
    more && h("div.buttons.more", {}, more),
  );
}

/** @param {Playhead} playhead @param {KeyboardEvent} event */
export function timelineKey(playhead, event) {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === " ") playhead.toggle(1);
  else if (!direction || event.target instanceof HTMLInputElement) return;
  else if (event.shiftKey) playhead.stepTurn(direction);
  else playhead.step(direction);
  event.preventDefault();
}
