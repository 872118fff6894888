import { newPlayer } from "./state.js";

/**
 * Something new from `seat` ends the others' skips.
 * @param {State} state @param {number} seat @param {{trigger?: GameObject, onlySkips?: boolean}} how
 */
export function alertOpponents(state, seat, { trigger, onlySkips } = {}) {
  for (const player of state.players) {
    const passing = player.passing;
    if (!passing || player.seat === seat || !state.step || (onlySkips && !passing.skipping)) continue;
    if (!trigger || !yieldsTo(passing, trigger)) {
      player.passing = { ...passing, skipping: false, alerted_in: [state.turn, state.step] };
    }
  }
}

/** @param {Wire.Passing | null} passing @param {GameObject} ability */
export const yieldsTo = (passing, ability) =>
  (passing?.yields ?? []).some(([card, text]) => card === ability.card && text === ability.text);

/** @param {State} state @param {{seat: number}} event */
function closeCall(state, { seat }) {
  state.calls = state.calls.filter((each) => each !== seat);
}

/** @type {ByEvent<unknown>} */
export const hosting = {
  player_stood_up(state, event) {
    state.players[event.seat] = newPlayer({ seat: event.seat, name: "", life: 0, vacant: true });
    closeCall(state, event);
  },
  passing_changed: (state, { seat, passing }) => (state.players[seat].passing = passing),
  passing_made_blind: (state) => (state.blind = true),
  time_spent(state, { seat, milliseconds }) {
    const player = state.players[seat];
    player.time_left = Math.max(0, (player.time_left ?? 0) - milliseconds);
  },
  time_added(state, { seat, milliseconds }) {
    const player = state.players[seat];
    player.time_left = (player.time_left ?? 0) + milliseconds;
  },
  draw_offered: (state, { seat }) => (state.players[seat].offers_draw = true),
  draw_declined: (state) => state.players.forEach((player) => (player.offers_draw = false)),
  caster_consent_changed: (state, { seat, consents }) => (state.players[seat].consents_to_caster = consents),
  judge_called: (state, { seat }) => state.calls.push(seat),
  judge_call_closed: closeCall,
  game_paused: (state) => (state.on_hold = true),
  game_resumed: (state) => (state.on_hold = false),
};
