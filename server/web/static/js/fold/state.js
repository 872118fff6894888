// The state of a game, field for field as in events/state.py.

export const FIRST_OBJECT_ID = 10;

/** @type {Step[]} */
export const TURN_STEPS = [
  "untap",
  "upkeep",
  "draw",
  "main1",
  "begin_combat",
  "declare_attackers",
  "declare_blockers",
  "combat_damage",
  "end_combat",
  "main2",
  "end",
  "cleanup",
];

/** @param {number} entity */
export const isPlayer = (entity) => entity < FIRST_OBJECT_ID;

/** @param {Wire.Combat} given @returns {Combat} */
export const newCombat = (given = {}) => ({
  attacks: {},
  blocks: [],
  blocked: [],
  declared: false,
  struck_first: null,
  ...given,
});

/** @param {Wire.Player} given @returns {Player} */
export const newPlayer = (given) => ({
  entropy: "",
  bot: null,
  deck: [],
  sideboard: [],
  library: [],
  library_size: 0,
  hand: [],
  hand_size: 0,
  revealed_hand: null,
  revealed_top: null,
  seen_top: null,
  graveyard: [],
  mana: "",
  counters: {},
  marks: {},
  lands_played: 0,
  mulligans: 0,
  drew_from_empty_library: false,
  conceded: "",
  left: false,
  vacant: false,
  time_left: null,
  offers_draw: false,
  consents_to_caster: false,
  passing: null,
  ...given,
});

/** @param {Omit<Wire.GameObject, "default_controller" | "timestamp">} given @returns {GameObject} */
export const newObject = (given) => ({
  default_controller: given.controller,
  timestamp: given.id,
  kind: "card",
  face: 0,
  tapped: false,
  summoning_sick: false,
  damage: 0,
  counters: {},
  marks: {},
  attached_to: null,
  choices: null,
  casting: null,
  source: null,
  text: "",
  copy_exceptions: [],
  copiable: [],
  face_down: null,
  role: "",
  link: null,
  ...given,
});

/** @param {Wire.GameState} position @returns {State} */
export function newState(position = {}) {
  const { players = [], objects = {}, phased_out = {}, combat, memory, ...rest } = structuredClone(position);
  return {
    seats: 0,
    format: "",
    commitment: "",
    rules_version: "",
    auto_pass: true,
    blind: null,
    terms: {},
    on_hold: false,
    calls: [],
    proposal: null,
    acting: null,
    cards: {},
    battlefield: [],
    stack: [],
    exile: [],
    command: [],
    chooser: null,
    starting_seat: null,
    turn: 0,
    active: 0,
    step: null,
    step_added_by: 0,
    agenda: [],
    priority: null,
    passed: [],
    effects: {},
    delayed: {},
    triggered: {},
    decision: null,
    over: false,
    winners: [],
    ...rest,
    players: players.map(newPlayer),
    objects: byId(objects),
    phased_out: byId(phased_out),
    combat: newCombat(combat),
    gone: byId(memory?.last_known ?? {}),
  };
}

/** @param {Record<string, Wire.GameObject>} objects */
const byId = (objects) => Object.fromEntries(Object.values(objects).map((each) => [each.id, newObject(each)]));

/** The object, or what it last was. @param {State} state @param {number} id @returns {GameObject | undefined} */
export const find = (state, id) => state.objects[id] ?? state.gone[id] ?? state.phased_out[id];

/** @param {State} state */
export const hasStarted = (state) =>
  state.seats > 0 && state.players.filter((player) => !player.vacant).length === state.seats;

/** @param {Player} player */
export const isPlaying = (player) => !(player.conceded || player.left || player.vacant);

/** @param {State} state @param {Zone} zone @param {number} owner */
export const idsIn = (state, zone, owner) =>
  zone === "hand" || zone === "library" || zone === "graveyard"
    ? state.players[owner][zone]
    : zone === "outside"
      ? []
      : state[zone];
