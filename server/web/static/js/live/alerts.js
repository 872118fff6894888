// What needs attention, apart from the open decision.

import { byHandAlerts } from "../by-hand/live.js";
import { hasStarted } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { idleLeft } from "./clock.js";
import { casterAlert } from "./delay.js";
import { judgeAlerts } from "./judge.js";
import { upgradeAlert } from "./upgrade.js";

/** @typedef {import("../net/following.js").Following} Following */

const IDLE_WARNING_MILLISECONDS = 30_000;

/** @param {Following} following */
export function alerts(following) {
  const state = following.history.latest;
  const idle = idleLeft(following);
  const shown = [
    wasShuffledUnfairly(following) && h("p", {}, say("game.unfair")),
    following.clock &&
      idle < IDLE_WARNING_MILLISECONDS &&
      h("p", {}, say("game.idle", { player: state.players[following.clock.seat].name, time: clock(idle) })),
    !state.over && drawOffer(following),
    byHandAlerts(following),
    upgradeAlert(following.history),
    casterAlert(following),
    judgeAlerts(following),
  ];
  return h("section.alerts", { role: "status" }, shown);
}

/** @param {Following} following */
function wasShuffledUnfairly({ pass, seat, history: { latest: state } }) {
  if (seat === null || !pass || !hasStarted(state)) return false;
  const logged = { commitment: state.commitment, entropy: state.players[seat].entropy };
  return (
    (pass.commitment ?? logged.commitment) !== logged.commitment || (pass.entropy ?? logged.entropy) !== logged.entropy
  );
}

/** @param {Following} following */
function drawOffer(following) {
  const {
    seat,
    history: {
      latest: { players },
    },
  } = following;
  const offering = players.filter((player) => player.offers_draw);
  const own = seat !== null && players[seat]?.offers_draw;
  return (
    offering.length > 0 &&
    h(
      "div.buttons",
      {},
      h("p", {}, say("game.offersDraw", { players: offering.map(({ name }) => name).join(say("comma")) })),
      seat !== null && !own && button(say("game.acceptDraw"), () => following.act({ type: "offer_draw" })),
      seat !== null &&
        button(say(own ? "game.withdrawDraw" : "game.declineDraw"), () => following.act({ type: "decline_draw" })),
    )
  );
}
