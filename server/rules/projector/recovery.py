"""Bringing a game back from its log: fold to the last anchor, and feed in the few inputs since."""

from collections.abc import Iterable, Sequence

from events import vocabulary as ev
from events.projections import fold
from events.state import GameState
from events.vocabulary import Event
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog, carried_back
from server.rules.projector.projector import RULES_VERSION, Projector
from server.rules.projector.table_inputs import ASIDES


def recover(catalogue: Catalogue, chance: Chance, log: Iterable[Event] | AnchoredLog) -> tuple[Projector, list[Event]]:
    """Gives the game where it stood, and the events, if any, that must be logged before it goes on."""
    read = log if isinstance(log, AnchoredLog) else AnchoredLog(log)
    anchor, tail = read.anchor, read.tail
    if anchor.started and not anchor.over and not any(isinstance(event, ev.GameEnded) for event in tail):
        projector = Projector(catalogue, chance, anchor.copy())
        if _retrace(projector, tail):
            new = _upgrade(projector.state)
            fold(new, projector.state)
            return projector, new

    logged = read.latest()
    if logged.over:
        return Projector(catalogue, chance, logged), []
    new = _upgrade(logged)
    if not anchor.started:
        return Projector(catalogue, chance, fold(new, logged)), new

    anchor = carried_back(anchor, fold(new, logged))
    new.append(ev.StateSet(anchor, "upgrade"))
    projector = Projector(catalogue, chance, anchor.copy())
    for event in tail:
        if isinstance(event, ev.PlayerConceded):
            new += projector.concede(event.seat, event.reason)
    return projector, new


def _upgrade(state: GameState) -> list[Event]:
    return [] if state.rules_version == RULES_VERSION else [ev.RulesVersionChanged(RULES_VERSION)]


def feed(projector: Projector, event: Event) -> list[Event]:
    """Gives the projector the input that a logged event, the first that it has not yet emitted, stands for."""
    match event:
        case ev.DecisionAnswered(cancelled=True):
            return projector.cancel(event.seat, event.id)
        case ev.DecisionAnswered():
            return projector.answer(event.seat, event.id, event.choice)
        case ev.PlayerConceded():
            return projector.concede(event.seat, event.reason)
        case ev.PlayerStoodUp():
            return projector.stand_up(event.seat)
        case ev.DrawOffered():
            return projector.offer_draw(event.seat)
        case ev.GameAwarded():
            return projector.award(event.winners, event.text)
        case ev.GameAbandoned():
            return projector.abandon(event.reason)
    if isinstance(event, ASIDES):
        return projector.note(event)
    return projector.proceed() if projector.paused else []


def _retrace(projector: Projector, tail: Sequence[Event]) -> bool:
    """Whether today's rules, given the same inputs, give exactly these events."""
    done = 0
    while done < len(tail):
        try:
            events = feed(projector, tail[done])
        except Exception:
            # Other rules may refuse a logged answer, or trip over it. Either way the game goes back to its anchor.
            return False
        if not events or events != tail[done : done + len(events)]:
            return False
        done += len(events)
    return True
