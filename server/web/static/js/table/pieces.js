// Objects as things to click: whole cards, and the tiles that stand for permanents.

import { byHandMark, restrictionNotes } from "../by-hand/mark.js";
import { art } from "../cards/art.js";
import { card, frame, rulesText, strength, typeLine } from "../cards/card.js";
import { allFaces, faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { isPlaying } from "../fold/state.js";
import { named } from "../telling/formatters.js";
import { worded } from "../telling/templates.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt, closeDialog } from "../ui/screen.js";
import { say } from "../words.js";
import { designationChips, designationNotes, marksOn } from "./designations.js";
import { plainly } from "./names.js";
import { commandersIn, taxOn } from "./tallies.js";

/** What makes an object or a player part of the open decision. @param {Scene} scene @param {number} entity */
export function choosable({ picker, explain, state, menu }, entity) {
  const offered = Boolean(picker?.optionsAt(entity).length);
  const picked = Boolean(picker?.picksAt(entity).length) || picker?.held === entity;
  const explained = state.objects[entity]?.face_down?.hidden?.card ?? state.objects[entity]?.card;
  const pick = () => {
    // The card may be in a pile's dialog, which hides what comes next.
    closeDialog();
    picker?.click(entity, state.objects[entity]);
  };
  return {
    type: "button",
    class: classes({
      offered,
      picked,
      hushed: picker?.optionsAt(entity).every(({ action }) => action === "announce") && offered,
    }),
    "data-entity": entity,
    "data-key": entity,
    "data-repeats": offered && picker?.decision.repeat,
    "aria-pressed": offered && !picker?.immediate ? picked : null,
    "aria-description": offered
      ? picker
          ?.optionsAt(entity)
          .map(({ label }) => label)
          .join("; ")
      : null,
    onclick: () =>
      attempt(() =>
        explain && explained ? explain(explained) : offered || picked ? pick() : menu?.onClick && menu.open(entity),
      ),
    oncontextmenu: (/** @type {PointerEvent} */ event) => {
      // A finger's long press is for reading the card.
      event.preventDefault();
      if (event.button === 2 && event.pointerType !== "touch") menu?.open(entity);
    },
  };
}

/** A tick, or how many times it was picked. @param {Scene} scene @param {number} entity */
export function pickMark({ picker }, entity) {
  const count = picker?.picksAt(entity).reduce((sum, option) => sum + picker.timesPicked(option), 0);
  return Boolean(count) && h("span.pick-mark", {}, picker?.decision.repeat ? count : "✓");
}

/** Everything about an object that its card does not say. @param {State} state @param {GameObject} object */
export function notesOn(state, object) {
  const name = (/** @type {number | null} */ entity) => plainly(named(state, entity));
  const attack = state.combat.attacks[object.id];
  const printed = state.cards[object.definition]?.faces[object.face].traits;
  const gained = (object.traits.keywords ?? []).filter((keyword) => !printed?.keywords?.includes(keyword));
  const ongoing = [...Object.values(state.effects), ...Object.values(state.delayed)];
  return [
    ...commandersIn(object).map((card) =>
      say("commander.note", { player: name(object.owner), tax: taxOn(state.players[object.owner], card) }),
    ),
    object.kind === "token" && say("note.token"),
    object.face_down && say("note.faceDown", { how: object.face_down.how }),
    object.copiable.length > 0 && say("note.madeOf", { cards: componentsOf(object).join(say("comma")) }),
    object.tapped && say("note.tapped"),
    object.id in state.phased_out && say("note.phasedOut"),
    isAsleep(object) && say("note.summoningSick"),
    object.damage > 0 && say("note.damage", { amount: object.damage }),
    ...Object.entries(object.counters).map(([counter, count]) => say("note.counters", { counter, count })),
    ...marksOn(state, object),
    ...designationNotes(state, object),
    attack && say("note.attacking", { target: name(attack.target) }),
    ...state.combat.blocks
      .filter(({ blocker }) => blocker === object.id)
      .map(({ attacker }) => say("note.blocking", { target: name(attacker) })),
    object.attached_to !== null && say("note.attached", { target: name(object.attached_to) }),
    object.owner !== object.controller && say("note.owner", { player: name(object.owner) }),
    gained.length > 0 && say("note.gained", { keywords: gained.join(say("comma")) }),
    ...restrictionNotes(object),
    ...ongoing
      .filter(({ objects }) => objects?.includes(object.id))
      .map((it) => plainly(worded(state, "effect_note", it))),
  ].filter((note) => typeof note === "string");
}

/** The cards that a copy, or a merged or melded permanent, really is. @param {GameObject} object */
const componentsOf = ({ copiable }) => copiable.flatMap(({ card }) => (card ? [localName(card)] : []));

/** One that is face down also goes by its card, for those who may look at it. @param {GameObject} object */
function tileName({ traits, face_down: down }) {
  const card = down?.how === "merged" ? undefined : down?.hidden?.card;
  return card ? say("name.faceDown", { card: localName(card) }) : localName(traits.name);
}

/** @param {GameObject} object */
const isAsleep = ({ summoning_sick: sick, traits }) =>
  sick && Boolean(traits.types?.includes("Creature")) && !traits.keywords?.includes("haste");

/** @param {Face} face @param {string[]} notes */
const spokenFace = (face, notes) =>
  [
    localName(face.traits.name),
    face.traits.mana_cost,
    typeLine(face.traits),
    strength(face.traits),
    ...notes,
    rulesText(face),
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Face} face @param {string[]} notes */
export const spoken = (face, notes = []) =>
  allFaces(face)
    .map((each, place) => spokenFace(each, place ? [] : notes))
    .join(" // ");

/** @param {Scene} scene @param {GameObject} object @param {string[]} more */
export function pieceAttributes(scene, object, more = []) {
  const face = faceOf(scene.state, object);
  const notes = [...more, ...notesOn(scene.state, object)];
  return { ...enlarges(face, notes), ...choosable(scene, object.id), "aria-label": spoken(face, notes) };
}

/** @param {Scene} scene @param {GameObject} object */
export const wholeCard = (scene, object, draw = card) =>
  h("button.piece", pieceAttributes(scene, object), draw(faceOf(scene.state, object)), pickMark(scene, object.id));

/** Whom it attacks, where that is not plain. An arrow cannot say so when their board is out of sight.
 * @param {State} state @param {GameObject} creature */
function defenderOf({ combat, players }, { id }) {
  const attack = players.filter(isPlaying).length > 2 && combat.attacks[id];
  return attack && h("bdi.defender", {}, say("pod.towards", { player: players[attack.defender].name }));
}

/** @param {Scene} scene @param {GameObject} object @param {number} copies How many alike it stands for. */
export function tile(scene, object, copies = 1) {
  const { state } = scene;
  const { traits, id, tapped } = object;
  const face = faceOf(state, object);
  const attacking = id in state.combat.attacks;
  const blocking = state.combat.blocks.some(({ blocker }) => blocker === id);
  const changed = strength(traits) !== strength(state.cards[object.definition].faces[object.face].traits);
  const cornered = traits.types?.includes("Battle") ? "defense" : "loyalty";
  const { [cornered]: corner, ...counters } = object.counters;
  return h(
    "button.piece",
    pieceAttributes(scene, object, copies > 1 ? [say("note.copies", { copies })] : []),
    h(
      "span.tile",
      {
        ...frame(face),
        class: classes({ tapped, attacking, blocking, pile: copies > 1, away: id in state.phased_out }),
      },
      h("span.name", {}, !traits.name && traits.subtypes?.includes("Room") ? localName(object.card) : tileName(object)),
      art(face),
      defenderOf(state, object),
      h(
        "span.marks",
        {},
        commandersIn(object).length > 0 && h("span.crowned", {}, icon("crown")),
        tapped && icon("T"),
        isAsleep(object) && icon("sleep"),
        traits.keywords?.includes("flying") && icon("wings"),
        attacking && icon("sword"),
        blocking && icon("shield"),
      ),
      h(
        "span.tallies",
        {},
        byHandMark(object),
        Object.entries(counters).map(([kind, count]) => h("span.counter", {}, `${count}× ${kind}`)),
        designationChips(state, object),
        object.damage > 0 && h("span.damage", {}, `−${object.damage}`),
        copies > 1 && h("span.copies", {}, `×${copies}`),
      ),
      strength(traits) && h("span.strength", { class: classes({ changed }) }, strength(traits)),
      corner !== undefined && h("span.strength.loyalty", {}, corner),
    ),
    pickMark(scene, id),
  );
}
