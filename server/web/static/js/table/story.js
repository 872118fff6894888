// A line of the log for an event. It is written from the event as this viewer got it, so it can leak nothing.

import { dispatch } from "../fold/fold.js";
import { find, isPlayer } from "../fold/state.js";
import { phrase, say, wordFor } from "../words.js";

/** @param {State} state The state before the event. @param {Wire.Event} event */
export const tell = (state, event) => dispatch(TELLERS, state, event);

/** @param {State} state @param {number | null} entity @returns {Phrase} */
export function named(state, entity) {
  if (entity !== null && isPlayer(entity)) return [state.players[entity].name];
  const object = entity === null ? undefined : find(state, entity);
  if (!object) return phrase("log.something");
  return object.kind === "ability" ? phrase("log.ability", { card: object.card }) : [{ card: object.traits.name }];
}

/** @param {Phrase[]} phrases @returns {Phrase} */
export const listed = (phrases) => phrases.flatMap((each, place) => (place ? [say("comma"), ...each] : each));

/** @param {State} state @param {string} mark @param {number | string | number[]} value @returns {Phrase} */
export function marked(state, mark, value) {
  if (value === 1) return [mark];
  const shown = Array.isArray(value) ? listed(value.map((entity) => named(state, entity))) : [String(value)];
  return phrase("note.mark", { mark, value: shown });
}

/** @param {string[]} names */
const cards = (names) => listed(names.map((card) => [{ card }]));

/** @param {State} state @param {Wire.Choices | null} choices @returns {Phrase} */
export function announced(state, choices) {
  const { x, modes = [], paid = [], targets = [] } = choices ?? {};
  const aimed = targets.flat().map((target) => named(state, target));
  return [
    ...paid.flatMap((cost) => phrase(cost === "free" ? "log.free" : "log.paid", { cost: wordFor("cost", cost) })),
    ...(x == null ? [] : phrase("log.x", { x })),
    ...(modes.length ? phrase("log.modes", { modes: modes.join(say("comma")) }) : []),
    ...(aimed.length ? phrase("log.targeting", { targets: listed(aimed) }) : []),
  ];
}

/** @param {Wire.ReboundSkipped | Wire.CastPrevented} event */
function whyNot({ reason, rule, responsible, card }) {
  const values = { reason: reason.replace(/\.$/, ""), rule };
  if (!responsible || responsible === card) return phrase("log.why", values);
  return phrase("log.whyAndWho", { ...values, card: responsible });
}

/**
 * A teller whose words take the event's own fields, with `player` for its seat and `it` for its object.
 * @template {Wire.Event} E
 * @param {import("../words.js").Key} key @param {(state: State, event: E) => import("../words.js").Values} [more]
 * @returns {(state: State, event: E) => Phrase}
 */
const line = (key, more) => (state, event) => {
  const fields = /** @type {Record<string, any>} */ (event);
  const player = state.players[fields.seat ?? fields.controller ?? fields.owner]?.name;
  return phrase(key, { ...fields, player, it: named(state, fields.object ?? null), ...more?.(state, event) });
};

/** @param {State} state @param {Wire.ZoneChanged} event */
function moved(state, event) {
  const { reason, origin, destination, replaced_by: replacedBy = [] } = event;
  // The event that follows tells these.
  if (reason === "cast" || reason === "play" || replacedBy.at(-1) === "rebound") return null;
  const values = {
    player: named(state, event.owner),
    card: event.card ?? phrase("log.aCard"),
    from: say(`zone.${origin}`),
    to: say(`zone.${destination}`),
  };
  if (destination === "battlefield") return phrase("log.enters", values);
  if (replacedBy.length) return phrase("log.replaced", { ...values, by: cards(replacedBy) });
  if (reason === "draw" && !state.turn) return null;
  if (reason === "draw" || reason === "discard" || reason === "mill") return phrase(`log.${reason}`, values);
  if (reason === "destroy" || reason === "exile" || reason === "sacrifice") return phrase(`log.${reason}`, values);
  if (origin === "stack" && destination === "graveyard") return null;
  return state.turn ? phrase("log.moved", values) : null;
}

/** @param {{milliseconds: number}} event */
const inSeconds = ({ milliseconds }) => ({ seconds: Math.round(milliseconds / 1000) });

/** @type {ByEvent<Phrase | null>} */
const TELLERS = {
  player_joined: line("log.joined"),
  player_stood_up: line("log.stoodUp"),
  starting_player_chosen: line("log.starts"),
  mulligan_taken: line("log.mulligan"),
  hand_kept: line("log.keeps"),
  turn_began: line("log.turn"),
  step_skipped: line("log.skipped", (_, { step }) => ({ step: say(`step.${step}`) })),
  steps_added: line("log.stepsAdded"),
  zone_changed: moved,
  land_played: line("log.plays"),
  special_action_taken: line("log.special"),
  spell_cast: (state, { card, casting, choices }) =>
    phrase(casting.zone === "hand" ? "log.casts" : "log.castsFrom", {
      player: named(state, casting.seat),
      card,
      from: say(`zone.${casting.zone}`),
      how: announced(state, choices),
    }),
  ability_activated: (state, { object, controller, card, choices }) =>
    object == null
      ? null
      : phrase("log.activates", { player: named(state, controller), card, how: announced(state, choices) }),
  trigger_stacked: line("log.triggers", (state, { choices: { modes, targets } }) => ({
    how: announced(state, { modes, targets }),
  })),
  trigger_dropped: line("log.dropped"),
  spell_copied: line("log.copies"),
  targets_changed: line("log.retargeted", (state, { targets }) => ({ how: announced(state, { targets }) })),
  resolution_failed: line("log.fails"),
  countered: line("log.countered"),
  choice_made: line("log.chooses"),
  rebound_exiled: line("log.rebound"),
  rebound_skipped: line("log.noRebound", (_, event) => ({ why: whyNot(event) })),
  cast_prevented: line("log.prevented", (_, event) => ({ why: whyNot(event) })),
  cast_declined: line("log.declined"),
  delayed_trigger_expired: line("log.expired"),
  effect_started: (_, { effect: { card, text } }) => phrase("log.effect", { card, text }),
  attackers_declared: line("log.attacks", (state, { attacks }) => ({
    attacks: listed(
      [...new Set(attacks.map(({ target }) => target))].map((target) =>
        phrase("log.with", {
          target: named(state, target),
          creatures: listed(
            attacks.filter((each) => each.target === target).map((each) => named(state, each.attacker)),
          ),
        }),
      ),
    ),
  })),
  blockers_declared: (state, { seat, blocks }) =>
    phrase(blocks.length ? "log.blocks" : "log.noBlocks", {
      player: named(state, seat),
      blocks: listed(
        blocks.map(({ attacker, blocker }) =>
          phrase("log.with", { target: named(state, attacker), creatures: named(state, blocker) }),
        ),
      ),
    }),
  damage_dealt: line("log.damage", (state, { target }) => ({ target: named(state, target) })),
  damage_prevented: line("log.damagePrevented", (state, { target }) => ({ target: named(state, target) })),
  life_changed: (state, { seat, change, life }) =>
    phrase(change > 0 ? "log.gains" : "log.loses", { player: named(state, seat), amount: Math.abs(change), life }),
  counters_changed: line("log.counters", (state, { target }) => ({ target: named(state, target) })),
  mark_changed: (state, { target, mark, value }) =>
    phrase(value == null ? "log.unmarked" : "log.marked", {
      target: named(state, target),
      mark: value == null ? [mark] : marked(state, mark, value),
    }),
  keyword_action_taken: line("log.action"),
  entered_attacking: (state, { attack }) =>
    phrase("log.entersAttacking", { attacker: named(state, attack.attacker), target: named(state, attack.target) }),
  attached: line("log.attached", (state, { target }) => ({ target: named(state, target) })),
  transformed: line("log.transforms"),
  control_changed: line("log.control"),
  token_created: line("log.token"),
  emblem_created: line("log.emblem"),
  library_shuffled: (state, { seat }) => (state.turn ? phrase("log.shuffles", { player: named(state, seat) }) : null),
  library_arranged: line("log.arranged", (_, event) => ({ top: event.top_count ?? 0, under: event.bottom_count ?? 0 })),
  cards_revealed: line("log.reveals", (_, event) => ({ cards: cards(event.cards) })),
  cards_looked_at: line("log.looks", (_, event) => ({
    cards: event.cards ? cards(event.cards) : phrase("log.cards", { count: event.count }),
  })),
  draw_failed: line("log.drawFailed"),
  player_conceded: line("log.concedes", (_, { reason = "conceded" }) => ({ how: wordFor("conceded", reason) })),
  player_lost: line("log.lost"),
  game_ended: (state, { winners, reason }) =>
    phrase(winners.length ? "log.wins" : "log.nobodyWins", {
      players: listed(winners.map((seat) => named(state, seat))),
      reason,
    }),
  game_forked: line("log.forked"),
  state_set: (_, { reason }) => [wordFor("position", reason)],
  idle_warned: line("log.idle", (_, event) => inSeconds(event)),
  time_added: line("log.timeAdded", (_, event) => inSeconds(event)),
  draw_offered: line("log.drawOffered"),
  draw_declined: line("log.drawDeclined"),
  caster_consent_changed: (state, { seat, consents }) =>
    phrase(consents ? "log.allowsCasters" : "log.refusesCasters", { player: named(state, seat) }),
  judge_called: line("log.judgeCalled"),
  judge_call_closed: line("log.callClosed"),
  game_paused: line("log.paused"),
  game_resumed: line("log.resumed"),
  ruling_recorded: line("log.ruling"),
  game_awarded: line("log.awarded"),
};
