// One player's part of the table.

import { drawnCard } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { symbol } from "../cards/symbols.js";
import { isPlaying } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { namesakeTag } from "../ui/keys.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { battlefield } from "./battlefield.js";
import { commandZone, damageFromCommanders } from "./commanders.js";
import { aurasOn, marksOn, RING_BEARER } from "./designations.js";
import { lookAt } from "./looking.js";
import { choosable, pickMark } from "./pieces.js";
import { handCards, piles } from "./piles.js";
import { rebounds } from "./rebounds.js";
import { isTally } from "./tallies.js";

const LOW_MILLISECONDS = 60_000;
const ROOM_FOR_A_PLATE_BESIDE = 760;

/** A `near` player's hand is drawn below the table.
 * @param {Scene} scene @param {Player} player @param {{near: boolean, enlarged: boolean, abreast: number}} place */
export function seat(scene, player, { near, enlarged, abreast }) {
  const { state } = scene;
  const active = state.turn > 0 && state.active === player.seat;
  const flat = enlarged || innerWidth / abreast < ROOM_FOR_A_PLATE_BESIDE;
  const shown = near ? [] : handCards(scene, player, drawnCard);
  return h(
    "section.seat",
    {
      "aria-label": player.name,
      "data-key": player.seat,
      class: classes({
        near,
        flat,
        active,
        out: !isPlaying(player),
        left: player.left,
        attacked: isAttacked(state, player),
      }),
    },
    plate(scene, player, enlarged),
    battlefield(scene, player),
    h(
      "div.aside",
      {},
      shown.length > 0 && h("div.open-hand", {}, shown),
      rebounds(scene, player),
      commandZone(scene, player),
    ),
  );
}

/** @param {State} state @param {Player} player */
export const isAttacked = ({ combat }, { seat }) => Object.values(combat.attacks).some((it) => it.defender === seat);

/** @param {Player} player */
export const life = (player) => h("span.life", { "data-key": player.life }, player.life);

/** @param {Scene} scene @param {Player} player @param {Child} beside */
export const playerButton = (scene, player, beside = null) =>
  h(
    "button.player",
    { ...choosable(scene, player.seat), "aria-label": say("seat.player", { name: player.name, life: player.life }) },
    life(player),
    beside,
    pickMark(scene, player.seat),
  );

/** @param {Scene} scene @param {Player} player @param {boolean} enlarged */
function plate(scene, player, enlarged) {
  const { state } = scene;
  const time = scene.timeLeft ? scene.timeLeft(player) : player.time_left;
  const tag = namesakeTag(
    state.players.map(({ name }) => name),
    scene.keys,
    player.seat,
  );
  const otherMarks = Object.entries(player.marks).filter(([mark]) => !isTally(mark) && mark !== RING_BEARER);
  const resize = say(enlarged ? "board.shrink" : "board.enlarge", { player: player.name });
  return h(
    "div.plate",
    {},
    playerButton(scene, player, h("span.who", {}, h("bdi", {}, player.name), tag, standing(scene, player))),
    piles(scene, player),
    h(
      "div.extras",
      {},
      time !== null &&
        h("span.clock", { role: "timer", class: classes({ low: time < LOW_MILLISECONDS }) }, clock(time)),
      player.mana && h("span.pool", { role: "group", "aria-label": say("seat.pool") }, [...player.mana].map(symbol)),
      Object.entries(player.counters).map(([kind, total]) => h("span.counter", {}, `${total} ${kind}`)),
      damageFromCommanders(state, player),
      aurasOn(state, player).map((aura) =>
        h("span.counter", enlarges(faceOf(state, aura)), localName(aura.traits.name)),
      ),
      marksOn(state, { marks: Object.fromEntries(otherMarks) }).map((mark) => h("span.counter", {}, mark)),
    ),
    button(icon(enlarged ? "shrink" : "enlarge"), () => lookAt(state, player.seat, !enlarged), {
      class: "resize quiet",
      title: resize,
      "aria-label": resize,
    }),
  );
}

/** @param {Scene} scene @param {Player} player */
function standing({ state, away }, player) {
  if (state.winners.includes(player.seat)) return h("small", {}, say("seat.winner"));
  if (!isPlaying(player)) return h("small", {}, say("seat.out"));
  if (away?.includes(player.seat)) return h("small.away", {}, say("seat.away"));
  return h("small", {}, state.decision?.seat === player.seat && say("seat.deciding"));
}
