"""What an event did to a card, or to one of its abilities, with the card left out: "drawn", "countered by Stifle"."""

from collections.abc import Container, Iterator
from typing import Final

from events import vocabulary as ev
from events.state import GameState
from events.values import Zone
from events.vocabulary import Event
from replays.telling.phrases import (
    ZONE_NAMES,
    aimed,
    announced,
    by_cause,
    cast_from,
    cited,
    counted,
    granted,
    moved_by,
    name_of,
    replaced,
    targeting,
    why_not,
)

_DONE_TO_IT: Final = {
    "draw": "drawn",
    "discard": "discarded",
    "mill": "milled",
    "destroy": "destroyed",
    "sacrifice": "sacrificed",
    "exile": "exiled",
    "play": "played",
    "suspend": "suspended",
    "mulligan": "put back in a mulligan",
}
_FROM_THE_STACK: Final = {
    "resolve": "after resolving",
    "counter": "after being countered",
    "fizzle": "without resolving",
}

_REWINDS = {"upgrade": "after an upgrade's rewind", "judge": "after a judge's rewind"}


def found_in(zone: Zone, reason: str) -> str:
    when = _REWINDS.get(reason, f"as the {reason} begins")
    return f"{'on' if zone in ('battlefield', 'stack') else 'in'} {ZONE_NAMES[zone]} {when}"


def about_card(state: GameState, event: Event, ours: Container[int]) -> Iterator[tuple[int, str]]:
    """For each of `ours` that the event is about, its id and the words."""
    match event:
        case ev.ZoneChanged():
            subject = event.object if event.new_object is None else event.new_object
            if subject is not None and subject in ours and (words := _moved(state, event)):
                yield subject, words
        case ev.TokenCreated() if event.object in ours:
            yield event.object, f"created as a token{by_cause(state, event.cause)}"
        case ev.ObjectRemoved(object=int(subject)) if subject in ours:
            yield subject, f"ceased to exist{cited(event.rule)}"
        case ev.SpellCast() if event.object in ours:
            yield event.object, _cast(state, event)
        case ev.SpellCopied() if event.original in ours:
            yield event.original, f"copied{by_cause(state, event.cause)} (707.10)"
        case ev.TargetsChanged() if event.object in ours:
            yield (
                event.object,
                f"redirected{by_cause(state, event.cause)}{targeting(state, event.targets)}",
            )
        case ev.ResolutionBegan() if event.object in ours:
            yield event.object, "resolved"
        case ev.ResolutionFailed() if event.object in ours:
            yield event.object, f"did not resolve: {event.reason}{cited(event.rule)}"
        case ev.Countered() if event.object in ours:
            yield event.object, f"countered{by_cause(state, event.cause)}"
        case ev.ReboundExiled() if event.object in ours:
            yield event.object, f"exiled by rebound{cited(event.rule)}{granted(event)}"
        case ev.ReboundSkipped() if event.object in ours:
            yield event.object, f"did not rebound: {why_not(event)}"
        case ev.CastPrevented() if event.object in ours:
            yield event.object, f"could not be cast: {why_not(event)}"
        case ev.CastDeclined() if event.object in ours:
            yield event.object, f"not cast: {name_of(state, event.seat)} declined"
        case ev.DamageDealt() if event.target in ours:
            yield event.target, f"took {event.amount} {'combat ' * event.combat}damage from {event.card}"
        case ev.CountersChanged() if event.target in ours:
            counters = counted(abs(event.change), f"{event.counter} counter")
            yield event.target, f"{'got' if event.change > 0 else 'lost'} {counters}, leaving {event.total}"
        case ev.ControlChanged() if event.object in ours:
            yield event.object, f"came under {name_of(state, event.controller)}'s control"
        case ev.Attached() if event.object in ours:
            yield event.object, f"attached to {name_of(state, event.target)}"
        case ev.Transformed() if event.object in ours:
            yield event.object, f"transformed{by_cause(state, event.cause)}"


def about_ability(state: GameState, event: Event, ours: Container[int]) -> Iterator[tuple[int, str]]:
    """As `about_card`, for the ids of a card's abilities and delayed triggers."""
    match event:
        case ev.DelayedTriggerCreated(trigger=delayed) if delayed.id in ours:
            yield delayed.id, f"a delayed trigger was set up{cited(event.rule)}: {delayed.text}"
        case ev.DelayedTriggerFired() if event.id in ours:
            yield event.id, "the delayed trigger fired (603.7)"
        case ev.DelayedTriggerExpired() if event.id in ours:
            yield event.id, "the delayed trigger expired without firing (603.7b)"
        case ev.TriggerStacked() if event.object in ours:
            text = state.triggered[event.object].text
            yield event.object, f"the trigger went on the stack{aimed(state, event.choices)}: {text}"
        case ev.TriggerDropped() if event.id in ours:
            yield event.id, f"the trigger was dropped: {event.reason}{cited(event.rule)}"
        case ev.AbilityActivated(object=int(ability)) if ability in ours:
            yield ability, f"its ability was activated{announced(state, event.choices)}: {event.text}"
        case ev.Countered() if event.object in ours:
            yield event.object, f"{_ability(state, event.object)} was countered{by_cause(state, event.cause)} (701.6a)"
        case ev.ResolutionFailed() if event.object in ours:
            yield event.object, f"{_ability(state, event.object)} did not resolve: {event.reason}{cited(event.rule)}"


def _ability(state: GameState, ability: int) -> str:
    link = state.objects[ability].link
    # A view has no links, and so cannot tell a trigger from an activated ability.
    return "the trigger" if link is not None and "#triggered" in link.ability else "the ability"


def _cast(state: GameState, event: ev.SpellCast) -> str:
    face = state.objects[event.object].traits.name
    half = f" as {face}" if face != state.objects[event.object].card else ""
    offered = "" if event.cause is None else f", as {name_of(state, event.cause)} allowed (608.2g)"
    caster = name_of(state, event.casting.seat)
    return f"cast{half} from {cast_from(state, event.casting)} by {caster}{announced(state, event.choices)}{offered}"


def _moved(state: GameState, event: ev.ZoneChanged) -> str | None:
    if event.reason == "cast" or event.replaced_by[-1:] == ("rebound",):
        # The event that follows tells these.
        return None
    onto = "onto" if event.destination in ("battlefield", "stack") else "into"
    put = f"put {onto} {ZONE_NAMES[event.destination]}"
    cause = moved_by(state, event)
    if event.reason in _DONE_TO_IT:
        words = f"{_DONE_TO_IT[event.reason]}{cause}"
        words += f", and {put}" if event.replaced_by else ""
    elif event.reason in _FROM_THE_STACK:
        words = f"{put} {_FROM_THE_STACK[event.reason]}"
    else:
        words = f"{put} from {ZONE_NAMES[event.origin]}{cause}"
    return words + (replaced(event) or cited(event.rule))
