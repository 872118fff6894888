// The menu on a card or a player, and the form that each of its entries opens.

import { faceNamed } from "../cards/faces.js";
import { withSymbols } from "../cards/symbols.js";
import { isPlayer, isPlaying } from "../fold/state.js";
import { plainly } from "../table/names.js";
import { named } from "../telling/formatters.js";
import { button, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, closeDialog, openDialog } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { changeFrom, controls } from "./fields.js";
import { ACTIONS, ANNOUNCE, CORRECTIONS, reaches } from "./kinds.js";

/** @typedef {import("../net/following.js").Following} Following */
/** @typedef {import("./kinds.js").Entry} Entry */
/** What this viewer's changes are now: a judge's corrections, a player's actions for a card, or their proposals.
 * @typedef {{type: "correct" | "act" | "propose", entries: Entry[], decision?: Wire.Decision}} Mode */

/** @param {Following} following @returns {Mode | null} */
export function modeOf({ pass, seat, history: { latest: state } }) {
  const { decision, over, terms } = state;
  if (over) return null;
  if (pass?.role === "judge") return { type: "correct", entries: CORRECTIONS };
  if (seat === null || !isPlaying(state.players[seat])) return null;
  if (decision?.seat === seat && decision.kind === "by_hand") {
    const kinds = (decision.text ?? "").split(" ");
    return { type: "act", entries: ACTIONS.filter(({ kind }) => kinds.includes(kind)), decision };
  }
  return terms.judged || !state.turn ? null : { type: "propose", entries: CORRECTIONS };
}

/** @param {Entry} entry */
const titleOf = ({ id }) => wordFor("byHand.kind", id.replace(":", "_"));

/** @param {State} state @param {Wire.Decision} [decision] */
const cardText = (state, decision) =>
  decision?.card && h("p.note.card-text", {}, withSymbols(faceNamed(state, decision.card).text ?? ""));

/** For one object or player, or with none for all that can be done. @param {Following} following
 * @param {number} [entity] */
export function openMenu(following, entity) {
  const [mode, state] = [modeOf(following), following.history.latest];
  const object = entity === undefined || isPlayer(entity) ? null : state.objects[entity];
  if (!mode || object === undefined) return;
  const fitting = mode.entries.filter((entry) =>
    object ? reaches(entry, object) : entity === undefined || (entry.fields[0] === "seat" && !entry.zones.length),
  );
  const title = say(`byHand.title.${mode.type}`, { card: mode.decision?.card });
  openDialog(entity === undefined ? title : `${title}: ${plainly(named(state, entity))}`, () => [
    cardText(state, mode.decision),
    h(
      "div.change-menu",
      {},
      fitting.map((entry) => button(titleOf(entry), () => openForm(following, mode, entry, entity))),
    ),
    fitting.length === 0 && h("p", {}, say("byHand.nothing")),
  ]);
}

/** @param {Following} following @param {Mode} mode @param {Entry} entry @param {number} [entity]
 * @param {string[]} [lines] */
export function openForm(following, { type, decision }, entry, entity, lines) {
  const state = following.history.latest;
  const onPlayer = entity !== undefined && isPlayer(entity);
  const seat = onPlayer ? entity : (decision?.for_seat ?? following.seat ?? state.active);
  const draft = { state, entry, seat, lines, objects: entity === undefined || onPlayer ? [] : [entity] };
  /** @param {FormData} values */
  const send = (values) => {
    const [change, text] = [changeFrom(entry, values), String(values.get("text") ?? "").trim()];
    return following.act(type === "act" ? { type, decision: decision?.id ?? 0, change } : { type, change, text });
  };
  const reason = h("input", { name: "text", maxlength: 300, autocomplete: "off", required: type === "correct" });
  openDialog(titleOf(entry), () =>
    h(
      "form.dialog-form",
      {
        // It is drawn once, so that what is ticked stays as the game goes on.
        "data-fixed": true,
        onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
          event.preventDefault();
          attempt(() => send(new FormData(event.target)).then(closeDialog));
        },
      },
      entry !== ANNOUNCE && cardText(state, decision),
      controls(draft),
      type !== "act" && field(say("byHand.reason"), reason.cloneNode()),
      type === "propose" && h("p.note", {}, say("byHand.proposeNote")),
      h("div.buttons", {}, button(say("cancel"), closeDialog), h("button.primary", {}, say(`byHand.send.${type}`))),
    ),
  );
}

/** The first line of the text has the keywords that the rules play, if any. @param {Following} following
 * @param {Wire.Decision} decision */
export function openAnnouncing(following, decision) {
  const state = following.history.latest;
  const source = state.objects[decision.source ?? -1];
  const { text = "", traits } = source
    ? state.cards[source.definition].faces[source.face]
    : faceNamed(state, decision.card ?? "");
  const lines = text.split("\n").slice(traits.keywords?.length ? 1 : 0);
  openForm(following, { type: "act", entries: [], decision }, ANNOUNCE, undefined, lines);
}
