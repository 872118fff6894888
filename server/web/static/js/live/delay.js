// A table's delay: the wait that it gives spectators, and the caster that it allows.

import { termTags } from "../lobby/terms.js";
import { button, checkbox, linkToShare } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { linkTo } from "../ui/links.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { judgeControls } from "./judge.js";

/** @typedef {import("../net/following.js").Following} Following */

/** The last caster's token that this page was given. @type {WeakMap<Following, Wire.CasterToken>} */
const issued = new WeakMap();

/** For a game that has begun, but not yet for this viewer. @param {Following} following */
export function behindTheDelay(following) {
  const { history, startsIn } = following;
  return plainPage(
    h("h1", {}, say("delay.title")),
    termTags(history.latest),
    h("p", { role: "timer" }, say("delay.shownIn", { time: clock(startsIn ?? 0) })),
    h("div.buttons", {}, judgeControls(following)),
  );
}

/** @param {Following} following @param {boolean} on */
const consent = (following, on) => following.act({ type: "consent_to_caster", on });

/** For a player's menu. @param {Following} following */
export function casterSettings(following) {
  const { game, seat, table, history } = following;
  const { terms, players } = history.latest;
  if (!terms.delay || seat === null) return null;
  const consents = players[seat].consents_to_caster;
  const own = issued.get(following);
  const issue = async () => issued.set(following, await following.ask({ type: "caster_token" }, "caster_token"));
  return [
    checkbox(say("game.allowCaster"), consents, (on) => consent(following, on)),
    consents &&
      (own && own.number === table.caster
        ? linkToShare(say("game.casterLink"), linkTo({ game, caster: own.token }))
        : button(say("game.makeCasterLink"), issue)),
  ];
}

/** A caster is shown the hands for as long as the delay after the end. @param {Following} following */
export const casterAlert = (following) =>
  Boolean(following.table.caster) &&
  following.seat !== null &&
  h(
    "div.buttons",
    {},
    h("p", {}, say("delay.casterSees")),
    button(say("delay.revoke"), () => consent(following, false)),
  );
