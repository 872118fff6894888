import { isPlayer } from "./state.js";
import { printedTraits } from "./zones.js";

/** @type {ByEvent<unknown>} */
export const status = {
  tapped: (state, { objects }) => objects.forEach((id) => (state.objects[id].tapped = true)),
  untapped: (state, { objects }) => objects.forEach((id) => (state.objects[id].tapped = false)),
  mana_added: (state, { seat, mana }) => (state.players[seat].mana += mana),
  mana_spent(state, { seat, mana }) {
    const player = state.players[seat];
    for (const unit of mana) player.mana = player.mana.replace(unit, "");
  },
  mana_emptied: (state, { seat }) => (state.players[seat].mana = ""),
  life_changed: (state, { seat, life }) => (state.players[seat].life = life),
  damage_dealt(state, { target, marked }) {
    if (marked) state.objects[target].damage += marked;
  },
  damage_removed: (state, { objects }) => objects.forEach((id) => (state.objects[id].damage = 0)),
  counters_changed(state, { target, counter, total }) {
    const { counters } = isPlayer(target) ? state.players[target] : state.objects[target];
    if (total) counters[counter] = total;
    else delete counters[counter];
  },
  mark_changed(state, { target, mark, value }) {
    const { marks } = isPlayer(target) ? state.players[target] : state.objects[target];
    if (value == null) delete marks[mark];
    else marks[mark] = value;
  },
  attached: (state, { object, target, timestamp }) =>
    Object.assign(state.objects[object], { attached_to: target, timestamp }),
  unattached: (state, { object }) => (state.objects[object].attached_to = null),
  transformed(state, { object, face, timestamp }) {
    const permanent = state.objects[object];
    const [own, ...over] = permanent.copiable;
    permanent.timestamp = timestamp;
    if (own) permanent.copiable = [{ ...own, face: face || undefined }, ...over];
    else Object.assign(permanent, { face, traits: printedTraits(state, permanent.definition, face) });
  },
  traits_changed: (state, { object, traits }) => (state.objects[object].traits = traits),
  control_changed(state, { object, controller }) {
    const changed = state.objects[object];
    Object.assign(changed, { controller, summoning_sick: changed.zone === "battlefield" });
  },
};
