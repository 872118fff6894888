// The result for a player who has lost while the others play on.

import { plainly } from "../table/names.js";
import { primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { tell } from "../telling/story.js";
import { say } from "../words.js";

/** @param {import("../net/following.js").Following} following @param {() => void} hide */
export function knockedOut({ seat, history }, hide) {
  const loss = history.batches
    .flatMap(({ events }) => events)
    .findLast((event) => (event.type === "player_lost" || event.type === "player_conceded") && event.seat === seat);
  return h(
    "section.banner",
    { role: "alert" },
    h("h2", {}, say("game.youAreOut")),
    loss && h("p", {}, plainly(tell(history.latest, loss)?.phrase ?? [])),
    h("div.buttons", {}, primaryButton(say("game.keepWatching"), hide), h("a.button", { href: "#" }, say("toLobby"))),
  );
}
