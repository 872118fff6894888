// Arrows from spells to their targets, and between creatures in combat. The same facts are in each label.

import { isPlaying } from "../fold/state.js";
import { patch, svg } from "../ui/dom.js";

/** The layer to draw in. It is filled once the page has been laid out. @param {Scene} scene */
export function arrows({ state, picker }) {
  const { attacks, blocks } = state.combat;
  // With one opponent it is plain whom a creature attacks, unless that is a planeswalker.
  const telling = (/** @type {number | null} */ target) =>
    state.players.filter(isPlaying).length > 2 || state.battlefield.includes(target ?? -1);
  const planned = picker?.pairs ? picker.picked : [];
  const wanted = [
    ...state.stack.flatMap((id) => (state.objects[id].choices?.targets ?? []).flat().map((to) => ["target", id, to])),
    ...Object.values(attacks)
      .filter((it) => telling(it.target))
      .map((it) => ["attack", it.attacker, it.target]),
    ...blocks.map(({ blocker, attacker }) => ["block", blocker, attacker]),
    ...planned.filter((it) => telling(it.objects[1])).map(({ action, objects }) => [action, ...objects]),
  ];
  return svg("svg.arrows", { "aria-hidden": true, "data-fixed": true, "data-arrows": JSON.stringify(wanted) });
}

/** @param {number} entity */
function centre(entity) {
  const element = document.querySelector(`#page [data-entity="${Number(entity)}"]`);
  const box = (element?.querySelector(".life") ?? element)?.getBoundingClientRect();
  if (!box?.width) return undefined;
  const y = box.top + box.height / 2;
  if (element?.matches(".spell")) return { x: box.left, y, reach: 0 };
  // One that is scrolled out of its row is pointed to at the row's end.
  const row = element?.closest(".row")?.getBoundingClientRect() ?? box;
  const x = Math.max(row.left, Math.min(box.left + box.width / 2, row.right));
  return { x, y, reach: Math.min(box.width, box.height) / 2 };
}

/** @param {[string, number, number | null]} arrow */
function curve([kind, source, target]) {
  const [from, to] = [centre(source), target === null ? undefined : centre(target)];
  if (!from || !to) return null;
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 8, y: (from.y + to.y) / 2 - (to.x - from.x) / 8 };
  const [tail, tip] = [edge(from, bend), edge(to, bend)];
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: kind },
    svg("circle", { cx: tail.x, cy: tail.y, r: 3.5 }),
    svg("path.shaft", { d: `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}` }),
    svg("path", { d: "M6 0l-14 7 3-7-3-7z", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})` }),
  );
}

/** @param {{x: number, y: number, reach: number}} shape @param {{x: number, y: number}} towards */
function edge({ x, y, reach }, towards) {
  const angle = Math.atan2(towards.y - y, towards.x - x);
  return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
}

function draw() {
  const layer = document.querySelector(".arrows");
  if (layer) patch(layer, JSON.parse(layer.getAttribute("data-arrows") ?? "[]").map(curve));
}

addEventListener("drawn", draw);
addEventListener("scroll", draw, { capture: true });
