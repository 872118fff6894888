// The open decision: what is asked, the options that are not on the table, and the buttons that finish it.

import { card } from "../cards/card.js";
import { faceNamed } from "../cards/faces.js";
import { enlarges } from "../cards/preview.js";
import { withSymbols } from "../cards/symbols.js";
import { isPlayer } from "../fold/state.js";
import { button, primaryButton } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { localised } from "./names.js";
import { isRebound } from "./rebounds.js";

/** @typedef {import("./picker.js").Picker} Picker */
/** @typedef {Wire.WireOption} Option */

const LEADING_ACTIONS = new Set(["pass", "keep", "accept", "cast"]);
const MOST_BUTTONS = 4;

/** Where an option is offered. @param {Scene} scene @param {Picker} picker @param {Option} option */
function placeOf({ state }, picker, { objects: [entity], card, action }) {
  const { kind } = picker.decision;
  if (entity === undefined && !card) return action === "mode" ? "list" : "bar";
  if (picker.ordered || kind === "replacement" || kind === "cast_offer") return "tray";
  if (kind === "starting_player") return "bar";
  const zone = state.objects[entity]?.zone;
  return isPlayer(entity) || zone === "hand" || zone === "battlefield" || zone === "stack" ? "table" : "tray";
}

/** @param {Scene} scene @param {Picker} picker */
function sorted(scene, picker) {
  const { options } = picker.decision;
  const at = (/** @type {string} */ place) => options.filter((option) => placeOf(scene, picker, option) === place);
  if (picker.asList) return { bar: [], list: options, tray: [] };
  const held = picker.held === null || picker.pairs ? [] : picker.optionsAt(picker.held);
  const crowded = at("bar").length > MOST_BUTTONS;
  return {
    bar: crowded ? [] : at("bar"),
    list: [...held, ...at("list"), ...(crowded ? at("bar") : [])],
    tray: at("tray"),
  };
}

/** @param {Picker} picker @param {Option} option */
function mark(picker, option) {
  const count = picker.picked.filter((each) => each === option).length;
  const shown = picker.ordered ? picker.picked.indexOf(option) + 1 : picker.decision.repeat ? count : "✓";
  return count > 0 && h("span.pick-mark", {}, shown);
}

/** @param {Picker} picker @param {Option} option */
const optionAttributes = (picker, option) => ({
  "data-key": `option ${option.id}`,
  "aria-pressed": picker.immediate ? null : picker.picked.includes(option),
});

/** @param {Scene} scene @param {Picker} picker @param {Option} option */
function optionButton({ state }, picker, option) {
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

/** @param {Scene} scene @param {Picker} picker @param {Option} option */
function optionCard({ state }, picker, option) {
  const face = faceNamed(state, option.card ?? option.label);
  const caption = option.label === option.card ? null : h("span.caption", {}, localised(option.label, option.card));
  return button([card(face), caption, mark(picker, option)], () => picker.pick(option), {
    ...optionAttributes(picker, option),
    ...enlarges(face),
    "aria-label": option.label,
    class: classes({ piece: true, offered: true, picked: picker.picked.includes(option) }),
  });
}

/** @param {Scene} scene @param {string} name */
function seenCard({ state }, name) {
  const face = faceNamed(state, name);
  return h("div.piece", { ...enlarges(face), role: "img", "aria-label": name }, card(face));
}

/** The options that have no place on the table. @param {Scene} scene @param {Picker} picker */
export function tray(scene, picker) {
  const { list, tray } = sorted(scene, picker);
  const { kind, options, card } = picker.decision;
  const fromExile = options.some((it) => it.card === card && scene.state.exile.includes(it.objects[0]));
  const rebound =
    kind === "cast_offer" &&
    scene.state.step === "upkeep" &&
    fromExile &&
    isRebound(scene.state.objects[scene.state.stack.at(-1) ?? -1]?.text ?? "");
  // With priority, a card in a graveyard is one play among others, and must not hide the table.
  const slight = kind === "priority" && !picker.asList;
  // "You may reveal a card from among them" has no option that shows them.
  const seen = kind === "may" ? (scene.lookedAt ?? []) : [];
  const small = !list.length && tray.length + seen.length <= 2;
  return (
    list.length + tray.length + seen.length > 0 &&
    h(
      "section.tray",
      { "aria-label": say("decision.options"), class: classes({ slight, small }) },
      rebound && h("h2", {}, icon("rebound"), say("rebound.offer")),
      tray.length + seen.length > 0 &&
        h(
          "div.spread",
          {},
          seen.map((name) => seenCard(scene, name)),
          tray.map((option) => optionCard(scene, picker, option)),
        ),
      list.length > 0 &&
        h(
          "div.list",
          {},
          list.map((option) => optionButton(scene, picker, option)),
        ),
    )
  );
}

/** @param {Picker} picker */
function hint({ decision: { kind, repeat }, held, pairs, asList }) {
  if (asList) return null;
  if (pairs && held !== null) return say(kind === "attackers" ? "hint.attackWhom" : "hint.blockWhom");
  if (kind === "attackers" || kind === "blockers" || kind === "targets") return say(`hint.${kind}`);
  return repeat ? say("hint.repeat") : null;
}

/** @param {Picker} picker */
function confirmation({ decision: { kind, max }, picked: { length: count }, pairs }) {
  if (!pairs) return say("decision.confirm", { count, max });
  if (kind === "attackers") return count ? say("decision.attack", { count }) : say("decision.noAttack");
  return count ? say("decision.block", { count }) : say("decision.noBlock");
}

/** @param {Scene} scene @param {Picker} picker */
export function prompt(scene, picker) {
  const { decision } = picker;
  const { bar } = sorted(scene, picker);
  const casts = decision.kind === "cast_offer" ? decision.options.filter(({ action }) => action === "cast") : [];
  const leadingLast = bar.toSorted(
    (a, b) => Number(LEADING_ACTIONS.has(a.action)) - Number(LEADING_ACTIONS.has(b.action)),
  );
  return h(
    "div.prompt.asking",
    { "data-kind": decision.kind, "data-decision": decision.id, "aria-busy": picker.sent },
    h(
      "p",
      { role: "status" },
      h("b", {}, localised(decision.prompt, decision.card)),
      " ",
      withSymbols(hint(picker) ?? ""),
    ),
    h(
      "div.buttons",
      {},
      button(say("decision.list"), () => (picker.asList = !picker.asList), {
        class: "quiet",
        "aria-pressed": picker.asList,
      }),
      decision.cancellable && button(say("cancel"), () => picker.cancel()),
      picker.picked.length > 0 && button(say("decision.reset"), () => picker.reset()),
      decision.kind === "attackers" && button(say("decision.allAttack"), () => picker.pickAll()),
      (picker.ordered || decision.repeat) && button(say("decision.default"), () => picker.answer(decision.default)),
      leadingLast.map((option) => optionButton(scene, picker, option)),
      casts.length === 1 && primaryButton(say("decision.cast"), () => picker.pick(casts[0])),
      !picker.immediate && primaryButton(confirmation(picker), () => picker.answer(), { disabled: !picker.complete }),
    ),
  );
}

/** Moves the focus through all that can answer the decision. @param {number} direction */
export function focusNextOption(direction) {
  const found = [".offered", ".tray .list button", ".prompt button:enabled"].flatMap((kind) => [
    ...document.querySelectorAll(`#page ${kind}`),
  ]);
  const options = /** @type {HTMLElement[]} */ (found);
  const place = options.findIndex((option) => option === document.activeElement);
  options.at(place < 0 ? Math.min(0, direction) : (place + direction) % options.length)?.focus();
}
