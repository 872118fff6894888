from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.hosting import alert_opponents
from events.projections.registry import claim_id, note_choice, only_tell, projects
from events.projections.zones import put_in
from events.state import GameObject, GameState
from events.values import Choices, Ongoing, Traits

only_tell(ev.CastPrevented, ev.CastDeclined, ev.ChoiceMade, ev.ReboundExiled, ev.ReboundSkipped)


def _acted(state: GameState, seat: int, *, on_the_stack: bool) -> None:
    alert_opponents(state, seat, only_skips=not on_the_stack)
    state.passed.clear()
    note_choice(state)


def _aimed(state: GameState, seat: int, choices: Choices) -> None:
    if choices.targets:
        state.memory.this_turn.aims += [(seat, other) for other in state.aimed_at(choices) if other != seat]


def _note_targets(state: GameState, aimer: int, targets: tuple[tuple[int, ...], ...]) -> None:
    if targets:
        state.memory.this_turn.targeted.extend((target, aimer) for target in dict.fromkeys(sum(targets, ())))


def _stack_ability(state: GameState, ability: Ongoing, choices: Choices) -> None:
    _aimed(state, ability.controller, choices)
    seat, card = ability.controller, ability.card
    new = GameObject(ability.id, card, "", seat, seat, seat, "stack", Traits(card), ability.id, "ability")
    new.choices, new.source, new.text, new.link = choices, ability.source, ability.text, ability.link
    put_in(state, new)
    _note_targets(state, new.id, choices.targets)


@projects(ev.LandPlayed)
def land_played(state: GameState, event: ev.LandPlayed) -> None:
    state.players[event.seat].lands_played += 1
    _acted(state, event.seat, on_the_stack=False)


@projects(ev.SpecialActionTaken)
def special_action_taken(state: GameState, event: ev.SpecialActionTaken) -> None:
    _acted(state, event.seat, on_the_stack=False)


@projects(ev.KeywordActionTaken)
def keyword_action_taken(state: GameState, event: ev.KeywordActionTaken) -> None:
    state.memory.this_turn.actions.append((event.seat, event.action))
    if event.action == "search" and event.object is None:
        state.memory.this_turn.actions.append((event.seat, "search own"))


@projects(ev.SpellCast)
def spell_cast(state: GameState, event: ev.SpellCast) -> None:
    spell = state.objects[event.object]
    spell.casting, spell.choices, spell.link = event.casting, event.choices, event.link
    _note_targets(state, spell.id, event.choices.targets)
    state.memory.this_turn.spells.append((event.casting.seat, event.object))
    if event.casting.seat not in state.memory.have_cast:
        state.memory.have_cast.append(event.casting.seat)
    _aimed(state, event.casting.seat, event.choices)
    _acted(state, event.casting.seat, on_the_stack=True)


@projects(ev.SpellCopied)
def spell_copied(state: GameState, event: ev.SpellCopied) -> None:
    original, seat = state.find(event.original), event.controller
    assert original is not None
    if original.kind == "ability":
        ability = Ongoing(event.object, seat, original.source, original.card, original.text, link=original.link)
        _stack_ability(state, ability, replace(original.choices or Choices(), targets=event.targets))
        alert_opponents(state, seat)
        return
    traits = state.cards[original.definition].faces[original.face].traits
    copy = GameObject(event.object, original.card, original.definition, seat, seat, seat, "stack", traits, event.object)
    copy.kind, copy.face, copy.link = "copy", original.face, original.link
    copy.copy_exceptions = (*original.copy_exceptions, *event.exceptions)
    copy.choices = replace(original.choices or Choices(), targets=event.targets)
    put_in(state, copy)
    _note_targets(state, copy.id, event.targets)
    alert_opponents(state, seat)


@projects(ev.Countered)
def countered(state: GameState, event: ev.Countered) -> None:
    if event.cause is not None:
        state.memory.this_turn.countered.append((event.object, event.cause))


@projects(ev.TargetsChanged)
def targets_changed(state: GameState, event: ev.TargetsChanged) -> None:
    changed, before = state.objects[event.object], sum(event.previous, ())
    _note_targets(state, changed.id, (tuple(each for each in sum(event.targets, ()) if each not in before),))
    changed.choices = replace(changed.choices or Choices(), targets=event.targets)


@projects(ev.AbilityActivated)
def ability_activated(state: GameState, event: ev.AbilityActivated) -> None:
    if event.object is not None:
        ability = Ongoing(event.object, event.controller, event.source, event.card, event.text, link=event.link)
        _stack_ability(state, ability, event.choices)
    if event.source is not None and event.link is not None:
        state.memory.this_turn.activations.append((event.source, event.link.ability))
    _acted(state, event.controller, on_the_stack=event.object is not None)


@projects(ev.AbilityTriggered)
def ability_triggered(state: GameState, event: ev.AbilityTriggered) -> None:
    trigger = state.triggered[event.trigger.id] = event.trigger
    claim_id(state, trigger.id)
    if trigger.source is not None and trigger.link is not None:
        state.memory.this_turn.triggers.append((trigger.source, trigger.link.ability))


@projects(ev.TriggerStacked)
def trigger_stacked(state: GameState, event: ev.TriggerStacked) -> None:
    _stack_ability(state, state.triggered.pop(event.object), event.choices)
    stacked = state.objects[event.object]
    alert_opponents(state, stacked.controller, trigger=stacked)
    state.passed.clear()
    if not state.triggered:
        state.memory.forced_triggers += 1


@projects(ev.TriggerDropped)
def trigger_dropped(state: GameState, event: ev.TriggerDropped) -> None:
    del state.triggered[event.id]


@projects(ev.ResolutionBegan)
def resolution_began(state: GameState, event: ev.ResolutionBegan) -> None:
    resolving = state.objects[event.object]
    if resolving.source is not None and resolving.link is not None:
        state.memory.this_turn.resolutions.append((resolving.source, resolving.link.ability))
    state.passed.clear()


@projects(ev.ResolutionFailed)
def resolution_failed(state: GameState, event: ev.ResolutionFailed) -> None:
    state.passed.clear()


@projects(ev.DelayedTriggerCreated)
def delayed_trigger_created(state: GameState, event: ev.DelayedTriggerCreated) -> None:
    state.delayed[event.trigger.id] = event.trigger
    claim_id(state, event.trigger.id)


@projects(ev.DelayedTriggerFired)
def delayed_trigger_fired(state: GameState, event: ev.DelayedTriggerFired) -> None:
    del state.delayed[event.id]


@projects(ev.DelayedTriggerExpired)
def delayed_trigger_expired(state: GameState, event: ev.DelayedTriggerExpired) -> None:
    del state.delayed[event.id]


@projects(ev.EffectStarted)
def effect_started(state: GameState, event: ev.EffectStarted) -> None:
    state.effects[event.effect.id] = event.effect
    claim_id(state, event.effect.id)


@projects(ev.EffectChanged)
def effect_changed(state: GameState, event: ev.EffectChanged) -> None:
    state.effects[event.effect.id] = event.effect


@projects(ev.EffectEnded)
def effect_ended(state: GameState, event: ev.EffectEnded) -> None:
    del state.effects[event.id]
