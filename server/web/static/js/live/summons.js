// The next game of a clocked match starts with or without its players. Whatever page this tab has gone on to, it
// counts down to that, and then takes its player there.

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
  const hear = (/** @type {Wire.ServerMessage} */ reply) => {
    if (reply.type === "table" && reply.reserved?.length) away = reply.away?.includes(seat) ?? false;
    if (!following.live && !following.refusal) return;
    if (following.refusal || following.history.latest.over) stop();
    else if (away && hasBegun(following)) goTo({ game });
    else draw();
  };
  const following = (next = new Following(game, passFor(game), hear, { reading: true }));
  ticker = setInterval(draw, TICK_MILLISECONDS);
}

/** @param {Following} following */
const hasBegun = ({ started, table }) => started || Boolean(table.under_way);

function draw() {
  if (!next?.live) return;
  const { game, history, startsIn } = next;
  const { number } = history.latest.terms;
  const words = hasBegun(next)
    ? say("summons.begun", { number })
    : startsIn === null
      ? say("summons.held", { number })
      : say("summons.startsIn", { number, time: clock(startsIn) });
  patch(bar, [h("p", {}, words), h("a.button.primary", { href: fragment({ game }) }, say("summons.go"))]);
  bar.togglePopover(true);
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
