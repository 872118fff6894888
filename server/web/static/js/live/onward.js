// The way from a finished game to the next of its match, or to a rematch.

import { ask, Socket } from "../net/socket.js";
import { button, primaryButton } from "../ui/controls.js";
import { goTo, placeShown } from "../ui/links.js";
import { attempt } from "../ui/screen.js";
import { carryPass, credential } from "../ui/storage.js";
import { say } from "../words.js";
import { awaitGame } from "./summons.js";

/** @typedef {import("../net/following.js").Following} Following */

/** How each page's rematch stood when it was looked at. @type {WeakMap<Following, Wire.Listing>} */
const rematches = new WeakMap();

/** For when the `table` message has changed. @param {Following} following */
export function noteNextGame(following) {
  const { table, pass, seat, history, result } = following;
  const { next } = table;
  if (!next || seat === null || !pass) return;
  if (result.match.over) {
    attempt(() => lookAtRematch(following, next));
  } else if (history.latest.terms.clock) {
    carryPass(pass, next);
    awaitGame({ game: next.game, seat });
  }
}

/** For when a page is left, by whatever way. @param {Following} following */
export function takeChatAlong({ table: { next }, unsent }) {
  if (next && next.game === placeShown().game) unsent.moveTo(next.game);
}

/** @param {Following} following @returns {{note?: string, ways?: Child}} */
export function onward(following) {
  const { table, seat, result, started } = following;
  const { next } = table;
  const go = () => goOn(following);
  if (!result.match.over) return { ways: next && primaryButton(say("match.next"), go) };
  if (!next) {
    const offer = () => following.act({ type: "rematch" }).then(go);
    return { ways: seat !== null && started && !table.paired && primaryButton(say("match.rematch"), offer) };
  }
  const rematch = rematches.get(following);
  if (rematch?.result?.played === false) return { note: say("match.noRematch") };
  if (rematch?.status !== "waiting") return { ways: primaryButton(say("match.joinRematch"), go) };
  return {
    note: say("match.offered"),
    ways: [primaryButton(say("match.joinRematch"), go), button(say("match.decline"), () => decline(following, next))],
  };
}

/** @param {Following} following @param {Wire.NextGame} next */
async function lookAtRematch(following, { game }) {
  rematches.set(following, await ask({ type: "look", game }, "listing"));
}

/** To leave its table is to turn a rematch down. @param {Following} following @param {Wire.NextGame} next */
async function decline(following, next) {
  const socket = new Socket({ keyed: true });
  try {
    await socket.ask({ type: "resume", game: next.game, ...credential(following.pass) }, "synced");
    await socket.ask({ type: "leave" }, "done");
  } finally {
    socket.close();
    await lookAtRematch(following, next);
  }
}

/** A caster's token lasts for one game. @param {Following} following */
function goOn({ table: { next }, pass }) {
  if (!next) return;
  if (!pass || pass.role === "caster") return goTo({ watch: next.game });
  carryPass(pass, next);
  goTo({ game: next.game });
}
