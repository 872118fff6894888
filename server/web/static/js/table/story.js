// A line of the log for an event. It is written from the event as this viewer got it, so it can leak nothing.

import { dispatch } from "../fold/fold.js";
import { keyFor, phrase, say, wordFor } from "../words.js";
import { markChanged } from "./marks.js";
import { announced, duration, listed, named } from "./phrases.js";

// These only carry the abilities of a designation, and the action of taking it has the line.
const DESIGNATIONS = new Set(["The Monarch", "The Initiative"]);

/** @param {State} state The state before the event. @param {Wire.Event} event */
export const tell = (state, event) => dispatch(TELLERS, state, event);

/** @param {string[]} names */
const cards = (names) => listed(names.map((card) => [{ card }]));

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

/** @param {number} count */
const someCards = (count) => phrase(count === 1 ? "log.oneCard" : "log.cards", { count });

/** @param {State} state @param {Wire.KeywordActionTaken} event */
function acted(state, { seat, action, object }) {
  const it = object == null ? phrase("log.aCard") : named(state, object);
  const key = keyFor("action", action) ?? (object == null ? "log.action" : "log.actionWith");
  return phrase(key, { player: named(state, seat), action, it });
}

/** @param {State} state @param {Wire.EffectStarted} event */
function effectStarted(state, { effect }) {
  const { card, text, objects = [] } = effect;
  const values = { card, text, until: duration(state, effect), objects: listed(objects.map((id) => named(state, id))) };
  return phrase(objects.length ? "log.effectOn" : "log.effect", values);
}

/** @param {Wire.LibraryArranged} event */
const placed = ({ top_count: top, bottom_count: bottom }) =>
  listed([
    ...(top ? [phrase("log.onTop", { cards: someCards(top) })] : []),
    ...(bottom ? [phrase("log.onBottom", { cards: someCards(bottom) })] : []),
  ]);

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
  effect_started: effectStarted,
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
  mark_changed: markChanged,
  keyword_action_taken: acted,
  entered_attacking: (state, { attack }) =>
    phrase("log.entersAttacking", { attacker: named(state, attack.attacker), target: named(state, attack.target) }),
  attached: line("log.attached", (state, { target }) => ({ target: named(state, target) })),
  transformed: line("log.transforms"),
  control_changed: line("log.control"),
  token_created: line("log.token"),
  emblem_created: (state, { controller, card }) =>
    DESIGNATIONS.has(card) ? null : phrase("log.emblem", { player: named(state, controller), card }),
  library_shuffled: (state, { seat }) => (state.turn ? phrase("log.shuffles", { player: named(state, seat) }) : null),
  library_arranged: line("log.arranged", (_, event) => ({ cards: placed(event) })),
  cards_revealed: line("log.reveals", (_, event) => ({ cards: cards(event.cards) })),
  cards_looked_at: line("log.looks", (state, event) => ({
    owner: named(state, event.owner),
    cards: event.cards ? cards(event.cards) : someCards(event.count),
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
