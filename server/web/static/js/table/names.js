// Phrases and the server's sentences, with their cards in the viewer's language.

import { faceNamed } from "../cards/faces.js";
import { localName } from "../cards/languages.js";
import { enlarges } from "../cards/preview.js";
import { withSymbols } from "../cards/symbols.js";
import { h } from "../ui/dom.js";

/** @param {Phrase} phrase */
export const plainly = (phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : localName(part.card))).join("");

/** Each card enlarges. @param {State} state @param {Phrase} phrase */
export const withCards = (state, phrase) =>
  phrase.map((part) => {
    if (typeof part === "string") return part;
    const face = faceNamed(state, part.card);
    return h("b.card-name", face.traits.types ? enlarges(face) : {}, localName(part.card));
  });

/** @param {string} sentence @param {string | null | undefined} card The card that it names. */
export const localised = (sentence, card) => withSymbols(card ? sentence.split(card).join(localName(card)) : sentence);
