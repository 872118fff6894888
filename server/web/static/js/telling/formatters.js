// The formatters that the wording can name. replays/telling/formatters.py has their twins, and says what each is for.

import { find, isPlayer } from "../fold/state.js";
import { asText, phrase, say } from "../words.js";

/** Words that are finished. A bare phrase would be taken for a list of values. */
export class Formatted {
  /** @param {Phrase} phrase */
  constructor(phrase) {
    this.phrase = phrase;
  }
}

/** @param {State} state @param {number | null} entity @returns {Phrase} */
export function named(state, entity) {
  if (entity !== null && isPlayer(entity)) {
    const { name } = state.players[entity];
    const shared = state.players.filter((player) => player.name === name).length > 1;
    return shared ? phrase("name.shared", { name, seat: entity }) : [name];
  }
  const object = entity === null ? undefined : find(state, entity);
  if (!object) return phrase("name.unknown");
  if (object.kind === "ability") return phrase("name.ability", { card: object.card });
  // A Room with both doors locked has no name (709.5).
  return [{ card: object.traits.name || object.card }];
}

/** @template Item @param {Item[]} items @param {(item: Item) => unknown} keyOf @returns {Item[][]} */
function grouped(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), /** @type {Item[]} */ ([])]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return [...groups.values()];
}

/** `Island ×2, Plains and Swamp`. @param {Phrase[]} phrases @returns {Phrase} */
export function listed(phrases) {
  const parts = grouped(phrases, asText).map((alike) =>
    alike.length === 1 ? alike[0] : [...alike[0], say("list.times", { count: alike.length })],
  );
  const [between, beforeLast] =
    parts.length > 2 && parts.some((part) => asText(part).includes(","))
      ? [say("semicolon"), say("list.andAfterSemicolons")]
      : [say("comma"), say("list.and")];
  return parts.flatMap((part, place) => (place ? [place < parts.length - 1 ? between : beforeLast, ...part] : part));
}

/** What the chosen modes of a text do. @param {string} text @param {Wire.Choices} choices */
export function modesOf(text, { modes: chosen = [] }) {
  const modes = text.split("\n").flatMap((line) => (line.startsWith("• ") ? line.slice("• ".length) : []));
  return chosen.flatMap((number) => modes[number - 1] ?? []).join(" ");
}

/** @param {State} state @param {Wire.SpellCast | Wire.AbilityActivated | Wire.TriggerStacked} event */
function textOf(state, event) {
  if (event.type === "ability_activated") return event.text;
  if (event.type === "trigger_stacked") return state.triggered[event.object].text;
  const { definition, face } = state.objects[event.object];
  return state.cards[definition].faces[face].text ?? "";
}

/** @type {Record<string, (state: State, value: any) => unknown>} */
export const OF_A_VALUE = {
  name: (state, entity) => new Formatted(named(state, entity)),
  card: (_, card) => new Formatted([{ card: String(card) }]),
  size: (_, number) => Math.abs(number),
  seconds: (_, milliseconds) => Math.round(milliseconds / 1000),
  clause: (_, sentence) => sentence.replace(/\.$/, ""),
  chosen_modes: (state, event) => (event.choices.modes?.length ? modesOf(textOf(state, event), event.choices) : ""),
  game: (state) => state,
  player: (state, seat) => state.players[seat],
  object: find,
  trigger: (state, waiting) => state.triggered[waiting],
};

/** @type {Record<string, (state: State, items: any[]) => unknown>} */
export const OF_A_LIST = {
  count: (_, items) => items.length,
  last: (_, items) => items.at(-1),
  clauses: (_, items) => new Formatted(items.flatMap((item) => [say("semicolon"), ...item.phrase]).slice(1)),
  by_target: (_, attacks) =>
    grouped(attacks, ({ target }) => target).map((group) => ({
      target: group[0].target,
      attackers: group.map(({ attacker }) => attacker),
    })),
};
