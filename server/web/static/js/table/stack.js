import { byHandMark } from "../by-hand/mark.js";
import { art } from "../cards/art.js";
import { frame, rulesText } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { withSymbols } from "../cards/symbols.js";
import { modesOf, named } from "../telling/formatters.js";
import { worded } from "../telling/templates.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";
import { plainly } from "./names.js";
import { pickMark, pieceAttributes } from "./pieces.js";

/** The top comes first. @param {Scene} scene */
export function stack(scene) {
  const { state } = scene;
  return (
    state.stack.length > 0 &&
    h(
      "section.stack",
      { "aria-label": say("stack") },
      h("h2", {}, say("stack")),
      state.stack.toReversed().map((id) => {
        const object = state.objects[id];
        const face = faceOf(state, object);
        // A trigger carries the X and the costs of its source's spell, which nobody chose for the trigger.
        const chosen = worded(state, object.kind === "ability" ? "aimed" : "announced", object.choices ?? {});
        const whose = state.players[object.controller].name + plainly(chosen);
        const text = object.text || rulesText(face);
        return h(
          "button.spell",
          { ...pieceAttributes(scene, object, [whose]), ...frame(face) },
          art(face),
          h(
            "span",
            {},
            h("b", {}, plainly(named(state, id))),
            h("span.whose", {}, whose),
            byHandMark(object),
            h("small", {}, withSymbols(modesOf(text, object.choices ?? {}) || text)),
          ),
          pickMark(scene, id),
        );
      }),
    )
  );
}
