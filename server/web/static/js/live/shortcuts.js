// 732.2: proposing to repeat a loop that was just played, and cutting an opponent's short.

import { localName } from "../cards/languages.js";
import { button, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, closeDialog, openDialog } from "../ui/screen.js";
import { say, wordFor } from "../words.js";

const MOST_PLAYS = 20;
const USUAL_TIMES = 10;

/** @typedef {import("../net/following.js").Following} Following */
/** @typedef {{since: number, action: string, card: string}} Play */

/** The latest first. @param {Batch[]} batches */
function* eventsOfTheTurn(batches) {
  for (let place = batches.length - 1; place >= 0; place--) {
    for (const event of batches[place].events.toReversed()) {
      if (event.type === "turn_began" || event.type === "state_set") return;
      yield event;
    }
  }
}

/** Where a round could have begun, the latest first: this step's plays, and passes that led to a choice.
 * @param {Following} following @returns {Play[]} */
function recentPlays({ seat, history }) {
  /** @type {Play[]} */ const plays = [];
  /** @type {string[]} */ let choice = [];
  /** @type {string | null | undefined} */ let chosenFor;
  let [inThisStep, cancelled] = [0, false];
  for (const event of eventsOfTheTurn(history.batches)) {
    if (event.type === "step_began") {
      // A loop of extra combats comes back to the step in which it began.
      if (event.step === history.latest.step) inThisStep = plays.length;
      else plays.length = inThisStep;
    } else if (event.type === "decision_answered" && event.seat === seat) {
      [choice, cancelled] = [event.choice ?? [], cancelled || Boolean(event.cancelled)];
    } else if (event.type === "decision_opened" && event.decision.seat === seat) {
      const { id: since, kind, card, options = [] } = event.decision;
      const picked = kind === "priority" && options.find(({ id }) => id === choice[0]);
      if (picked && picked.action !== "pass" && !cancelled)
        plays.push({ since, action: picked.action, card: picked.card ?? "" });
      else if (picked && chosenFor && !cancelled) plays.push({ since, action: "pass", card: chosenFor });
      [choice, chosenFor, cancelled] = kind === "priority" ? [[], null, false] : [[], card ?? chosenFor, cancelled];
      if (plays.length === MOST_PLAYS) break;
    }
  }
  return plays;
}

/** @param {string} verb @param {(values: FormData) => Promise<unknown>} send @param {Child[]} fields */
const form = (verb, send, ...fields) =>
  h(
    "form.dialog-form",
    {
      onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
        event.preventDefault();
        attempt(() => send(new FormData(event.target)).then(closeDialog));
      },
    },
    fields,
    h("div.buttons", {}, button(say("cancel"), closeDialog), h("button.primary", {}, verb)),
  );

/** @param {string} label @param {import("../ui/dom.js").Attributes} range */
const count = (label, range) =>
  field(label, h("input", { name: "count", type: "number", required: true, autofocus: true, ...range }));

/** @param {Play} play @param {number} later How many plays came after it. */
function named({ action, card }, later) {
  const play = `${wordFor("loopPlay", action)} ${localName(card)}`.trim();
  return later ? say("shortcut.andLater", { play, count: later }) : play;
}

/** @param {Following} following @param {number} decision @param {Play[]} plays */
function offerToRepeat(following, decision, plays) {
  /** @param {FormData} values */
  const propose = (values) =>
    following.act({ type: "repeat", decision, since: Number(values.get("since")), times: Number(values.get("count")) });
  const starts = () => plays.map((play, later) => h("option", { value: play.since }, named(play, later)));
  openDialog(say("shortcut.title"), () =>
    form(
      say("shortcut.propose"),
      propose,
      h("p.note", {}, say("shortcut.note")),
      field(say("shortcut.round"), h("select", { name: "since" }, starts())),
      count(say("shortcut.times"), { min: 1, value: USUAL_TIMES }),
    ),
  );
}

/** @param {Following} following @param {Wire.WireDecision} decision */
function offerToShorten(following, { id: decision, amount }) {
  openDialog(say("shortcut.shorten"), () =>
    form(
      say("shortcut.shorten"),
      (values) => following.act({ type: "shorten", decision, after: Number(values.get("count")) }),
      h("p.note", {}, say("shortcut.shortenNote")),
      count(say("shortcut.after"), { min: 0, max: (amount ?? 1) - 1, value: 0 }),
    ),
  );
}

/** It goes beside the open decision's own buttons.
 * @param {Following} following @param {Wire.WireDecision} decision */
export function shortcutButton(following, decision) {
  if (decision.kind === "shortcut") return button(say("shortcut.shortenIt"), () => offerToShorten(following, decision));
  const plays = decision.kind === "priority" ? recentPlays(following) : [];
  return (
    plays.some(({ action }) => action !== "play") &&
    button(say("shortcut.repeat"), () => offerToRepeat(following, decision.id, plays), { class: "quiet" })
  );
}
