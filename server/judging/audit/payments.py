"""Reading off a record how a cost was paid, where its rules did not ask."""

from collections.abc import Iterable

from events import vocabulary as ev
from events.values import Decision
from events.vocabulary import Event
from server.judging.audit.comparing import Comparer


def sources_recorded(own: Decision, rest: Iterable[Event], comparer: Comparer) -> tuple[str, ...]:
    """The answer to a `payment` that makes the mana which the `rest` of the segment begins by making."""
    offered = {(option.objects[0], option.value): option.id for option in reversed(own.options)}
    tapped: list[int] = []
    made: list[tuple[int, str]] = []
    for event in rest:
        if isinstance(event, ev.SpellCast | ev.SpecialActionTaken | ev.DecisionOpened):
            break
        if isinstance(event, ev.Tapped):
            tapped += event.objects
        elif isinstance(event, ev.ManaAdded) and event.source is not None:
            made.append((event.source, event.mana))
    # Sources are tapped in the order of the answer, though one that is sacrificed gives its mana last.
    made.sort(key=lambda each: [*tapped, each[0]].index(each[0]))
    return tuple(filter(None, (offered.get((comparer.own_id(source) or 0, mana)) for source, mana in made)))
