// One player's part of the table.

import { card } from "../cards/card.js";
import { faceNamed } from "../cards/faces.js";
import { enlarges } from "../cards/preview.js";
import { symbol } from "../cards/symbols.js";
import { isPlaying } from "../fold/state.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../words.js";
import { battlefield } from "./battlefield.js";
import { choosable, marksOn, pickMark, spoken, wholeCard } from "./pieces.js";
import { rebounds } from "./rebounds.js";

const LOW_MILLISECONDS = 60_000;

/** @param {Scene} scene @param {Player} player @param {boolean} near Whether its hand is drawn below the table. */
export function seat(scene, player, near) {
  const { state } = scene;
  const active = state.turn > 0 && state.active === player.seat;
  const shown = near ? [] : handCards(scene, player);
  return h(
    "section.seat",
    {
      "aria-label": player.name,
      "data-key": player.seat,
      class: classes({ near, active, out: !isPlaying(player), left: player.left }),
    },
    plate(scene, player),
    battlefield(scene, player),
    h("div.aside", {}, shown.length > 0 && h("div.open-hand", {}, shown), rebounds(scene, player)),
  );
}

/** The cards of a hand that this viewer may see. @param {Scene} scene @param {Player} player */
export function handCards(scene, player) {
  if (player.hand.length) return player.hand.map((id) => wholeCard(scene, scene.state.objects[id]));
  return (player.revealed_hand ?? []).map((name) => {
    const face = faceNamed(scene.state, name);
    return h("button.piece", { ...enlarges(face), "aria-label": spoken(face) }, card(face));
  });
}

/** @param {Scene} scene @param {Player} player */
function plate(scene, player) {
  const { state } = scene;
  const { name, life, seat } = player;
  const time = scene.timeLeft ? scene.timeLeft(player) : player.time_left;
  const exiled = state.exile.filter((id) => state.objects[id].owner === seat);
  return h(
    "div.plate",
    {},
    h(
      "button.player",
      { ...choosable(scene, seat), "aria-label": say("seat.player", { name, life }) },
      h("span.life", { "data-key": life }, life),
      h("span.who", {}, h("bdi", {}, name), standing(state, player)),
      pickMark(scene, seat),
    ),
    h(
      "div.zones",
      {},
      count("hand", player.hand_size),
      // Only the whole record says what is in a library.
      player.library.length ? pile(scene, player, "library", player.library) : count("library", player.library_size),
      pile(scene, player, "graveyard", player.graveyard),
      pile(scene, player, "exile", exiled),
    ),
    h(
      "div.extras",
      {},
      time !== null &&
        h("span.clock", { role: "timer", class: classes({ low: time < LOW_MILLISECONDS }) }, clock(time)),
      player.mana && h("span.pool", { role: "group", "aria-label": say("seat.pool") }, [...player.mana].map(symbol)),
      Object.entries(player.counters).map(([kind, total]) => h("span.counter", {}, `${total} ${kind}`)),
      marksOn(state, player).map((mark) => h("span.counter", {}, mark)),
    ),
  );
}

/** @param {State} state @param {Player} player */
function standing(state, player) {
  if (state.winners.includes(player.seat)) return h("small", {}, say("seat.winner"));
  if (!isPlaying(player)) return h("small", {}, say("seat.out"));
  return h("small", {}, state.decision?.seat === player.seat && say("seat.deciding"));
}

/** @param {number} milliseconds */
export function clock(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {"hand" | "library" | "graveyard" | "exile"} zone @param {number} size */
function labelled(zone, size) {
  const label = say(`pile.${zone}`, { size });
  return { title: label, "aria-label": label };
}

/** @param {"hand" | "library"} zone @param {number} size */
const count = (zone, size) => h("span.zone", { role: "img", ...labelled(zone, size) }, icon(zone), size);

/**
 * @param {Scene} scene @param {Player} player
 * @param {"library" | "graveyard" | "exile"} zone @param {number[]} ids
 */
function pile(scene, player, zone, ids) {
  // The dialog shows the pile as it was when opened, whatever the game does meanwhile.
  const open = () => {
    const still = { state: structuredClone(scene.state), seat: scene.seat, explain: scene.explain };
    const cards = ids.toReversed().map((id) => still.state.objects[id]);
    openDialog(say(`pile.${zone}Of`, { player: player.name }), () =>
      h("div.spread", {}, cards.length ? cards.map((each) => wholeCard(still, each)) : say("pile.empty")),
    );
  };
  return button([icon(zone), ids.length], open, { class: "zone", ...labelled(zone, ids.length) });
}
