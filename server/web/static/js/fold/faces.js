import { printedTraits } from "./zones.js";

/** @type {ByEvent<unknown>} */
export const faces = {
  copiable_changed(state, { object, values, layers = [] }) {
    const { definition, face = 0, exceptions = [], token } = values;
    Object.assign(state.objects[object], {
      definition,
      face,
      copy_exceptions: exceptions,
      copiable: layers,
      kind: token ? "token" : "card",
      traits: printedTraits(state, definition, face),
    });
  },
  face_shown: (state, { object, face_down }) =>
    ((state.objects[object] ?? state.phased_out[object]).face_down = face_down),
  turned_face_down: (state, { object, card, face_down, timestamp }) =>
    Object.assign(state.objects[object], { card, face_down, timestamp }),
  turned_face_up(state, { object, card, timestamp, x }) {
    const turned = state.objects[object];
    const choices = { ...turned.choices, x };
    if (x == null) delete choices.x;
    Object.assign(turned, { card, face_down: null, timestamp, choices });
  },
};
