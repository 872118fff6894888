// When the server passes for this seat. docs/passing.md has the rules.

import { yieldsTo } from "../fold/hosting.js";
import { isPlaying } from "../fold/state.js";
import { button, checkbox, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prefer, preferences } from "../ui/storage.js";
import { say, wordFor } from "../words.js";

/** @typedef {import("../net/following.js").Following} Following */

/** @param {Following} following @returns {Wire.Passing} */
const passingOf = ({ seat, history }) => (seat !== null && history.latest.players[seat].passing) || {};

/** @param {Following} following @param {Wire.Stops} stops */
export function setStops(following, stops) {
  prefer({ stops });
  return following.act({ type: "set_stops", stops });
}

/** @param {Following} following */
const isPod = ({ history: { latest } }) => latest.format === "commander" && latest.players.filter(isPlaying).length > 2;

/** @param {Following} following */
const askedInPods = (following) => passingOf(following).stops?.in_pods ?? "plays";

/** @param {Following} following @param {string} level */
const askInPods = (following, level) =>
  setStops(following, {
    ...(passingOf(following).stops ?? preferences.stops),
    in_pods: /** @type {Wire.Stops["in_pods"]} */ (level),
  });

/** @param {Following} following @param {import("../table/picker.js").Picker?} picker */
export function passingControls(following, picker) {
  const { objects, stack } = following.history.latest;
  const passing = passingOf(following);
  const { holding = false, skipping } = passing;
  const top = objects[stack[stack.length - 1]];
  const decision = picker?.decision.kind === "priority" ? picker.decision.id : 0;
  /** @param {import("../words.js").Key} key @param {Wire.ClientMessage} message */
  const control = (key, message, more = {}) =>
    button(say(key), () => following.act(message), { class: "quiet", "data-key": key, ...more });
  const onlyMine = askedInPods(following) === "mine";
  return [
    isPod(following) &&
      h(
        "span.asides",
        {},
        button(say("pod.onlyMine"), () => askInPods(following, onlyMine ? "plays" : "mine"), {
          class: "quiet",
          title: say("pod.onlyMineHint"),
          "aria-pressed": onlyMine,
        }),
      ),
    decision > 0 &&
      top?.kind === "ability" &&
      !yieldsTo(passing, top) &&
      control("passing.yield", { type: "set_yield", object: top.id, on: true }),
    skipping
      ? control("passing.stop", { type: "stop_skipping" })
      : control("passing.turn", { type: "pass_turn", decision }, { disabled: !decision }),
    control("passing.hold", { type: "hold_priority", on: !holding }, { "aria-pressed": holding }),
  ];
}

/** Whether to be passed for with no play. Among people that is opted into, and against bots out of.
 * @param {Following} following */
function withNoPlay(following) {
  const { auto_pass: passes, blind: blindTable, players } = following.history.latest;
  const { auto_pass: chosen = false, stops } = passingOf(following);
  const setBlind = (/** @type {boolean} */ blind) => setStops(following, { ...(stops ?? preferences.stops), blind });
  if (!passes) return null;
  if (!blindTable || players.filter(({ bot }) => !bot).length < 2)
    return checkbox(say("passing.blind"), stops?.blind ?? false, setBlind);
  return [
    checkbox(say("passing.auto"), chosen && !stops?.blind, async (on) => {
      if (on && stops?.blind) await setBlind(false);
      await following.act({ type: "set_auto_pass", on });
    }),
    h("p.note", {}, say("passing.autoNote")),
  ];
}

/** @param {Following} following */
export function passingSettings(following) {
  const { full_control: fullControl = false, yields = [] } = passingOf(following);
  return [
    h("h3", {}, say("passing.title")),
    h("p.note", {}, say("passing.note")),
    isPod(following) &&
      select(
        say("pod.askAbout"),
        ["everything", "plays", "mine"].map((level) => [level, wordFor("inPods", level)]),
        askedInPods(following),
        (level) => askInPods(following, level),
      ),
    withNoPlay(following),
    checkbox(say("passing.fullControl"), fullControl, (on) => following.act({ type: "set_full_control", on })),
    yields.length > 0 &&
      button(say("passing.clearYields", { count: yields.length }), () => following.act({ type: "clear_yields" })),
  ];
}
