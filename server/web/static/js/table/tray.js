// The options that have no place on the table, and the hidden cards that the decision is about.

import { art } from "../cards/art.js";
import { card, frame } from "../cards/card.js";
import { cardKey, faceNamed } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { button, primaryButton } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { localised } from "./names.js";
import { mark, optionAttributes, optionButton, sorted } from "./options.js";
import { isRebound } from "./rebounds.js";

/** @typedef {import("./picker.js").Picker} Picker */
/** @typedef {Wire.WireOption} Option */
/** How a card is drawn, with any words about it. @typedef {(face: Face, words: Child) => Child} Drawing */

/** @type {Drawing} */
const asCard = (face, words) => [card(face), words && h("span.caption", {}, words)];

/** @type {Drawing} */
const asSlip = (face, words) =>
  h("span.slip", frame(face), art(face), h("span", {}, words || localName(face.traits.name)));

/** @param {Scene} scene @param {Picker} picker @param {Option} option @param {Drawing} draw */
function optionCard({ state }, picker, option, draw) {
  const face = faceNamed(state, option.card ?? option.label);
  const words = option.label !== option.card && localised(option.label, option.card);
  return button([draw(face, words), mark(picker, option)], () => picker.pick(option), {
    ...optionAttributes(picker, option),
    ...enlarges(face),
    "aria-label": option.label,
    class: classes({ piece: true, offered: true, picked: picker.picked.includes(option) }),
  });
}

/** @param {Scene} scene @param {string} name @param {Drawing} draw */
function seenCard({ state }, name, draw) {
  const face = faceNamed(state, name);
  return h("div.piece.seen", { ...enlarges(face), role: "img", "aria-label": name }, draw(face, null));
}

/** A search looks at a whole library, which would bury the table and what can be found.
 * @param {Scene} scene @param {Picker} picker */
function isSearch({ state, seen }, { decision: { options } }) {
  if (options.length) return options.some(({ action }) => action === "find");
  return state.players.some((player) => player.library_size === seen?.length);
}

/** The options' cards, then those just seen that no option shows.
 * @param {Scene} scene @param {Picker} picker @param {Option[]} options @param {Drawing} draw */
function cards(scene, picker, options, draw) {
  const seen = isSearch(scene, picker) ? [] : [...(scene.seen ?? [])];
  for (const { card, label } of options) {
    const key = cardKey(scene.state, card ?? label);
    const place = seen.findIndex((name) => cardKey(scene.state, name) === key);
    if (place >= 0) seen.splice(place, 1);
  }
  return [
    ...options.map((option) => optionCard(scene, picker, option, draw)),
    ...seen.map((name) => seenCard(scene, name, draw)),
  ];
}

/** While the table is part of the decision, cards from elsewhere go beside the hand, where they cover nothing.
 * @param {Scene} scene @param {Picker} picker */
export function besideHand(scene, picker) {
  const { tray, needsTable } = sorted(scene, picker);
  const slips = needsTable ? cards(scene, picker, tray, asSlip) : [];
  return slips.length > 0 && h("section.elsewhere", { "aria-label": say("decision.elsewhere") }, slips);
}

/** What lies over the table. @param {Scene} scene @param {Picker} picker */
export function tray(scene, picker) {
  const { list, tray, needsTable } = sorted(scene, picker);
  const { kind, options, card } = picker.decision;
  const fromExile = options.some((it) => it.card === card && scene.state.exile.includes(it.objects[0]));
  const rebound =
    kind === "cast_offer" &&
    scene.state.step === "upkeep" &&
    fromExile &&
    isRebound(scene.state.objects[scene.state.stack.at(-1) ?? -1]?.text ?? "");
  const spread = needsTable ? [] : cards(scene, picker, tray, kind === "order_triggers" ? asSlip : asCard);
  const small = !list.length && spread.length <= 2;
  if (!list.length && !spread.length) return null;
  const peek = () => (picker.peeking = !picker.peeking);
  if (picker.peeking) return h("div.tray.small", {}, primaryButton(say("decision.showOptions"), peek));
  return h(
    "div.tray",
    { class: classes({ small }) },
    picker.held !== null && !picker.pairs
      ? button(say("close"), () => (picker.held = null), { class: "quiet" })
      : button(say("game.seeTable"), peek, { class: "quiet" }),
    h(
      "section",
      { "aria-label": say("decision.options") },
      rebound && h("h2", {}, icon("rebound"), say("rebound.offer")),
      spread.length > 0 && h("div.spread", {}, spread),
      list.length > 0 &&
        h(
          "div.list",
          {},
          list.map((option) => optionButton(scene, picker, option)),
        ),
    ),
  );
}
