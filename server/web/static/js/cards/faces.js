// Which face stands for an object or a name, and which others its card has.

/** @param {Wire.PrintedCard} printed @param {number} number @returns {Face} */
function printedFace({ faces, layout }, number) {
  // A split card's first face is only its halves put together.
  const split = layout === "split" || layout === "room";
  const others = faces.filter((_, place) => place !== number && !(split && place !== 1 && place !== 2));
  return { ...faces[number], others, whole: split && number !== 1 && number !== 2 };
}

/** @param {State} state @param {GameObject} object @returns {Face} */
export function faceOf(state, { kind, card, definition, face, traits, zone, face_down: down, copy_exceptions }) {
  if (kind === "ability" || !state.cards[definition]) return faceNamed(state, card);
  const printed = printedFace(state.cards[definition], face);
  if (down?.hidden?.card) {
    // Only those who may look at it were sent the card.
    const hidden = faceNamed(state, down.hidden.card);
    return zone === "exile" ? hidden : { ...printed, traits, others: allFaces(hidden) };
  }
  const text = [printed.text, ...(traits.gained ?? [])].filter(Boolean).join("\n");
  if (traits.name === printed.traits.name || copy_exceptions.length) return { ...printed, traits, text };
  return { traits, text: faceNamed(state, traits.name).text };
}

/** A card's full name, such as `Front // Back`, gives its first face.
 * @param {Pick<State, "cards">} state @param {string} name @returns {Face} */
export function faceNamed(state, name) {
  for (const printed of Object.values(state.cards)) {
    const number = printed.faces.findIndex(({ traits }) => traits.name === name);
    if (number >= 0 || printed.name === name) return printedFace(printed, Math.max(0, number));
  }
  return { traits: { name } };
}

/** The same for each name that one card goes by. @param {State} state @param {string} name */
export const cardKey = (state, name) =>
  JSON.stringify(
    allFaces(faceNamed(state, name))
      .map(({ traits }) => traits.name)
      .sort(),
  );

/** Every face that there is to read, this one first. @param {Face} face @returns {Face[]} */
export const allFaces = ({ traits, text, others = [], whole }) => (whole ? others : [{ traits, text }, ...others]);
