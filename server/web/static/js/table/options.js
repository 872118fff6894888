// Where each option of the open decision is offered, and an option as a button.

import { isPlayer } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { say } from "../words.js";
import { localised } from "./names.js";

/** @typedef {import("./picker.js").Picker} Picker */
/** @typedef {Wire.WireOption} Option */

export const LEADING_ACTIONS = new Set(["pass", "keep", "accept", "cast", "done"]);
const MOST_BUTTONS = 4;

/** Where an option is offered. @param {Scene} scene @param {Picker} picker @param {Option} option */
function placeOf({ state, seat }, picker, { objects: [entity], card, action }) {
  const { kind } = picker.decision;
  if (entity === undefined && !card) return action === "mode" || action === "line" ? "list" : "bar";
  // Any card that is played by hand has this, so in a pile it waits to be looked for.
  if (action === "announce") return "table";
  if (picker.ordered || kind === "replacement" || kind === "cast_offer") return "tray";
  if (kind === "starting_player") return "bar";
  const { zone, owner } = state.objects[entity] ?? {};
  const inSight =
    zone === "battlefield" || zone === "stack" || zone === "command" || (zone === "hand" && owner === seat);
  return isPlayer(entity) || inSight ? "table" : "tray";
}

/** @param {Scene} scene @param {Picker} picker */
export function sorted(scene, picker) {
  const { options } = picker.decision;
  const at = (/** @type {string} */ place) => options.filter((option) => placeOf(scene, picker, option) === place);
  if (picker.asList) return { bar: [], list: options, tray: [], needsTable: false };
  if (picker.decision.kind === "card_name") return { bar: [], list: [], tray: [], needsTable: false };
  const held = picker.held === null || picker.pairs ? [] : picker.optionsAt(picker.held);
  const crowded = at("bar").length > MOST_BUTTONS;
  return {
    bar: crowded ? [] : at("bar"),
    list: [...held, ...at("list"), ...(crowded ? at("bar") : [])],
    tray: at("tray"),
    needsTable: picker.decision.kind === "priority" || at("table").length > 0,
  };
}

/** @param {Picker} picker @param {Option} option */
export function mark(picker, option) {
  const count = picker.timesPicked(option);
  const shown = picker.ordered ? picker.picked.indexOf(option) + 1 : picker.decision.repeat ? count : "✓";
  return count > 0 && h("span.pick-mark", {}, shown);
}

/** @param {Picker} picker @param {Option} option */
export const optionAttributes = (picker, option) => ({
  "data-key": `option ${option.id}`,
  "data-repeats": picker.decision.repeat,
  "aria-pressed": picker.immediate ? null : picker.picked.includes(option),
});

/** @param {Scene} scene @param {Picker} picker @param {Option} option */
export function optionButton({ state }, picker, option) {
  const passing = option.action === "pass" && picker.decision.kind === "priority";
  const label = passing && state.stack.length ? say("decision.resolve") : localised(option.label, option.card);
  return button(
    [label, passing && h("kbd", { "aria-hidden": true }, say("key.space")), mark(picker, option)],
    () => picker.pick(option),
    {
      ...optionAttributes(picker, option),
      class: classes({ primary: LEADING_ACTIONS.has(option.action), quiet: option.action === "mana" && !option.card }),
    },
  );
}
