import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { placeShown } from "../ui/links.js";
import { say } from "../words.js";
import { judgesForm } from "./judge.js";

/** Why the server will not let this page follow, and the ways on.
 * @param {import("../net/following.js").Following} following */
export function turnedAway(following) {
  const { refusal, pass, passForgotten } = following;
  return plainPage(
    h("p", { role: "alert" }, refusal),
    passForgotten && pass?.role === "judge" && judgesForm(following, placeShown()),
    h(
      "div.buttons",
      {},
      passForgotten && button(say("game.withoutToken"), () => location.reload()),
      h("a.button", { href: "#" }, say("toLobby")),
    ),
  );
}
