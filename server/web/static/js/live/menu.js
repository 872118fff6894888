// All that a player can do besides answering decisions.

import { proposalButtons } from "../by-hand/live.js";
import { button, confirmedButton, linkToShare } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { linkTo } from "../ui/links.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say } from "../words.js";
import { mutes } from "./chat.js";
import { casterSettings } from "./delay.js";
import { passingSettings } from "./passing.js";

/** @param {import("../net/following.js").Following} following
 * @param {() => Child} asides Tools that a narrow top bar has no room for. */
export function gameMenu(following, asides) {
  const { game } = following;
  const view = () => [
    h("div.buttons.asides", {}, asides()),
    passingSettings(following),
    h("h3", {}, say("game.table")),
    proposalButtons(following),
    mutes(following),
    following.history.latest.terms.spectators !== false && linkToShare(say("waiting.watch"), linkTo({ watch: game })),
    casterSettings(following),
    h(
      "div.buttons",
      {},
      button(say("game.offerDraw"), () => following.act({ type: "offer_draw" }).then(closeDialog)),
      confirmedButton(say("game.concede"), say("game.concedeSure"), () => following.act({ type: "concede" })),
    ),
  ];
  return button(say("game.menu"), () => openDialog(say("game.menu"), view));
}
