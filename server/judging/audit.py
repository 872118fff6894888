"""Do the recorded answers, run again, give the recorded events?"""

from collections.abc import Sequence
from itertools import zip_longest

from events import vocabulary as ev
from events.batches import Batch
from events.projections import fold
from events.state import GameState
from events.vocabulary import Event
from replays.checks.finding import Difference, Finding
from replays.telling.phrases import counted, ending
from server.cards.decklists import DeckRules
from server.cards.decklists.registered import registered_faults
from server.judging.positions import start_of
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance, NoChance
from server.rules.projector.projector import RULES_VERSION, Projector, Refused
from server.rules.projector.recovery import feed


class _RecordedChance(Chance):
    """Takes each shuffle from the record. That needs no secret, and leaves a stacked deck to the fairness check."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        super().__init__(b"")
        self._orders = {
            event.draw: event.order if isinstance(event, ev.LibraryShuffled) else event.result
            for batch in batches
            for event in batch.events
            if isinstance(event, ev.LibraryShuffled | ev.RandomDrawn)
        }

    def order(self, state: GameState, items: Sequence[int]) -> tuple[int, ...]:
        recorded = self._orders.get(state.memory.random_draws, ())
        return recorded if sorted(recorded) == sorted(items) else tuple(items)


class _Differs(Exception):
    def __init__(self, cause: str, difference: Difference | None = None) -> None:
        super().__init__(cause)
        self.difference = difference


def audit(batches: Sequence[Batch], catalogue: Catalogue) -> Finding:
    """The batches are a whole record's. A scenario's or a fork's starting position is taken as given."""
    rerun = _Rerun(batches, catalogue)
    for seq, batch in enumerate(batches, 1):
        if rerun.over or not batch.events:
            return Finding("failed", "The game was already over." if rerun.over else "The batch has no events.", seq)
        try:
            rerun.follow(batch.events)
        except _Differs as differs:
            if rerun.version == RULES_VERSION:
                return Finding("failed", ending(str(differs)), seq, differs.difference)
            detail = (
                f"The game was played under rules version {rerun.version}, and these are version {RULES_VERSION}. "
                f"They part ways here, so the rest is unchecked: verify it with version {rerun.version}. "
                f"{ending(str(differs))}"
            )
            return Finding("unchecked", detail, seq, differs.difference)
    events = [event for batch in batches for event in batch.events]
    answers = sum(isinstance(event, ev.DecisionAnswered) for event in events)
    detail = f"Running {counted(answers, 'answer')} again gives all {counted(len(events), 'event')}."
    if rewinds := sum(isinstance(event, ev.StateSet) and event.reason == "judge" for event in events):
        detail += f" A judge took the game back {counted(rewinds, 'time')}."
    if any(isinstance(event, ev.GameAwarded) for event in events):
        detail += " A judge decided the result."
    return Finding("passed", detail)


class _Rerun:
    def __init__(self, batches: Sequence[Batch], catalogue: Catalogue) -> None:
        start = start_of(batches)
        self._given_left = len(start.given)
        self._catalogue = catalogue
        self._chance = NoChance() if start.kind == "scenario" else _RecordedChance(batches)
        self._projector = Projector(catalogue, self._chance)
        self.version = RULES_VERSION

    @property
    def over(self) -> bool:
        return self._projector.state.over

    def follow(self, events: Sequence[Event]) -> None:
        done = 0
        while done < len(events):
            expected = self._give(events, done)
            recorded = events[done : done + (len(expected) or 1)]
            if list(recorded) != expected:
                pair = next(pair for pair in zip_longest(recorded, expected) if pair[0] != pair[1])
                raise _Differs("The rules give other events than the record has", Difference(*pair))
            done += len(expected)

    def _give(self, events: Sequence[Event], place: int) -> list[Event]:
        """What the rules make of the input that the event at `place` stands for."""
        event = events[place]
        try:
            if self._given_left or (isinstance(event, ev.TableOpened) and not self._projector.state.seats):
                return self._take_as_given(event)
            if isinstance(event, ev.PlayerJoined) and self._projector.state.seats:
                return self._join(event, events[place:])
            if isinstance(event, ev.RulesVersionChanged):
                self.version = event.rules_version
            if isinstance(event, ev.StateSet) and event.reason == "judge" and event.seq is not None:
                # That this is the position at that batch is for `first_false_position` to check.
                return self._projector.rewind(event.state, event.seq)
            if isinstance(event, ev.StateSet):
                # The rules have agreed with every event since the anchor, so they would have gone on from here.
                raise _Differs("The game was rewound, though these rules give every event up to here")
            return feed(self._projector, event)
        except _Differs:
            raise
        except Refused as refusal:
            raise _Differs(f"The rules refuse the recorded input: {refusal}", Difference(event, None)) from refusal
        except Exception as error:
            # A made-up position or input can trip the rules in any way.
            raise _Differs(f"The rules cannot run the recorded input ({error!r})", Difference(event, None)) from error

    def _take_as_given(self, event: Event) -> list[Event]:
        if isinstance(event, ev.TableOpened):
            self.version = event.rules_version
            # Only to be refused if there can be no such table: the event it gives has today's version.
            self._projector.open(event.seats, event.format, event.commitment, terms=event.terms)
        self._given_left = max(0, self._given_left - 1)
        self._projector = Projector(self._catalogue, self._chance, fold([event], self._projector.state))
        return [event]

    def _join(self, joined: ev.PlayerJoined, rest: Sequence[Event]) -> list[Event]:
        decks = {event.seat: (event.deck, event.sideboard) for event in rest if isinstance(event, ev.DeckRegistered)}
        rules = DeckRules(self._projector.state.format, ban=self._projector.state.terms.ban)
        for seat, (deck, sideboard) in decks.items():
            if fault := next(registered_faults(deck, sideboard, rules), None):
                raise _Differs(f"Seat {seat}'s deck is not legal: {fault}")
            self._projector.hold_deck(seat, deck, sideboard)
        return self._projector.join(joined.name, *decks.get(joined.seat, ((), ())), joined.entropy, joined.bot)
