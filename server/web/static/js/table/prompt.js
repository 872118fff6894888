// The open decision: what is asked, and the buttons that finish it.

import { withSymbols } from "../cards/symbols.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";
import { amountFields } from "./amounts.js";
import { nameBox } from "./card-name.js";
import { localised } from "./names.js";
import { LEADING_ACTIONS, optionButton, sorted } from "./options.js";

/** @typedef {import("./picker.js").Picker} Picker */

/** @param {Picker} picker */
function hint({ decision: { kind, repeat }, held, pairs, picked, rallying, asList }) {
  if (rallying) return say("hint.allAttackWhom");
  if (asList) return null;
  if (pairs && held !== null) return say(kind === "attackers" ? "hint.attackWhom" : "hint.blockWhom");
  if (kind === "attackers" || kind === "blockers" || kind === "targets") return say(`hint.${kind}`);
  if (kind === "payment") {
    const costly = new Set(picked.filter(({ text }) => text).map(({ label }) => label));
    return costly.size ? `${[...costly].join("; ")}.` : say("hint.payment");
  }
  return repeat ? say("hint.repeat") : null;
}

/** @param {Picker} picker */
function confirmation({ decision: { kind, min, max, options, repeat }, count }) {
  if (kind === "attackers") return count ? say("decision.attack", { count }) : say("decision.noAttack");
  if (kind === "blockers") return count ? say("decision.block", { count }) : say("decision.noBlock");
  if (kind === "payment") return say("decision.pay");
  if (!options.length || !max) return say("decision.continue");
  const limited = repeat || min === max || max < options.length;
  if (limited) return say("decision.confirm", { count, max });
  return count ? say("decision.confirmAny", { count }) : say("decision.confirmNone");
}

/** @param {Scene} scene @param {Picker} picker @param {Child} [more] Other ways to answer. */
export function prompt(scene, picker, more) {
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
    amountFields(picker),
    nameBox(picker),
    h(
      "div.buttons",
      {},
      button(say("decision.list"), () => (picker.asList = !picker.asList), {
        class: "quiet",
        "aria-pressed": picker.asList,
      }),
      more,
      decision.cancellable && button(say("cancel"), () => picker.cancel()),
      picker.picked.length > 0 && button(say("decision.reset"), () => picker.reset()),
      decision.kind === "attackers" &&
        button(say("decision.allAttack"), () => picker.attackWithAll(), { "aria-pressed": picker.rallying }),
      (picker.ordered || decision.repeat || decision.kind === "card_name") &&
        button(say("decision.default"), () => picker.answer(decision.default)),
      leadingLast.map((option) => optionButton(scene, picker, option)),
      casts.length === 1 && primaryButton(say("decision.cast"), () => picker.pick(casts[0])),
      !picker.immediate &&
        primaryButton(confirmation(picker), () => picker.answer(), { disabled: !picker.complete || picker.rallying }),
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
