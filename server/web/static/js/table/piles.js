// A player's zones besides the battlefield: how many cards each has, and a dialog for those that can be seen.

import { card } from "../cards/card.js";
import { faceNamed } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../words.js";
import { spoken, wholeCard } from "./pieces.js";

/** @typedef {"hand" | "library" | "graveyard" | "exile"} Pile */

/** @type {Scene["picker"]} */
let openDecision = null;

/** A dialog outlasts the scene that opened it, and must offer the decision that is open now. @param {Scene} scene */
export function followScene({ picker }) {
  openDecision = picker;
}

/** The cards of a hand that this viewer may see. @param {Scene} scene @param {Player} player */
export function handCards(scene, player, draw = card) {
  if (player.hand.length) return player.hand.map((id) => wholeCard(scene, scene.state.objects[id], draw));
  return (player.revealed_hand ?? []).map((name) => {
    const face = faceNamed(scene.state, name);
    return h("button.piece", { ...enlarges(face), "aria-label": spoken(face) }, draw(face));
  });
}

/** @param {Scene} scene @param {Player} player */
export function piles(scene, player) {
  const { state } = scene;
  const { seat, hand, library, graveyard } = player;
  const exiled = state.exile.filter((id) => state.objects[id].owner === seat);
  const handIsOpen = seat !== scene.seat && (hand.length > 0 || Boolean(player.revealed_hand?.length));
  return h(
    "div.zones",
    {},
    handIsOpen ? pile(scene, player, "hand", hand, player.hand_size) : count("hand", player.hand_size),
    // Only the whole record says what is in a library.
    library.length ? pile(scene, player, "library", library) : count("library", player.library_size),
    pile(scene, player, "graveyard", graveyard),
    pile(scene, player, "exile", exiled),
    topCard(scene, player),
  );
}

/** The top card of a library, for a viewer who may see it. @param {Scene} scene @param {Player} player */
function topCard({ state }, player) {
  const name = player.revealed_top ?? player.seen_top;
  if (!name) return null;
  const face = faceNamed(state, name);
  const label = say(player.revealed_top ? "pile.revealedTop" : "pile.seenTop", { card: localName(name) });
  const open = () => openDialog(label, () => h("div.spread", {}, h("div.piece", {}, card(face))));
  const attributes = { ...enlarges(face), class: "zone top-card", title: label, "aria-label": label };
  return button([icon("library"), h("span", {}, localName(name))], open, attributes);
}

/** @param {Pile} zone @param {number} size */
function labelled(zone, size) {
  const label = say(`pile.${zone}`, { size });
  return { title: label, "aria-label": label };
}

/** @param {Pile} zone @param {number} size */
const count = (zone, size) => h("span.zone", { role: "img", ...labelled(zone, size) }, icon(zone), size);

/** @param {Scene} scene @param {Player} player @param {Pile} zone @param {number[]} ids */
function pile(scene, player, zone, ids, size = ids.length) {
  // The dialog shows the pile as it was when opened, whatever the game does meanwhile.
  const open = () => {
    const state = structuredClone(scene.state);
    const latestFirst = ids.toReversed().map((id) => state.objects[id]);
    openDialog(say(`pile.${zone}Of`, { player: player.name }), () => {
      const still = { state, seat: scene.seat, explain: scene.explain, menu: scene.menu, picker: openDecision };
      const cards =
        zone === "hand" ? handCards(still, state.players[player.seat]) : latestFirst.map((it) => wholeCard(still, it));
      return h("div.spread", {}, cards.length ? cards : say("pile.empty"));
    });
  };
  const inviting = ids.some((id) => scene.picker?.optionsAt(id).length);
  return button([icon(zone), size], open, { class: classes({ zone: true, inviting }), ...labelled(zone, size) });
}
