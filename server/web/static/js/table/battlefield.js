import { frame } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { isPlayer } from "../fold/state.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";
import { notesOn, pickMark, pieceAttributes, tile } from "./pieces.js";

/**
 * One player's permanents: creatures in front, and lands apart from the rest.
 * @param {Scene} scene
 * @param {Player} player
 */
export function battlefield(scene, player) {
  const { state } = scene;
  const all = [...state.battlefield, ...state.command].map((id) => state.objects[id]);
  const own = all.filter((each) => each.controller === player.seat && !hostOf(state, each));
  const creatures = own.filter(({ traits }) => traits.types?.includes("Creature"));
  const lands = own.filter((each) => each.traits.types?.includes("Land") && !creatures.includes(each));
  const others = own.filter((each) => !creatures.includes(each) && !lands.includes(each));
  lands.sort((one, other) => one.card.localeCompare(other.card));
  return [
    row(scene, all, creatures, "creatures"),
    h("div.back-row", {}, row(scene, all, lands, "lands"), others.length > 0 && row(scene, all, others, "others")),
  ];
}

/** What a permanent is drawn under. One on a player, or on another attachment, stands alone.
 * @param {State} state @param {GameObject} permanent */
function hostOf(state, { attached_to: id }) {
  const host = id === null || isPlayer(id) ? undefined : state.objects[id];
  return host?.attached_to === null ? host : undefined;
}

/**
 * @param {Scene} scene
 * @param {GameObject[]} all
 * @param {GameObject[]} members
 * @param {"creatures"|"lands"|"others"} kind
 */
function row(scene, all, members, kind) {
  const attachedTo = (/** @type {GameObject} */ host) => all.filter((each) => hostOf(scene.state, each) === host);
  /** @type {Map<string, GameObject[]>} */
  const piles = new Map();
  for (const each of members) {
    const alone = attachedTo(each).length || standsOut(scene, each) || (kind === "creatures" && each.kind !== "token");
    const key = JSON.stringify(alone ? each.id : [each.traits, notesOn(scene.state, each)]);
    piles.set(key, [...(piles.get(key) ?? []), each]);
  }
  // The style sheet sizes tiles to fit on one, two or three lines, whichever makes them largest.
  const across = [1, 2, 3].map((lines) => `--across-${lines}: ${Math.max(1, Math.ceil(piles.size / lines))}`);
  return h(
    `div.row.${kind}`,
    { role: "group", "aria-label": say(`row.${kind}`), style: across.join(";") },
    [...piles.values()].map(([first, ...rest]) =>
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
    ),
  );
}

/**
 * Whether something points at it, so that it cannot hide in a pile.
 * @param {Scene} scene
 * @param {GameObject} permanent
 */
function standsOut({ state, picker }, { id }) {
  return (
    id in state.combat.attacks ||
    state.combat.blocks.some(({ blocker }) => blocker === id) ||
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
