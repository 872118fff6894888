import { alertOpponents } from "./hosting.js";
import { find, newObject } from "./state.js";
import { printedTraits, putIn } from "./zones.js";

/** @param {State} state @param {number} seat @param {boolean} onTheStack */
function acted(state, seat, onTheStack) {
  alertOpponents(state, seat, { onlySkips: !onTheStack });
  state.passed = [];
}

/** @param {State} state @param {Wire.Ongoing} ability @param {Wire.Choices} choices */
const stackAbility = (state, { id, card, controller, source, text, link = null }, choices) =>
  putIn(
    state,
    newObject({
      id,
      card,
      definition: "",
      owner: controller,
      controller,
      zone: "stack",
      traits: { name: card },
      kind: "ability",
      choices,
      source,
      text,
      link,
    }),
  );

/** @type {ByEvent<unknown>} */
export const stack = {
  land_played(state, { seat }) {
    state.players[seat].lands_played += 1;
    acted(state, seat, false);
  },
  special_action_taken: (state, { seat }) => acted(state, seat, false),
  spell_cast(state, { object, casting, choices, link = null }) {
    Object.assign(state.objects[object], { casting, choices, link });
    acted(state, casting.seat, true);
  },
  spell_copied(state, { object: id, original, controller, targets, exceptions = [] }) {
    const copied = /** @type {GameObject} */ (find(state, original));
    const { card, definition, face, link, choices, source, text } = copied;
    const isAbility = copied.kind === "ability";
    putIn(
      state,
      newObject({
        id,
        card,
        definition,
        owner: controller,
        controller,
        zone: "stack",
        kind: isAbility ? "ability" : "copy",
        ...(isAbility && { source, text }),
        face,
        link,
        copy_exceptions: [...copied.copy_exceptions, ...exceptions],
        traits: isAbility ? copied.traits : printedTraits(state, definition, face),
        choices: { ...choices, targets },
      }),
    );
    alertOpponents(state, controller);
  },
  targets_changed(state, { object, targets }) {
    state.objects[object].choices = { ...state.objects[object].choices, targets };
  },
  ability_activated(state, event) {
    const { object: id = null, source = null } = event;
    if (id !== null) stackAbility(state, { ...event, id, source }, event.choices);
    acted(state, event.controller, id !== null);
  },
  ability_triggered: (state, { trigger }) => (state.triggered[trigger.id] = trigger),
  trigger_stacked(state, { object, choices }) {
    const trigger = stackAbility(state, state.triggered[object], choices);
    delete state.triggered[object];
    alertOpponents(state, trigger.controller, { trigger });
    state.passed = [];
  },
  trigger_dropped: (state, { id }) => delete state.triggered[id],
  resolution_began: (state) => (state.passed = []),
  resolution_failed: (state) => (state.passed = []),
  delayed_trigger_created: (state, { trigger }) => (state.delayed[trigger.id] = trigger),
  delayed_trigger_fired: (state, { id }) => delete state.delayed[id],
  delayed_trigger_expired: (state, { id }) => delete state.delayed[id],
  effect_started: (state, { effect }) => (state.effects[effect.id] = effect),
  effect_changed: (state, { effect }) => (state.effects[effect.id] = effect),
  effect_ended: (state, { id }) => delete state.effects[id],
};
