import hashlib
from collections.abc import Sequence
from typing import Any

from events import Audience, Decision, GameState, fold
from events.fairness import commitment_to
from events.views import view_state
from server.cards import CATALOGUE
from server.cards.decklists import DeckReport, check_deck
from server.cards.starters import ALL_STARTERS
from server.lookahead.retracing import Retracing, SharedCatalogue
from server.lookahead.trail import Trail
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.projector import SEATS, Projector, Refused


def secret_of(game: str) -> bytes:
    return hashlib.sha256(game.encode()).digest()


def playable_deck(deck: str | DeckReport, format: str) -> DeckReport:
    """From a decklist or a starter's name."""
    report = check_deck(ALL_STARTERS.get(deck.lower(), deck), format) if isinstance(deck, str) else deck
    if report.problems:
        raise ValueError("\n".join(["The deck cannot be played:", *map(str, report.problems)]))
    return report


class Simulation:
    """A game in this process, with no network and no clock. The same seed and answers give the same game.

    Each of `decks` is a decklist or a starter's name. A player who has no play is passed for.
    """

    def __init__(self, decks: Sequence[str | DeckReport], seed: int = 0, format: str = "freeform") -> None:
        if isinstance(decks, str) or len(decks) not in SEATS:
            raise ValueError(f"Give {SEATS[0]} to {SEATS[-1]} decks, one for each seat.")
        reports = [playable_deck(deck, format) for deck in decks]
        secret = secret_of(f"sim-{seed}-0")
        seating = Projector(CATALOGUE, Chance(secret), stepwise=True)
        events = seating.open(len(decks), format, commitment_to(secret))
        for seat, report in enumerate(reports):
            sideboard = [entry for entry in report.sideboard if entry.name not in report.benched]
            events += seating.join(f"Player {seat + 1}", report.main, sideboard)
        anchor = fold(events)
        self._begin(Trail(anchor, secret), SharedCatalogue(CATALOGUE, anchor), None)
        self._running()

    def _begin(self, trail: Trail, catalogue: Catalogue, decision: Decision | None) -> None:
        self._trail, self._catalogue, self._decision = trail, catalogue, decision
        self._projector: Retracing | None = None

    @property
    def decision(self) -> Decision | None:
        """The open decision, or None once the game is over."""
        return self._decision

    @property
    def winners(self) -> tuple[int, ...]:
        """Their seats. There are none in a draw, or before the end."""
        return () if self._decision else self.state.winners

    @property
    def state(self) -> GameState:
        """The whole truth, hidden cards included. It changes as the game goes on, and you must not change it."""
        return self._running().state

    def view(self, seat: int) -> GameState:
        """What that seat may see now. It is yours to keep."""
        return view_state(self.state, Audience.of_seat(self._checked(seat)))

    def answer(self, choice: Sequence[str] | None) -> None:
        """Takes option ids, or None to cancel. An illegal choice raises ValueError, and changes nothing."""
        decision = self._decision
        if decision is None:
            raise ValueError("The game is over.")
        if choice is not None and not is_choice(choice):
            raise ValueError(f"A choice is a list of option ids, not {choice!r:.80}.")
        projector = self._running()
        try:
            if choice is None:
                events = projector.cancel(decision.seat, decision.id)
            else:
                events = projector.answer(decision.seat, decision.id, choice)
            while projector.paused:
                events += projector.proceed()
        except Refused as refusal:
            raise ValueError(str(refusal)) from None
        except BaseException:
            # Its state is ahead of the trail.
            self._projector = None
            raise
        self._trail.extend(events, self._catalogue)
        self._decision = projector.state.decision

    def copy(self) -> "Simulation":
        """One that plays on by itself from this same decision, with the same shuffles to come."""
        return resumed(self._trail.copy(), self._catalogue, self._decision)

    def redeal(self, seat: int, seed: int = 0) -> "Simulation":
        """A copy in which all that the seat does not know is dealt afresh, from `seed` and from what it does know."""
        decision, trail = self._decision, self._trail
        twin = resumed(trail.redealt(self._checked(seat), seed, self._catalogue), self._catalogue, decision)
        if decision is not None and decision.seat != seat:
            twin._running(asks_at_once=trail.asks_at_once)
        return twin

    def _checked(self, seat: int) -> int:
        if seat not in range(seats := self._trail.anchor.seats):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {seats - 1}.")
        return seat

    def _running(self, *, asks_at_once: bool = False) -> Retracing:
        """A copy sets the rules going only when it is first used."""
        if self._projector is None:
            projector = Retracing(self._catalogue, self._trail)
            self._trail.extend(projector.retrace(asks_at_once=asks_at_once), self._catalogue)
            self._projector, self._decision = projector, projector.state.decision
        return self._projector

    def __copy__(self) -> "Simulation":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Simulation":
        return self.copy()

    def __getstate__(self) -> tuple[Trail, Decision | None]:
        return self._trail.copy(), self._decision

    def __setstate__(self, pickled: tuple[Trail, Decision | None]) -> None:
        trail, decision = pickled
        self._begin(trail, SharedCatalogue(CATALOGUE, trail.anchor), decision)


def is_choice(choice: object) -> bool:
    return isinstance(choice, Sequence) and not isinstance(choice, str) and all(isinstance(e, str) for e in choice)


def resumed(trail: Trail, catalogue: Catalogue, decision: Decision | None) -> Simulation:
    """The game at the end of a trail, which is now its own."""
    game = Simulation.__new__(Simulation)
    game._begin(trail, catalogue, decision)
    return game
