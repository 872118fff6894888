import { TURN_STEPS } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { say } from "../words.js";

/** @typedef {(stops: Wire.Stops) => void} SetStops */

// Nobody gets priority in the first, and a player always does if there is any in the last.
const STEPS = TURN_STEPS.filter((step) => step !== "untap" && step !== "cleanup");

/** A phone has room for the stops only while they are asked for. */
let unfolded = false;

/** The turn's steps. A player has a stop under each for their own turn, and over it for others'.
 * @param {Scene} scene @param {SetStops} [setStops] */
export function steps({ state, seat }, setStops) {
  const stops = (seat !== null && state.players[seat]?.passing?.stops) || {};
  /** @param {"own" | "others"} whose @param {Step} step */
  const stop = (whose, step) => {
    const now = stops[whose] ?? [];
    const set = now.includes(step);
    const label = say(`stop.${whose}`, { step: say(`step.${step}`) });
    const toggle = () => setStops?.({ ...stops, [whose]: set ? now.filter((each) => each !== step) : [...now, step] });
    return setStops && button("", toggle, { class: "stop", title: label, "aria-label": label, "aria-pressed": set });
  };
  const turn = { turn: state.turn, player: state.players[state.active]?.name };
  const whose = state.active === seat && setStops ? say("turn.yours", turn) : say("turn.theirs", turn);
  return h(
    "div.steps",
    { class: classes({ unfolded }) },
    h("b.turn", {}, state.turn ? whose : say("turn.none")),
    h(
      "ol",
      { "aria-label": say("steps") },
      STEPS.map((step) =>
        h(
          "li",
          { class: classes({ now: step === state.step }), "aria-current": step === state.step ? "step" : null },
          stop("others", step),
          h("span", {}, say(`step.${step}`)),
          stop("own", step),
        ),
      ),
    ),
    setStops && button(say("stops"), () => (unfolded = !unfolded), { class: "unfold quiet", "aria-pressed": unfolded }),
  );
}
