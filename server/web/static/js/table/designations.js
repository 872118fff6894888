// What changes how a permanent plays, and so must be seen on its tile without pointing at it.

import { localName } from "../cards/languages.js";
import { isPlayer } from "../fold/state.js";
import { named } from "../telling/formatters.js";
import { worded } from "../telling/templates.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { plainly } from "./names.js";

/** A mark of the player, which is shown on the creature that it names. */
export const RING_BEARER = "Ring-bearer";
const ON_THE_TILE = new Set(["level", "prepared", "solved", "harnessed", "suspected", "monstrous", "renowned"]);
// As in server/rules/actions/card_types/rooms.py: the number of a Room's face has a bit for each unlocked door.
const DOORS = [1, 2];

/** @param {State} state @param {Pick<GameObject, "marks">} bearer */
export const marksOn = (state, { marks }) =>
  Object.entries(marks)
    .map(([mark, value]) => plainly(worded(state, "mark_note", { mark, value })))
    .filter(Boolean);

/** The objects or players that a mark names. @param {Pick<GameObject, "marks">} bearer @param {string} mark */
const namedBy = ({ marks }, mark) => /** @type {number[]} */ (marks[mark] ?? []);

/** @param {State} state @param {GameObject} object */
const bearsTheRing = ({ players }, { id }) => players.some((player) => namedBy(player, RING_BEARER).includes(id));

/** @param {State} state @param {GameObject} object */
const isGoaded = ({ effects }, { id }) =>
  Object.values(effects).some(({ objects, text }) => objects?.includes(id) && text === "It is goaded.");

/** The names of a Room's doors. @param {State} state @param {GameObject} object @param {boolean} unlocked */
function doors({ cards }, { definition, face, zone }, unlocked) {
  const printed = cards[definition];
  if (printed?.layout !== "room" || zone !== "battlefield") return [];
  const these = DOORS.filter((door) => Boolean(face & door) === unlocked);
  return these.map((door) => localName(printed.faces[door].traits.name));
}

/** Those that no mark of the object's own tells. @param {State} state @param {GameObject} object */
export const designationNotes = (state, object) => [
  bearsTheRing(state, object) && say("note.ringBearer"),
  ...doors(state, object, true).map((door) => say("note.unlocked", { door })),
  ...doors(state, object, false).map((door) => say("note.locked", { door })),
];

/** @param {State} state @param {GameObject} object */
export function designationChips(state, object) {
  const { attached_to: host, marks } = object;
  const own = Object.fromEntries(Object.entries(marks).filter(([mark]) => ON_THE_TILE.has(mark)));
  const locked = doors(state, object, false).length;
  return [
    ...marksOn(state, { marks: own }),
    bearsTheRing(state, object) && say("note.ringBearer"),
    "paired with" in marks && say("chip.paired"),
    isGoaded(state, object) && say("chip.goaded"),
    locked > 0 && say("chip.locked", { count: locked }),
    host !== null && isPlayer(host) && say("chip.onPlayer", { player: plainly(named(state, host)) }),
    ...namedBy(object, "protected by").map((seat) => [icon("shield"), plainly(named(state, seat))]),
  ].map((words) => words && h("span.counter", {}, words));
}

/** The Auras on a player, such as Curses, which lie on their controller's side.
 * @param {State} state @param {Player} player */
export const aurasOn = (state, { seat }) =>
  state.battlefield.map((id) => state.objects[id]).filter(({ attached_to: host }) => host === seat);
