// The table that players, spectators, judges and the replay viewer all share.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { topBar } from "../ui/frame.js";
import { scroller } from "../ui/scroller.js";
import { say } from "../words.js";
import { arrows } from "./arrows.js";
import { arrangement } from "./looking.js";
import { followScene, handCards } from "./piles.js";
import { seat } from "./seat.js";
import { stack } from "./stack.js";
import { steps } from "./steps.js";
import { tabs } from "./tabs.js";
import { besideHand, tray } from "./tray.js";

/** On a phone, the side is a strip that opens in the boards' place. This is what lay over them then, if it is open.
 * @type {string | null} */
let sideOpenedOver = null;

/**
 * @param {Scene} scene
 * @param {{title: Child, tools: Child, bar: Child, side: Child, banner?: Child,
 *   setStops?: import("./steps.js").SetStops}} parts
 */
export function table(scene, { title, tools, bar, side, banner, setStops }) {
  const arranged = arrangement(scene);
  const { nearest, far, near, enlarged } = arranged;
  const hand = nearest ? handCards(scene, nearest) : [];
  const handShown = scene.seat !== null || hand.length > 0;
  const options = scene.picker && tray(scene, scene.picker);
  const matter = banner ? "result" : options ? `decision ${scene.picker?.decision.id}` : "";
  // What has since come up over the boards must not be hidden with them.
  if (matter && matter !== sideOpenedOver) sideOpenedOver = null;
  const open = sideOpenedOver !== null;
  const toggleSide = () => (sideOpenedOver = open ? null : matter);
  followScene(scene);
  return h(
    "div.game",
    { class: classes({ "side-open": open, opening: !scene.state.turn }) },
    topBar(title, tools),
    h(
      "main.table",
      {},
      h(
        "div.boards",
        { class: classes({ enlarged, abreast: far.length > 1 }) },
        tabs(scene, arranged),
        h(
          "div.far",
          {},
          far.map((player) => seat(scene, player, { near: player === nearest, enlarged, abreast: far.length })),
        ),
        steps(scene, setStops),
        near && seat(scene, near, { near: true, enlarged, abreast: 1 }),
        options,
        banner,
      ),
      bar,
      handShown &&
        h(
          "div.within-reach",
          {},
          scroller("held", h("div.hand", { role: "group", "aria-label": say("hand") }, hand)),
          scene.picker && besideHand(scene, scene.picker),
        ),
    ),
    h(
      "aside.side",
      {},
      stack(scene),
      side,
      button(say(open ? "close" : "log"), toggleSide, { class: "drawer", "aria-expanded": open }),
    ),
    arrows(scene),
  );
}
