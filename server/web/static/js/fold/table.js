import { newObject, newPlayer, newState } from "./state.js";
import { printedTraits, putIn, takeOut } from "./zones.js";

// A file can claim any number of cards, and each would become an object.
const MOST_CARDS_IN_A_DECK = 10_000;

/** @type {ByEvent<unknown>} */
export const table = {
  table_opened: (state, { seats, format, commitment, rules_version, auto_pass = true, blind = null, terms = {} }) =>
    Object.assign(state, { seats, format, commitment, rules_version, auto_pass, blind, terms }),
  player_joined(state, { seat, name, life, entropy, bot = null }) {
    const time_left = state.terms.clock?.bank ?? null;
    state.players.splice(seat, 1, newPlayer({ seat, name, life, entropy, bot, time_left }));
  },
  card_described(state, { definition, printed }) {
    // An event's caster may have known it in a hand by its name alone.
    const held = state.cards[definition] ? [] : state.players.flatMap(({ hand }) => hand);
    for (const each of held.map((id) => state.objects[id])) {
      if (each.definition === definition) each.traits = printed.faces[each.face].traits;
    }
    state.cards[definition] = printed;
  },
  deck_registered(state, { seat, size, deck = [], sideboard = [], first_id }) {
    const player = Object.assign(state.players[seat], { deck, sideboard, library_size: size });
    if (first_id == null) return;
    for (const { name, count, role = "" } of deck) {
      if (player.library.length + count > MOST_CARDS_IN_A_DECK) throw new RangeError("The deck is too large.");
      const card = { card: name, definition: name, owner: seat, controller: seat, traits: printedTraits(state, name) };
      for (let copy = 0; copy < count; copy++) {
        putIn(state, newObject({ ...card, role, id: first_id + player.library.length, zone: "library" }));
      }
    }
  },
  starting_player_chosen: (state, { seat, chooser }) =>
    Object.assign(state, { starting_seat: seat, active: seat, chooser }),
  mulligan_taken: (state, { seat }) => (state.players[seat].mulligans += 1),
  decision_opened: (state, { decision }) => (state.decision = decision),
  decision_answered: (state) => (state.decision = state.proposal = null),
  decision_withdrawn: (state) => (state.decision = null),
  player_conceded(state, { seat, reason = "conceded" }) {
    state.players[seat].conceded = reason;
    state.proposal = null;
  },
  player_left(state, { seat }) {
    for (const each of Object.values(state.objects)) {
      if (each.owner === seat) takeOut(state, each.zone, seat, each.id);
    }
    for (const away of Object.values(state.phased_out).filter(({ owner }) => owner === seat)) {
      state.gone[away.id] = away;
      delete state.phased_out[away.id];
    }
    Object.assign(state.players[seat], { left: true, hand_size: 0, library_size: 0, mana: "", revealed_hand: null });
    state.passed = [];
  },
  game_ended: (state, { winners }) =>
    Object.assign(state, { over: true, winners, decision: null, priority: null, proposal: null, acting: null }),
  rules_version_changed: (state, { rules_version }) => (state.rules_version = rules_version),
  card_changed(state, { definition, printed }) {
    state.cards[definition] = printed;
    for (const each of Object.values(state.objects)) {
      if (each.definition === definition && each.zone !== "battlefield" && each.zone !== "stack") {
        each.traits = printed.faces[each.face].traits;
      }
    }
  },
  state_set: (state, event) => Object.assign(state, newState(event.state)),
};
