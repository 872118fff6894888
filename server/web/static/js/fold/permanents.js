import { newObject } from "./state.js";
import { leaveCombat, printedTraits, putIn } from "./zones.js";

/** @type {ByEvent<unknown>} */
export const permanents = {
  phased(state, { out = [], back = [] }) {
    for (const id of out) {
      leaveCombat(state, id);
      state.phased_out[id] = state.objects[id];
      delete state.objects[id];
    }
    for (const id of back) {
      state.objects[id] = state.phased_out[id];
      delete state.phased_out[id];
    }
    state.battlefield = [...state.battlefield.filter((id) => !out.includes(id)), ...back].sort((a, b) => a - b);
  },
  spell_prepared(state, { object: id, card, definition, face, controller }) {
    const traits = printedTraits(state, definition, face);
    const copy = newObject({ id, card, definition, owner: controller, controller, zone: "exile", traits, face });
    putIn(state, copy).kind = "copy";
  },
  doors_changed(state, { object, face }) {
    const room = state.objects[object];
    room.copiable = room.copiable.map((layer) => (layer.definition === room.definition ? { ...layer, face } : layer));
    Object.assign(room, { face, traits: printedTraits(state, room.definition, face) });
  },
};
