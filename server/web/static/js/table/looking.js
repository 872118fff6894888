// Which boards are on the screen. The others are tabs, one tap away.

import { isPlaying } from "../fold/state.js";
import { redraw } from "../ui/screen.js";

/** Opponents sit abreast only if each has this much of the window's width. */
const NARROWEST_BOARD = 400;

/** The viewer's choice of a board. It lapses with the turn or at an attack, so that neither goes unseen. */
let choice = { moment: "", seat: -1, enlarged: false };
let lastShown = -1;

/** @param {State} state */
const momentOf = ({ commitment, turn, combat }) => `${commitment} ${turn} ${Object.keys(combat.attacks).length > 0}`;

/** @param {State} state @param {number} seat @param {boolean} enlarged Whether it takes the whole table. */
export function lookAt(state, seat, enlarged) {
  choice = { moment: momentOf(state), seat, enlarged };
}

/** How many of a player's permanents can be picked now. @param {Scene} scene @param {Player} player */
export const offeredOn = ({ state, picker }, { seat }) =>
  state.battlefield.filter((id) => state.objects[id].controller === seat && picker?.optionsAt(id).length).length;

/** @param {Scene} scene @param {Player[]} opponents */
function mostTelling(scene, opponents) {
  const { active, combat } = scene.state;
  const attacked = Object.values(combat.attacks).map(({ defender }) => defender);
  const playing = opponents.filter(isPlaying);
  return (
    playing.find(({ seat }) => seat === active) ??
    playing.find(({ seat }) => attacked.includes(seat)) ??
    playing.find(({ seat }) => seat === lastShown) ??
    playing[0] ??
    opponents[0]
  );
}

/** @param {Scene} scene
 * @returns {{nearest?: Player, far: Player[], near?: Player, tabs: Player[], enlarged: boolean}} */
export function arrangement(scene) {
  const { players } = scene.state;
  const own = scene.seat ?? 0;
  const nearest = players[own];
  // In turn order, clockwise from the nearest.
  const opponents = [...players.slice(own + 1), ...players.slice(0, own)];
  const chosen = choice.moment === momentOf(scene.state) ? players[choice.seat] : undefined;
  if (chosen && choice.enlarged) return { nearest, far: [chosen], tabs: [...opponents, nearest], enlarged: true };
  const whole = { nearest, near: nearest, enlarged: false };
  if (opponents.length < 2 || innerWidth / opponents.length >= NARROWEST_BOARD)
    return { ...whole, far: opponents, tabs: [] };
  const shown = chosen && chosen !== nearest ? chosen : mostTelling(scene, opponents);
  lastShown = shown.seat;
  return { ...whole, far: [shown], tabs: opponents };
}

addEventListener("resize", redraw);
