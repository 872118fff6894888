// The controls of a change's form, and reading a change off them.

import { isPlaying } from "../fold/state.js";
import { plainly } from "../table/names.js";
import { named } from "../telling/formatters.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say, wordFor } from "../words.js";
import { reaches } from "./kinds.js";

/** `seat` is the player that the change is first taken to be about, and `lines` a card's abilities.
 * @typedef {{state: State, entry: import("./kinds.js").Entry, seat: number, objects: number[],
 *   lines?: string[]}} Draft */

/** The field of a change that a control fills, where that has another name. @type {Record<string, string>} */
const FILLS = {
  host: "target",
  viewer: "target",
  original: "target",
  counters: "amount",
  tap_it: "tapped",
  paid_life: "life",
  made_mana: "mana",
};
const FLAGS = new Set("tapped tap_it reveal base sacrifice triggered".split(" "));
const TEXTS = new Set("counter token colors keywords loses mana made_mana cost".split(" "));
const LISTS = new Set(["keywords", "loses"]);
const WORDS = new Set(["zone", "until"]);
const ZONES = "hand battlefield graveyard exile library bottom command".split(" ");
const DURATIONS = "end_of_turn end_of_combat your_next_turn source_leaves".split(" ");
/** @type {Record<string, string[]>} */
const SUGGESTIONS = {
  counter: "+1/+1 -1/-1 loyalty charge lore stun shield time energy experience poison".split(" "),
  token: ["Creature — Soldier", "Artifact Creature — Thopter", "Treasure", "Food", "Clue", "Blood", "Map"],
};

/** @param {State} state @param {GameObject} object */
function labelOf(state, object) {
  const { controller, tapped, zone, id, face_down: down } = object;
  const name = down?.hidden ? say("name.faceDown", { card: down.hidden.card }) : plainly(named(state, id));
  const where = [state.players[controller].name, wordFor("byHand.in", zone), tapped && say("note.tapped")];
  return `${name} (${where.filter(Boolean).join(say("comma"))})`;
}

/** @param {Draft} draft @param {string} name @returns {[string | number, string][] | null} */
function choicesFor({ state, lines = [] }, name) {
  /** @type {[number, string][]} */
  const players = state.players.filter(isPlaying).map((player) => [player.seat, player.name]);
  /** @type {[number, string][]} */
  const permanents = state.battlefield.map((id) => [id, labelOf(state, state.objects[id])]);
  /** @type {[string, string]} */
  const none = ["", wordFor("byHand.none", name)];
  if (name === "seat" || name === "viewer") return players;
  if (name === "controller") return [none, ...players];
  if (name === "host") return [none, ...permanents, ...players];
  if (name === "source" || name === "original") return [none, ...permanents];
  if (name === "zone") return ZONES.map((zone) => [zone, wordFor("byHand.to", zone)]);
  if (name === "until")
    return [
      none,
      ...DURATIONS.map((until) => /** @type {[string, string]} */ ([until, wordFor("byHand.until", until)])),
    ];
  return name === "line" ? lines.map((line, place) => [place + 1, line]) : null;
}

/** @param {Draft} draft @param {string} name */
function startingValue({ state, entry, seat }, name) {
  if (name === "seat") return seat;
  if (name === "until") return entry.kind === "modify" ? "end_of_turn" : "";
  if (name === "life") return state.players[seat].life;
  if (name === "counter" && entry.kind !== "enter") return entry.zones.length ? "+1/+1" : "energy";
  return name === "amount" || name === "depth" ? 1 : "";
}

/** @param {Draft} draft @param {string} name */
function control(draft, name) {
  const [label, value, choices] = [wordFor("byHand.field", name), startingValue(draft, name), choicesFor(draft, name)];
  if (FLAGS.has(name)) return h("label.check", {}, h("input", { type: "checkbox", name }), label);
  if (choices) {
    const options = choices.map(([each, words]) => h("option", { value: each, selected: each === value }, words));
    return field(label, h("select", { name, "aria-label": label }, options));
  }
  if (!TEXTS.has(name)) return field(label, h("input", { type: "number", name, value }));
  const list = SUGGESTIONS[name] && `by-hand-${name}`;
  return field(label, [
    h("input", { name, value, list, autocomplete: "off", placeholder: wordFor("byHand.example", name) }),
    list &&
      h(
        "datalist",
        { id: list },
        SUGGESTIONS[name].map((each) => h("option", { value: each })),
      ),
  ]);
}

/** Those that were clicked come first. A library is listed from the top down. @param {Draft} draft */
function objectList({ state, entry, objects }) {
  const owned = state.players.flatMap(({ hand, graveyard }) => [...hand, ...graveyard]);
  const libraries = state.players.flatMap(({ library }) => library.toReversed());
  const ids = new Set([
    ...objects,
    ...state.stack,
    ...state.battlefield,
    ...owned,
    ...state.exile,
    ...state.command,
    ...libraries,
  ]);
  const within = [...ids].map((id) => state.objects[id]).filter((object) => object && reaches(entry, object));
  return h(
    "div.subjects",
    { role: "group", "aria-label": say("byHand.field.objects") },
    within.length === 0 && say("byHand.nothing"),
    within.map((object) =>
      h(
        "label.check",
        { "data-key": object.id },
        h("input", { type: "checkbox", name: "objects", value: object.id, checked: objects.includes(object.id) }),
        labelOf(state, object),
      ),
    ),
  );
}

/** @param {Draft} draft */
export const controls = (draft) => [
  draft.entry.zones.length > 0 && objectList(draft),
  h(
    "div.change-fields",
    {},
    draft.entry.fields.map((name) => control(draft, name)),
  ),
];

/** What is left empty is left out. @param {import("./kinds.js").Entry} entry @param {FormData} values */
export function changeFrom({ kind, fields, fixed }, values) {
  /** @type {Record<string, unknown>} */
  const change = { kind, ...fixed, objects: values.getAll("objects").map(Number) };
  for (const name of fields) {
    const text = String(values.get(name) ?? "").trim();
    if (text) change[FILLS[name] ?? name] = valueOf(name, text);
  }
  if (change.zone === "bottom") Object.assign(change, { zone: "library", bottom: true });
  return /** @type {Wire.ChangeFields} */ (change);
}

/** @param {string} name @param {string} text */
function valueOf(name, text) {
  if (FLAGS.has(name)) return true;
  if (LISTS.has(name))
    return text
      .toLowerCase()
      .split(/\s*,\s*/)
      .filter(Boolean);
  if (name === "mana" || name === "made_mana") return text.toUpperCase().replace(/[{}\s]/g, "");
  if (name === "colors")
    return [...text.toUpperCase()].sort((a, b) => "WUBRG".indexOf(a) - "WUBRG".indexOf(b)).join("");
  if (name === "cost") return text.includes("{") ? text.toUpperCase() : text.toUpperCase().replace(/\d+|\S/g, "{$&}");
  return TEXTS.has(name) || WORDS.has(name) ? text : Number(text);
}
