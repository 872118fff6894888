"""Games between bots, with no network and no clock. The same seed gives the same events in any process."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from events import Audience, Event, GameState, fold
from events.fairness import commitment_to
from events.values import DeckEntry
from events.views import view_all
from server.bots import Bot
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector, Refused

# Bots may repeat a free action for ever, which no rule stops.
MOST_DECISIONS: Final = 100_000


class Entrant(NamedTuple):
    deck: Sequence[DeckEntry]
    bot: type[Bot]
    sideboard: Sequence[DeckEntry] = ()


class Unfinished(Exception):
    """The bots did not bring the game to an end."""


class SimulatedGame:
    """Game number `number` of the run with this seed."""

    def __init__(
        self,
        catalogue: Catalogue,
        entrants: Sequence[Entrant],
        seed: int,
        number: int = 0,
        *,
        auto_pass: bool = True,
        format: str = "freeform",
    ) -> None:
        self.name = f"sim-{seed}-{number}"
        self.secret = hashlib.sha256(self.name.encode()).digest()
        self.projector = Projector(catalogue, Chance(self.secret))
        self.state = self.projector.state
        self._entrants, self._auto_pass, self._format = entrants, auto_pass, format

    def batches(self) -> Iterator[list[Event]]:
        """Plays the game, a batch at a time."""
        first_seed = int.from_bytes(self.secret[:6])
        bots = [entrant.bot(first_seed + seat) for seat, entrant in enumerate(self._entrants)]
        views = [GameState() for _ in bots]
        readers = [(Audience.of_seat(seat), views[seat]) for seat, bot in enumerate(bots) if bot.reads_view]
        for batch in self._play(bots, views):
            for audience, view in readers:
                fold(view_all(batch, audience), view)
            yield batch

    def _play(self, bots: Sequence[Bot], views: Sequence[GameState]) -> Iterator[list[Event]]:
        projector, state = self.projector, self.state
        yield projector.open(len(bots), self._format, commitment_to(self.secret), auto_pass=self._auto_pass)
        for seat, entrant in enumerate(self._entrants):
            yield projector.join(f"{entrant.bot.__name__} {seat + 1}", entrant.deck, entrant.sideboard)
        while not state.over:
            decision = state.decision
            if decision is None:
                yield projector.proceed()
                continue
            if decision.id > MOST_DECISIONS:
                raise Unfinished(f"the game was still going after {MOST_DECISIONS:,} decisions")
            seat = decision.seat
            choice = bots[seat].choose(views[seat], decision)
            try:
                batch = (
                    projector.cancel(seat, decision.id)
                    if choice is None
                    else projector.answer(seat, decision.id, choice)
                )
            except Refused:
                batch = projector.answer(seat, decision.id, decision.default)
            yield batch
