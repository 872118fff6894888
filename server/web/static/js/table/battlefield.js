import { frame } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { isPlayer } from "../fold/state.js";
import { h } from "../ui/dom.js";
import { scroller } from "../ui/scroller.js";
import { say } from "../words.js";
import { waitsInCommandZone } from "./commanders.js";
import { notesOn, pickMark, pieceAttributes, tile } from "./pieces.js";

const SLOTS_ACROSS_A_PHONE = 5;

/** @param {Element} row */
const fitsOneLine = (row) => row.querySelectorAll(".slot").length <= SLOTS_ACROSS_A_PHONE;

/**
 * One player's permanents: creatures in front, and lands apart from the rest.
 * @param {Scene} scene
 * @param {Player} player
 */
export function battlefield(scene, player) {
  const { state } = scene;
  const present = [...state.battlefield, ...state.command].map((id) => state.objects[id]);
  const all = [...present.filter((each) => !waitsInCommandZone(each)), ...Object.values(state.phased_out)];
  const own = all.filter((each) => each.controller === player.seat && !hostOf(state, each));
  const creatures = own.filter(({ traits }) => traits.types?.includes("Creature"));
  const lands = own.filter((each) => each.traits.types?.includes("Land") && !creatures.includes(each));
  const others = own.filter((each) => !creatures.includes(each) && !lands.includes(each));
  // A crowded row scrolls, and what is in combat must not be out of sight.
  creatures.sort((one, other) => Number(inCombat(state, other)) - Number(inCombat(state, one)));
  lands.sort((one, other) => one.card.localeCompare(other.card));
  const [front, back] = [row(scene, all, "front", { creatures }), row(scene, all, "back", { lands, others })];
  back.classList.toggle("fuller", fitsOneLine(front) && !fitsOneLine(back));
  return [front, back];
}

/** @param {State} state @param {GameObject} creature */
const inCombat = ({ combat }, { id }) => id in combat.attacks || combat.blocks.some(({ blocker }) => blocker === id);

/** What a permanent is drawn under. One on a player, or on another attachment, stands alone.
 * @param {State} state @param {GameObject} permanent */
function hostOf(state, { attached_to: id }) {
  const host = id === null || isPlayer(id) ? undefined : state.objects[id];
  return host?.attached_to === null ? host : undefined;
}

/** @typedef {"creatures" | "lands" | "others"} Kind */

/**
 * @param {Scene} scene @param {GameObject[]} all
 * @param {"front" | "back"} name @param {Partial<Record<Kind, GameObject[]>>} members
 */
function row(scene, all, name, members) {
  const groups = /** @type {[Kind, GameObject[]][]} */ (Object.entries(members))
    .filter(([, each]) => each.length)
    .map(([kind, each]) =>
      h(`div.${kind}`, { role: "group", "aria-label": say(`row.${kind}`) }, slots(scene, all, each, kind)),
    );
  const count = groups.reduce((sum, group) => sum + group.children.length, 0);
  // The style sheet sizes tiles to fit on one, two or three lines, whichever makes them largest.
  const across = [1, 2, 3].map((lines) => `--across-${lines}: ${Math.max(1, Math.ceil(count / lines))}`);
  return scroller(name, h("div.row", { style: across.join(";") }, h("div.slots", {}, groups)));
}

/** Those that are alike share a slot.
 * @param {Scene} scene @param {GameObject[]} all @param {GameObject[]} members @param {Kind} kind */
function slots(scene, all, members, kind) {
  const attachedTo = (/** @type {GameObject} */ host) => all.filter((each) => hostOf(scene.state, each) === host);
  /** @type {Map<string, GameObject[]>} */
  const piles = new Map();
  for (const each of members) {
    const alone = attachedTo(each).length || standsOut(scene, each) || (kind === "creatures" && each.kind !== "token");
    const key = JSON.stringify(alone ? each.id : [each.traits, notesOn(scene.state, each)]);
    piles.set(key, [...(piles.get(key) ?? []), each]);
  }
  return [...piles.values()].map(([first, ...rest]) =>
    h(
      "div.slot",
      { "data-key": first.id },
      tile(scene, first, rest.length + 1),
      h(
        "div.attachments",
        {},
        attachedTo(first).map((each) => attachment(scene, each)),
      ),
    ),
  );
}

/**
 * Whether something points at it, so that it cannot hide in a pile.
 * @param {Scene} scene
 * @param {GameObject} permanent
 */
function standsOut({ state, picker }, permanent) {
  const { id } = permanent;
  return (
    inCombat(state, permanent) ||
    picker?.decision.options.some(({ objects }) => objects.includes(id)) ||
    state.stack.some((spell) => state.objects[spell].choices?.targets?.flat().includes(id))
  );
}

/** @param {Scene} scene @param {GameObject} object */
const attachment = (scene, object) =>
  h(
    "button.attachment",
    { ...pieceAttributes(scene, object), ...frame(faceOf(scene.state, object)) },
    localName(object.traits.name),
    pickMark(scene, object.id),
  );
