// A clocked game starts, and runs, with or without its players. Whatever page this tab has gone on to, it counts down
// to the start and takes its player there. One who walks out of a running game is reminded of its clock.

import { isPlaying } from "../fold/state.js";
import { Following } from "../net/following.js";
import { byId, h, patch } from "../ui/dom.js";
import { fragment, goTo, placeShown } from "../ui/links.js";
import { forTab } from "../ui/shelves.js";
import { passFor } from "../ui/storage.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";

const TICK_MILLISECONDS = 1000;

/** @typedef {{game: string, seat: number}} Awaited */

const bar = byId("summons");
/** @type {Following | null} */
let next = null;
let ticker = 0;

/** @param {Awaited} awaited */
export function awaitGame(awaited) {
  const { game, seat } = awaited;
  if (next?.game === game) return;
  stop();
  forTab.write("awaited", awaited);
  // A seat that is open elsewhere is left there.
  let away = false;
  const hear = () => {
    const { live, refusal, started, table, history } = following;
    if (!live && !refusal) return;
    if (!hasBegun(following)) away = table.away?.includes(seat) ?? false;
    if (refusal || history.latest.over || (started && !isPlaying(history.latest.players[seat]))) stop();
    else if (away && hasBegun(following)) goTo({ game });
    else draw();
  };
  const following = (next = new Following(game, passFor(game), hear, { reading: true }));
  ticker = setInterval(draw, TICK_MILLISECONDS);
}

/** For an unfinished game that this tab is not showing.
 * @param {{game: string, seat?: number | null, terms?: Wire.Terms}} unfinished */
export function awaitIfClocked({ game, seat, terms }) {
  if (terms?.clock && seat != null && passFor(game)?.role === "seat") awaitGame({ game, seat });
}

/** @param {Following} following */
const hasBegun = ({ started, table }) => started || Boolean(table.under_way);

function draw() {
  if (!next?.live) return;
  const { game, history, startsIn } = next;
  const { number = 1, best_of: games = 1 } = history.latest.terms;
  const which = games > 1 ? say("terms.game", { number }) : say("summons.only");
  // With no countdown, a first game is waiting for its players, and a later one for a judge.
  const words = hasBegun(next)
    ? say(history.latest.on_hold ? "summons.held" : "summons.begun", { which })
    : startsIn === null
      ? number > 1 && say("summons.held", { which })
      : say("summons.startsIn", { which, time: clock(startsIn) });
  patch(bar, [h("p", {}, words), h("a.button.primary", { href: fragment({ game }) }, say("summons.go"))]);
  bar.togglePopover(Boolean(words));
}

function stop() {
  next?.close();
  next = null;
  clearInterval(ticker);
  forTab.write("awaited", null);
  bar.togglePopover(false);
}

addEventListener("hashchange", () => placeShown().game === next?.game && stop());

/** @type {Awaited?} */
const beforeReload = forTab.read("awaited");
if (beforeReload && beforeReload.game !== placeShown().game) awaitGame(beforeReload);
