// Commander at the table: the command zone with its tax, and the damage that each commander has dealt.

import { byHandMark } from "../by-hand/mark.js";
import { art } from "../cards/art.js";
import { frame } from "../cards/card.js";
import { faceOf } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { pickMark, pieceAttributes } from "./pieces.js";
import { commanderDamage, taxOn } from "./tallies.js";

const DEADLY = 21;
const ALARMING = 15;

/** Emblems and dungeons lie among the permanents instead. @param {GameObject} object */
export const waitsInCommandZone = ({ zone, role }) => zone === "command" && role === "commander";

/** @param {Scene} scene @param {Player} player */
export function commandZone(scene, player) {
  const { state } = scene;
  const waiting = state.command.map((id) => state.objects[id]).filter(waitsInCommandZone);
  const slips = waiting
    .filter(({ owner }) => owner === player.seat)
    .map((object) => {
      const [face, tax] = [faceOf(state, object), taxOn(player, object.card)];
      return h(
        "button.commanding",
        { ...pieceAttributes(scene, object), ...frame(face) },
        art(face),
        icon("crown"),
        h(
          "span",
          {},
          h("b", {}, localName(face.traits.name)),
          h("small", {}, say("commander.tax", { tax })),
          byHandMark(object),
        ),
        pickMark(scene, object.id),
      );
    });
  return slips.length > 0 && h("div.command-zone", { role: "group", "aria-label": say("commander.zone") }, slips);
}

/** @param {State} state @param {Player} player */
export function damageFromCommanders(state, player) {
  const dealt = commanderDamage(player);
  return dealt.map(({ card, owner, amount }) => {
    const [name, whose] = [localName(card), state.players[owner].name];
    const label = say("commander.damage", { amount, most: DEADLY, card: name, player: whose });
    const mirrored = dealt.filter((each) => each.card === card).length > 1;
    return h(
      "span.counter.commander-damage",
      { role: "img", title: label, "aria-label": label, class: classes({ alarming: amount >= ALARMING }) },
      icon("crown"),
      h("bdi", {}, mirrored ? whose : name.split(/,| \/\/| the | of /)[0]),
      `${amount}/${DEADLY}`,
    );
  });
}
