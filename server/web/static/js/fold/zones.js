import { idsIn, newObject } from "./state.js";

/** @param {State} state @param {Zone} zone @param {number} owner @param {number} change */
function countHidden(state, zone, owner, change) {
  if (zone === "hand") state.players[owner].hand_size += change;
  if (zone === "library") state.players[owner].library_size += change;
}

/**
 * A hidden object is only counted.
 * @param {State} state
 * @param {Zone} zone
 * @param {number} owner
 * @param {number?} id
 */
export function takeOut(state, zone, owner, id = null) {
  countHidden(state, zone, owner, -1);
  if (id === null) return undefined;
  const ids = idsIn(state, zone, owner);
  ids.splice(ids.indexOf(id), 1);
  if (zone === "battlefield") leaveCombat(state, id);
  state.gone[id] = state.objects[id];
  delete state.objects[id];
  return state.gone[id];
}

/** @param {State} state @param {GameObject} object */
export function putIn(state, object, bottom = false) {
  state.objects[object.id] = object;
  idsIn(state, object.zone, object.owner)[bottom ? "unshift" : "push"](object.id);
  return object;
}

/** @param {State} state @param {number} id */
export function leaveCombat({ combat }, id) {
  delete combat.attacks[id];
  combat.blocks = combat.blocks.filter((block) => block.blocker !== id);
  for (const attack of Object.values(combat.attacks)) {
    if (attack.target === id) combat.attacks[attack.attacker] = { ...attack, target: null };
  }
}

/** @param {State} state @param {string} definition */
export const printedTraits = (state, definition, face = 0) => state.cards[definition].faces[face].traits;

/** @param {State} state @param {Wire.TokenCreated | Wire.EmblemCreated} event @param {Zone} zone */
function create(state, { object: id, card, definition, controller }, zone, face = 0) {
  const traits = printedTraits(state, definition, face);
  return putIn(state, newObject({ id, card, definition, owner: controller, controller, zone, traits, face }));
}

/** @type {ByEvent<unknown>} */
export const zones = {
  zone_changed(state, event) {
    const { owner, destination: zone, new_object: id, card, face = 0 } = event;
    const old = takeOut(state, event.origin, owner, event.object);
    countHidden(state, zone, owner, 1);
    if (id == null || card == null) return;
    // Whatever it copied or looked like, it is its own card again.
    const own = old?.face_down ? (old.face_down.hidden ?? { definition: card }) : old?.copiable[0];
    const kind = own ? (own.token ? "token" : "card") : (old?.kind ?? "card");
    const definition = event.face_down ? card : ((own ?? old)?.definition ?? card);
    // An event's caster is told of no deck, and so has only the name of a card that has not been shown.
    const undescribed = zone === "hand" && !state.cards[definition];
    const traits = undescribed ? { name: card } : printedTraits(state, definition, face);
    const controller = event.controller ?? owner;
    const moved = newObject({ id, card, definition, owner, controller, zone, traits, face, kind });
    Object.assign(moved, { face_down: event.face_down ?? null, role: event.role ?? "" });
    if (zone === "battlefield") {
      Object.assign(moved, { tapped: event.tapped ?? false, summoning_sick: true });
      if (old?.zone === "stack") {
        Object.assign(moved, { choices: old.choices, casting: old.casting, link: old.link });
        if (old.kind === "copy") Object.assign(moved, { kind: "token", copy_exceptions: old.copy_exceptions });
      }
    }
    if (event.keeps_counters && old) moved.counters = { ...old.counters };
    putIn(state, moved, event.bottom);
  },
  token_created(state, event) {
    const { tapped = false, copy_exceptions = [] } = event;
    const token = create(state, event, "battlefield", event.face);
    Object.assign(token, { kind: "token", summoning_sick: true, tapped, copy_exceptions });
  },
  emblem_created: (state, event) => (create(state, event, "command").kind = "emblem"),
  object_removed: (state, { zone, owner, object }) => takeOut(state, zone, owner, object),
  library_shuffled: (state, { seat, order = [] }) => (state.players[seat].library = [...order]),
  library_arranged(state, { seat, top = [], bottom = [] }) {
    const player = state.players[seat];
    const rest = player.library.filter((id) => !top.includes(id) && !bottom.includes(id));
    player.library = [...bottom.toReversed(), ...rest, ...top.toReversed()];
  },
  revealed_hand_changed: (state, { seat, cards = null }) => (state.players[seat].revealed_hand = cards),
  library_top_changed(state, { seat, card = null, revealed }) {
    state.players[seat][revealed ? "revealed_top" : "seen_top"] = card;
  },
  card_copied(state, { object: id, card, definition, owner, zone }) {
    const traits = printedTraits(state, definition);
    putIn(state, newObject({ id, card, definition, owner, controller: owner, zone, traits, kind: "copy" }));
  },
  draw_failed: (state, { seat }) => (state.players[seat].drew_from_empty_library = true),

  replacement_applied(state, { subject, doing }) {
    if (doing === "losing the game") state.players[subject].drew_from_empty_library = false;
  },
};
