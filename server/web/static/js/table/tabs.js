// A tab for each board that takes turns on the screen.

import { isPlaying } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { lookAt, offeredOn } from "./looking.js";
import { isAttacked, life, playerButton } from "./seat.js";

/** @param {Scene} scene @param {ReturnType<typeof import("./looking.js").arrangement>} arranged */
export function tabs(scene, { tabs, far, enlarged }) {
  const { state } = scene;
  /** @param {Player} player */
  const tab = (player) => {
    const { seat, name } = player;
    const shown = far.includes(player);
    const creatures = state.battlefield
      .map((id) => state.objects[id])
      .filter(({ controller, traits }) => controller === seat && traits.types?.includes("Creature")).length;
    const offered = shown ? 0 : offeredOn(scene, player);
    return h(
      "div.tab",
      {
        "data-key": seat,
        class: classes({
          shown,
          active: state.active === seat,
          out: !isPlaying(player),
          attacked: isAttacked(state, player),
        }),
      },
      // The board that is shown has the player's own button.
      shown ? h("span.player", {}, life(player)) : playerButton(scene, player),
      button(
        [
          h("bdi", {}, name),
          h("small", {}, icon("beast"), creatures, icon("hand"), player.hand_size),
          offered > 0 && h("span.pick-mark", {}, offered),
        ],
        () => lookAt(state, seat, enlarged),
        {
          class: "look",
          "aria-label": say("board.show", { player: name }),
          "aria-description": offered ? say("board.offered", { count: offered }) : null,
          "aria-pressed": shown,
        },
      ),
    );
  };
  return tabs.length > 0 && h("div.tabs", { role: "group", "aria-label": say("boards") }, tabs.map(tab));
}
