// The changes that the menus offer, and what each asks for. server/rules/by_hand/kinds.py decides what is allowed.

/**
 * `fixed` is sent as it is. `zones` are where its objects can be; one with none is about a player.
 * @typedef {{id: string, kind: string, fields: string[], zones: string[], fixed: Partial<Wire.ChangeFields>}} Entry
 */

const ANYWHERE = "battlefield stack graveyard exile command hand library";
const HOLDERS = "battlefield exile graveyard command";
const PLACE = "zone tapped controller";
const [TOP, HAND] = [{ origin: "library" }, { origin: "hand" }];

/** @param {string} id Its kind, and after a colon what sets it apart. @returns {Entry} */
const entry = (id, fields = "", zones = "", fixed = {}) => ({
  id,
  kind: id.split(":")[0],
  fields: fields.split(" ").filter(Boolean),
  zones: zones.split(" ").filter(Boolean),
  fixed,
});

/** @param {string} id */
const onPermanents = (id, fields = "") => entry(id, fields, "battlefield");

const OF_BOTH = [
  entry("move", `${PLACE} host`, ANYWHERE),
  onPermanents("tap"),
  onPermanents("untap"),
  onPermanents("attach", "host"),
  entry("turn_over", "", "battlefield exile"),
  onPermanents("change_control", "seat until"),
  onPermanents("remove_from_combat"),
  entry("reveal", "", "hand library face_down"),
  entry("show", "viewer", "hand library face_down"),
  entry("create_token", "seat amount token power toughness colors keywords tapped"),
  entry("add_mana", "seat mana"),
  entry("move:top", `seat amount ${PLACE}`, "", TOP),
  entry("reveal:top", "seat amount", "", TOP),
  entry("reveal:hand", "seat", "", HAND),
  entry("show:top", "seat amount viewer", "", TOP),
  entry("show:hand", "seat viewer", "", HAND),
];

export const CORRECTIONS = [
  entry("set_life", "seat life"),
  entry("set_poison", "seat amount"),
  entry("set_counters", "counter amount", HOLDERS),
  entry("set_counters:player", "seat counter amount"),
  ...OF_BOTH,
  onPermanents("remove_token"),
  entry("remove_from_stack", "", "stack"),
  entry("shuffle", "seat keep_top keep_bottom"),
];

export const ACTIONS = [
  entry("enter", "tapped counter counters power toughness original"),
  ...["draw", "gain_life", "lose_life", "damage:player", "mill", "scry"].map((id) => entry(id, "seat amount")),
  entry("surveil", "amount"),
  entry("discard:chosen", "seat amount"),
  entry("sacrifice:chosen", "seat amount"),
  entry("search", "seat amount zone tapped reveal"),
  entry("search:top", "seat depth amount zone tapped reveal"),
  entry("search:hand", "seat amount zone reveal", "", HAND),
  entry("shuffle", "seat"),
  onPermanents("damage", "amount source"),
  onPermanents("destroy"),
  entry("exile", "", ANYWHERE),
  onPermanents("sacrifice"),
  entry("discard", "", "hand"),
  entry("counter", "", "stack"),
  onPermanents("modify", "power toughness base keywords loses until"),
  entry("add_counters", "counter amount", HOLDERS),
  entry("remove_counters", "counter amount", HOLDERS),
  entry("copy", "amount", "battlefield stack graveyard exile"),
  entry("cast", "", "hand graveyard exile command"),
  ...OF_BOTH,
  entry("add_counters:player", "seat counter amount"),
  entry("remove_counters:player", "seat counter amount"),
];

export const ANNOUNCE = entry("announce", "line cost tap_it paid_life loyalty sacrifice triggered made_mana");

/** @param {Entry} entry @param {GameObject} object */
export function reaches({ kind, zones }, object) {
  if (object.kind === "emblem" || kind === (object.tapped ? "tap" : "untap")) return false;
  if (object.kind === "ability" && !["counter", "copy", "remove_from_stack"].includes(kind)) return false;
  if (kind === "remove_token" && object.kind !== "token") return false;
  return zones.includes(object.zone) || (zones.includes("face_down") && Boolean(object.face_down));
}
