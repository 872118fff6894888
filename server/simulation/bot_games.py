"""Games between bots, with no network and no clock. The same seed gives the same events in any process."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from events import Audience, Decision, Event, GameState, fold
from events.fairness import commitment_to
from events.values import DeckEntry
from events.views import view_all
from server.bots import Bot
from server.lookahead.followed_game import FollowedGame
from server.lookahead.simulation import is_choice, secret_of
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.core.questions import misfit
from server.rules.projector.projector import Projector, Refused

# Bots may repeat a free action for ever, which no rule stops.
MOST_DECISIONS: Final = 100_000


class Entrant(NamedTuple):
    """`name` is the player's in the record."""

    deck: Sequence[DeckEntry]
    bot: type[Bot]
    sideboard: Sequence[DeckEntry] = ()
    name: str = ""


class IllegalAnswer(NamedTuple):
    seat: int
    turn: int
    kind: str
    answer: str
    reason: str


class Unfinished(Exception):
    """The bots did not bring the game to an end."""


class SimulatedGame:
    """Game number `number` of the run with this seed. The default stood in for each of its `illegal` answers."""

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
        self.secret = secret_of(self.name)
        self.projector = Projector(catalogue, Chance(self.secret))
        self.state = self.projector.state
        self.illegal: list[IllegalAnswer] = []
        self._catalogue, self._entrants, self._auto_pass, self._format = catalogue, entrants, auto_pass, format

    def batches(self) -> Iterator[list[Event]]:
        """Plays the game, a batch at a time."""
        first_seed = int.from_bytes(self.secret[:6])
        bots = [entrant.bot(first_seed + seat) for seat, entrant in enumerate(self._entrants)]
        views = [GameState() for _ in bots]
        readers = [(Audience.of_seat(seat), views[seat]) for seat, bot in enumerate(bots) if bot.reads_view]
        followed = None
        for seat, bot in enumerate(bots):
            if bot.looks_ahead:
                followed = followed or FollowedGame(GameState(seats=len(bots)), self._catalogue, self.secret)
                bot.redeal = partial(followed.redeal, seat)
        for batch in self._play(bots, views):
            for audience, view in readers:
                fold(view_all(batch, audience), view)
            if followed:
                followed.see(batch)
            yield batch

    def _play(self, bots: Sequence[Bot], views: Sequence[GameState]) -> Iterator[list[Event]]:
        projector, state = self.projector, self.state
        yield projector.open(len(bots), self._format, commitment_to(self.secret), auto_pass=self._auto_pass)
        for seat, entrant in enumerate(self._entrants):
            name = entrant.name or f"{entrant.bot.__name__} {seat + 1}"
            yield projector.join(name, entrant.deck, entrant.sideboard)
        while not state.over:
            decision = state.decision
            if decision is None:
                yield projector.proceed()
            elif decision.id > MOST_DECISIONS:
                raise Unfinished(f"the game was still going after {MOST_DECISIONS:,} decisions")
            else:
                yield self._ask(bots[decision.seat], views[decision.seat], decision)

    def _ask(self, bot: Bot, view: GameState, decision: Decision) -> list[Event]:
        projector, seat = self.projector, decision.seat
        choice = bot.choose(view, decision)
        try:
            if choice is None:
                return projector.cancel(seat, decision.id)
            if not is_choice(choice):
                raise Refused("illegal_choice", "An answer is a list of option ids.")
            return projector.answer(seat, decision.id, choice)
        except Refused as refusal:
            if not (bot.guesses and choice is not None and is_choice(choice) and not misfit(decision, tuple(choice))):
                self.illegal.append(
                    IllegalAnswer(seat, self.state.turn, decision.kind, f"{choice!r:.80}", str(refusal))
                )
            return projector.answer(seat, decision.id, decision.default)
