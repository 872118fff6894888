import { byHandMark } from "../by-hand/mark.js";
import { h } from "../ui/dom.js";
import { art, colorsOf } from "./art.js";
import { imageOf } from "./images.js";
import { languageTag, localName, translation } from "./languages.js";
import { withSymbols } from "./symbols.js";

/** @param {Wire.Traits} traits */
export function typeLine({ supertypes = [], types = [], subtypes = [] }) {
  return [[...supertypes, ...types].join(" "), subtypes.join(" ")].filter(Boolean).join(" — ");
}

/** @param {Wire.Traits} traits */
export const strength = ({ power, toughness }) => (power == null ? "" : `${power}/${toughness}`);

/** @param {Face} face */
export const rulesText = (face) => translation(face.traits.name)?.printed_text || face.text || "";

/** What colours an element's frame. @param {Face} face */
export function frame(face) {
  const colors = colorsOf(face);
  return { "data-first": colors[0], "data-last": colors.at(-1), lang: languageTag(face.traits.name) };
}

/** A line for another face. One of the same name, as with bestow, is told by what it changes.
 * @param {Wire.Traits} shown @param {Face} other */
function otherFace(shown, { traits }) {
  const alike = traits.name === shown.name;
  const name = alike ? strength(traits) || traits.subtypes?.at(-1) : localName(traits.name);
  const cost = alike && traits.mana_cost === shown.mana_cost ? "" : (traits.mana_cost ?? "");
  return h("span", {}, h("span.name", {}, name), h("span.cost", {}, withSymbols(cost)));
}

/**
 * A whole card, as wide as `--width` says: Scryfall's image, if the viewer wants it. Scryfall's terms forbid cropping,
 * covering or tinting one, so wherever that could happen the card must be a `drawnCard`.
 * @param {Face} face
 */
export function card(face) {
  const image = imageOf(face.traits.name);
  return image ? h("img.picture", { src: image, alt: localName(face.traits.name) }) : drawnCard(face);
}

/** @param {Face} face */
export function drawnCard(face) {
  const { traits, others = [] } = face;
  const text = rulesText(face);
  const corner = strength(traits) || traits.loyalty;
  return h(
    "span.card",
    frame(face),
    h(
      "span.title",
      {},
      h("span.name", {}, localName(traits.name)),
      h("span.cost", {}, withSymbols(traits.mana_cost ?? "")),
    ),
    art(face),
    h("span.type", {}, translation(traits.name)?.printed_type_line || typeLine(traits)),
    h(
      "span.text",
      { style: `--letters: ${text.length + 20 * text.split("\n").length}` },
      byHandMark({ traits }),
      text.split("\n").map((line) => h("span", {}, withSymbols(line))),
    ),
    Boolean(corner) && h("span.strength", {}, corner),
    others.length > 0 &&
      h(
        "span.other-faces",
        {},
        others.map((other) => otherFace(traits, other)),
      ),
  );
}
