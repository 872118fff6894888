import { alertOpponents } from "./hosting.js";
import { newCombat, TURN_STEPS } from "./state.js";
import { leaveCombat } from "./zones.js";

/** Gives the effect that added the step, or 0. @param {State} state @param {Step} step */
function advanceTo(state, step) {
  const place = state.agenda.findIndex(([planned]) => planned === step);
  return state.agenda.splice(0, place + 1)[place][1];
}

/** @type {ByEvent<unknown>} */
export const turns = {
  turn_began(state, { turn, seat }) {
    Object.assign(state, { turn, active: seat, agenda: TURN_STEPS.map((step) => [step, 0]) });
    for (const player of state.players) {
      Object.assign(player, { lands_played: 0, offers_draw: false });
      if (player.passing) player.passing = { ...player.passing, skipping: false };
    }
    for (const away of Object.values(state.phased_out)) {
      Object.assign(away, { damage: 0, summoning_sick: away.summoning_sick && away.controller !== seat });
    }
    for (const id of state.battlefield) {
      if (state.objects[id].controller === seat) state.objects[id].summoning_sick = false;
    }
  },
  step_began: (state, { step }) =>
    Object.assign(state, { step, step_added_by: advanceTo(state, step), priority: null, passed: [] }),
  step_skipped: (state, { step }) => advanceTo(state, step),
  steps_added: (state, { position, steps, cause }) =>
    state.agenda.splice(position, 0, ...steps.map((step) => /** @type {[Step, number]} */ ([step, cause ?? 0]))),
  priority_granted: (state, { seat }) => (state.priority = seat),
  priority_passed(state, { seat }) {
    state.priority = null;
    state.passed.push(seat);
    const player = state.players[seat];
    if (player.passing) player.passing = { ...player.passing, holding: false };
  },
  attackers_declared(state, { seat, attacks }) {
    const byAttacker = Object.fromEntries(attacks.map((attack) => [attack.attacker, attack]));
    state.combat = newCombat({ attacks: byAttacker, declared: true });
    alertOpponents(state, seat);
  },
  attack_reselected(state, { attack }) {
    state.combat.attacks[attack.attacker] = attack;
  },
  entered_attacking(state, { attack }) {
    state.combat.attacks[attack.attacker] = attack;
    state.combat.declared = true;
  },
  entered_blocking(state, { block, first = false }) {
    state.combat.blocks.push(block);
    if (first) state.combat.blocked.push(block.attacker);
  },
  blockers_declared(state, { seat, blocks }) {
    state.combat.blocks.push(...blocks);
    state.combat.blocked.push(...new Set(blocks.map((block) => block.attacker)));
    alertOpponents(state, seat);
  },
  first_strike_began(state, { objects }) {
    state.combat.struck_first = objects;
    state.agenda.unshift(["combat_damage", state.step_added_by]);
  },
  removed_from_combat: (state, { object }) => leaveCombat(state, object),
  combat_ended: (state) => (state.combat = newCombat()),
};
