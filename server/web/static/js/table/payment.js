// Paying for a play. The server suggests the sources, and the player sees them first if they wish or if it costs them.

import { button } from "../ui/controls.js";
import { prefer, preferences } from "../ui/storage.js";
import { say } from "../words.js";
import { NamePicker } from "./card-name.js";
import { Picker } from "./picker.js";

/** @typedef {Wire.WireOption} Option */
/** @typedef {(message: Wire.Answer | Wire.Cancel) => void} Send */

const MAY_LEAD_TO_PAYMENT = new Set(["priority", "cast_offer", "may"]);
const COSTS_NOTHING = new Set(["pass", "play", "decline"]);

/** Whether it adds one mana and takes none. @param {Option} option */
const addsOne = ({ value, text = "" }) => typeof value === "string" && value.length === 1 && !text.includes("{");

/** It begins with the suggestion picked. A click on a permanent takes it out, or puts it in the place of another. */
class SourcePicker extends Picker {
  /** @param {Wire.WireDecision} decision @param {Send} send */
  constructor(decision, send) {
    super(decision, send);
    this.reset();
  }

  reset() {
    super.reset();
    const { options, default: suggested } = this.decision;
    this.picked = suggested.flatMap((id) => options.filter((option) => option.id === id));
  }

  /** What an ability sacrifices or taps stands for it too. @param {number} entity */
  optionsAt(entity) {
    return this.decision.options.filter(({ objects }) => objects.includes(entity));
  }

  /** @param {number} entity */
  picksAt(entity) {
    return this.picked.filter(({ objects }) => objects.includes(entity));
  }

  /** @param {number} entity */
  click(entity) {
    const [options, picks] = [this.optionsAt(entity), this.picksAt(entity)];
    // Where each option is the same ability in another color, a second click can only mean "not this".
    const abilities = new Set(options.map(({ objects, text }) => JSON.stringify([objects, text])));
    const colors = abilities.size === 1 && options.length <= "WUBRG".length && picks.length <= 1;
    const meant = options.length === 1 ? options[0] : colors && (picks[0] ?? options.find((it) => this.#ousted(it)));
    if (meant) this.pick(meant);
    else if (options.length) this.held = this.held === entity ? null : entity;
  }

  /** In the list nothing is swapped, so more can be picked than is needed. @param {Option} option */
  pick(option) {
    const ousted = !this.asList && !this.picked.includes(option) && this.#ousted(option);
    this.picked = this.picked.filter((each) => each !== ousted);
    super.pick(option);
  }

  /** The pick that it can stand in for, once there are enough. The server has the last word. @param {Option} option */
  #ousted(option) {
    const { text: cost = "", default: suggested } = this.decision;
    if (!addsOne(option) || this.picked.length < suggested.length) return undefined;
    const unmet = cost.split("}").filter((symbol) => !symbol.includes(String(option.value)));
    /** @param {Option} pick */
    const isSpare = ({ value }) =>
      this.picked.filter((each) => each.value === value).length >
      unmet.filter((symbol) => symbol.includes(String(value))).length;
    const spare = this.picked.filter((each) => addsOne(each) && isSpare(each));
    return (
      spare.find(({ objects }) => objects[0] === option.objects[0]) ??
      spare.find(({ text }) => text) ??
      spare.find(({ card }) => card !== option.card) ??
      spare[0]
    );
  }
}

/** Only a payment that is reviewed leaves mana for the hand. @param {Wire.WireDecision} decision
 * @param {Wire.Answer | Wire.Cancel} message */
function withReview({ kind, options }, message) {
  if (message.type !== "answer" || !MAY_LEAD_TO_PAYMENT.has(kind)) return message;
  const pays = options.some(({ id, action }) => message.choice.includes(id) && !COSTS_NOTHING.has(action));
  return pays ? { ...message, review: true } : message;
}

/** Null if the decision has been answered here, with a suggestion that harms nothing.
 * @param {Wire.WireDecision} decision @param {Send} send */
export function pickerFor(decision, send) {
  if (decision.kind === "card_name") return new NamePicker(decision, send);
  if (decision.kind !== "payment") return new Picker(decision, (message) => send(withReview(decision, message)));
  if (preferences.pickMana || decision.intent === "harm") return new SourcePicker(decision, send);
  send({ type: "answer", decision: decision.id, choice: decision.default });
  return null;
}

export const paymentControl = () =>
  button(say("payment.pick"), () => prefer({ pickMana: !preferences.pickMana }), {
    class: "quiet",
    "data-key": "payment.pick",
    "aria-pressed": preferences.pickMana,
    title: say("payment.note"),
  });
