import { art } from "../cards/art.js";
import { frame } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { pieceAttributes } from "./pieces.js";

/** Whether a trigger's text is rebound's. A view does not say which keyword made a trigger. @param {string} text */
export const isRebound = (text) => /next upkeep.*cast/i.test(text);

/** A player's cards that wait in exile to be cast again, each with when. @param {Scene} scene @param {Player} player */
export function rebounds(scene, player) {
  const { state } = scene;
  const when = player.seat === scene.seat ? say("rebound.yours") : say("rebound.theirs", { player: player.name });
  const waiting = Object.values(state.delayed)
    .filter((trigger) => trigger.controller === player.seat && isRebound(trigger.text))
    .flatMap(({ objects = [] }) => objects.filter((id) => state.exile.includes(id)))
    .map((id) => state.objects[id]);
  return (
    waiting.length > 0 &&
    h(
      "div.rebounds",
      { role: "group", "aria-label": say("rebound.waiting") },
      waiting.map((object) => {
        const face = faceOf(state, object);
        return h(
          "button.rebounding",
          { ...pieceAttributes(scene, object, [when]), ...frame(face) },
          art(face),
          icon("rebound"),
          h("span", {}, h("b", {}, localName(object.card)), h("small", {}, when)),
        );
      }),
    )
  );
}
