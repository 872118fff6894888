// The table that players, spectators, judges and the replay viewer all share.

import { h } from "../ui/dom.js";
import { topBar } from "../ui/frame.js";
import { say } from "../words.js";
import { arrows } from "./arrows.js";
import { handCards, seat } from "./seat.js";
import { stack } from "./stack.js";
import { steps } from "./steps.js";
import { besideHand, tray } from "./tray.js";

/**
 * @param {Scene} scene
 * @param {{title: Child, tools: Child, bar: Child, side: Child, banner?: Child,
 *   setStops?: import("./steps.js").SetStops}} parts
 */
export function table(scene, { title, tools, bar, side, banner, setStops }) {
  const { players } = scene.state;
  const nearest = players[scene.seat ?? 0];
  // In turn order, clockwise from the nearest.
  const far = [...players.slice((scene.seat ?? 0) + 1), ...players.slice(0, scene.seat ?? 0)];
  const hand = nearest ? handCards(scene, nearest) : [];
  const handShown = scene.seat !== null || hand.length > 0;
  return h(
    "div.game",
    {},
    topBar(title, tools),
    h(
      "main.table",
      {},
      h(
        "div.far",
        { "data-seats": far.length },
        far.map((player) => seat(scene, player, false)),
      ),
      steps(scene, setStops),
      nearest && seat(scene, nearest, true),
      bar,
      handShown &&
        h(
          "div.within-reach",
          {},
          h("div.hand", { role: "group", "aria-label": say("hand") }, hand),
          scene.picker && besideHand(scene, scene.picker),
        ),
      scene.picker && tray(scene, scene.picker),
      banner,
    ),
    h("aside.side", {}, stack(scene), side),
    arrows(scene),
  );
}
