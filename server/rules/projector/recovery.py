"""Bringing a game back from its log: fold to the last anchor, and feed in the few inputs since."""

from collections.abc import Iterable, Sequence

from events import vocabulary as ev
from events.projections import apply, fold
from events.state import GameState
from events.vocabulary import Event
from events.wording import unworded
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog, carried_back
from server.rules.projector.projector import Projector
from server.rules.projector.table_inputs import ASIDES
from server.rules.projector.upgrading import catch_up, pause_for_judge
from server.rules.versions import current_version


def recover(catalogue: Catalogue, chance: Chance, log: Iterable[Event] | AnchoredLog) -> tuple[Projector, list[Event]]:
    """Gives the game where it stood, and the events, if any, that must be logged before it goes on."""
    read = log if isinstance(log, AnchoredLog) else AnchoredLog(log)
    anchor, logged = read.anchor, read.latest()
    if logged.over:
        return Projector(catalogue, chance, logged), []
    version = logged.rules_version
    news: list[Event] = [] if version == current_version() else [ev.RulesVersionChanged(current_version())]
    fold(news, logged)
    if not anchor.started:
        return Projector(catalogue, chance, logged), news + _make_blind(logged)

    caught_up = catch_up(logged, catalogue, version)
    start = anchor.copy()
    start.memory.renamed_keys = logged.memory.renamed_keys
    projector = Projector(catalogue, chance, start)
    if _retrace(projector, read.tail):
        news += caught_up
        fold(news, projector.state)
    else:
        start = carried_back(anchor, logged)
        news += [ev.StateSet(start.copy(), "upgrade"), *catch_up(start, catalogue, anchor.rules_version)]
        projector = Projector(catalogue, chance, start)
        for event in read.tail:
            if isinstance(event, ev.PlayerConceded):
                news += projector.concede(event.seat, event.reason)
    pause = pause_for_judge(projector.state, news)
    fold(pause, projector.state)
    return projector, news + _make_blind(projector.state) + pause


def _make_blind(state: GameState) -> list[Event]:
    """Version 1 did not log whether `auto_pass` was chosen or only the default, so its tables get the safe meaning."""
    unsaid = state.blind is None and state.auto_pass and not state.over
    people = state.seats - sum(player.bot is not None for player in state.players)
    events: list[Event] = [ev.PassingMadeBlind()] if unsaid and people > 1 else []
    fold(events, state)
    return events


def feed(projector: Projector, event: Event) -> list[Event]:
    """Gives the projector the input that a logged event, the first that it has not yet emitted, stands for."""
    match event:
        case ev.DecisionAnswered(cancelled=True):
            return projector.cancel(event.seat, event.id)
        case ev.DecisionAnswered():
            return projector.answer(event.seat, event.id, event.choice, review=event.review)
        case ev.PlayerConceded():
            return projector.concede(event.seat, event.reason)
        case ev.PlayerStoodUp():
            return projector.stand_up(event.seat)
        case ev.DrawOffered():
            return projector.offer_draw(event.seat)
        case ev.ShortcutProposed():
            return projector.propose(event)
        case ev.CorrectionMade(seat=None):
            return projector.correct(event.change, event.judge, event.text)
        case ev.ChangeProposed():
            return projector.propose_change(event.seat, event.change, event.seq, event.text)
        case ev.ProposalAnswered():
            return projector.answer_proposal(event.seat, event.id, agrees=event.agrees)
        case ev.Objected():
            return projector.raise_objection(event.seat)
        case ev.GameAwarded():
            return projector.award(event.winners, event.text)
        case ev.GameAbandoned():
            return projector.abandon(event.reason)
        case ev.CardChanged():
            apply(projector.state, event)
            return [event]
    if isinstance(event, ASIDES):
        return projector.note(event)
    return projector.proceed() if projector.paused else []


def _retrace(projector: Projector, tail: Sequence[Event]) -> bool:
    """Whether today's rules, given the same inputs, give these events, if perhaps in other words."""
    # The state has today's keys from the start.
    tail = [event for event in tail if not isinstance(event, ev.KeysRenamed)]
    renamed, done = projector.state.memory.renamed_keys, 0

    def as_logged(event: Event, place: int) -> Event:
        """The state must be the fold of the log, so it gets the log's words."""
        logged = tail[done + place] if done + place < len(tail) else event
        return logged if logged == event or unworded(logged, renamed) == unworded(event, renamed) else event

    while done < len(tail):
        try:
            with projector.substituting(as_logged):
                events = feed(projector, tail[done])
        except Exception:
            # Other rules may refuse a logged answer, or trip over it. Either way the game goes back to its anchor.
            return False
        if not events or events != tail[done : done + len(events)]:
            return False
        done += len(events)
    return True
