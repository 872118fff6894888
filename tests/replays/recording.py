"""Games for the tests of replays and judging: played through the real rules, then written or forged."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events import GameState, apply
from events import vocabulary as ev
from events.batches import Chain, SealedBatch
from events.fairness import commitment_to
from events.log import Append, Ending, Opening, Seat, hash_token
from events.signing import SigningKey
from events.vocabulary import Event
from replays import Replay
from replays.reading import ReplayFile
from replays.replay import replay_of
from replays.writing import record_lines
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.cards.starters import STARTERS
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector, Refused

SECRET = hashlib.sha256(b"a secret for tests").digest()
KEY = SigningKey(Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"a key for tests").digest()))
NAMES = ("Ada", "Ben", "Cleo", "Dev")
START_TIME = 1_800_000_000_000
SECONDS_A_BATCH = 2


class Recording:
    """A game's batches of events, with the secret and the key: all that a server has to forge with."""

    def __init__(self, batches: Sequence[Sequence[Event]], game: str = "duel", secret: bytes = SECRET) -> None:
        self.batches = [list(events) for events in batches]
        self.game, self.secret = game, secret

    def sealed(self) -> list[SealedBatch]:
        chain = Chain(self.game, self.secret)
        return [chain.seal(events, START_TIME + 1000 * SECONDS_A_BATCH * n) for n, events in enumerate(self.batches)]

    def lines(self, key: SigningKey | None = KEY) -> list[bytes]:
        return list(record_lines(self.game, self.sealed(), self.secret, key))

    def file(self) -> ReplayFile:
        return ReplayFile(b"".join(self.lines()))

    def replay(self) -> Replay:
        return replay_of(self.file())

    def through(self, seq: int) -> "Recording":
        return Recording(self.batches[:seq], self.game, self.secret)

    def events(self) -> Iterator[Event]:
        return (event for events in self.batches for event in events)

    def find(self, kind: type[Event], fits: Callable[[Event], bool] = lambda event: True) -> tuple[int, int, Event]:
        """The first such event, with its batch's seq and its place there."""
        return next(
            (seq, place, event)
            for seq, events in enumerate(self.batches, 1)
            for place, event in enumerate(events)
            if isinstance(event, kind) and fits(event)
        )

    def as_append(self) -> Append:
        """For a log. A seat's token is its player's name."""
        sealed, state = self.sealed(), GameState()
        for event in self.events():
            apply(state, event)
        ending = None
        if state.over:
            signature = KEY.sign("record", self.game, sealed[-1].seq, sealed[-1].hash)
            ending = Ending(START_TIME, state.turn, state.winners, self.batches[-1][-1].reason, KEY.public, signature)
        seats = tuple(Seat(each.seat, each.name, hash_token(each.name)) for each in state.players)
        return Append(
            self.game, tuple(sealed), Opening(START_TIME, state.seats, state.format, self.secret), seats, ending
        )


def seat_players(
    decklists: Sequence[str],
    chance: Chance | None = None,
    catalogue: Catalogue = CATALOGUE,
    names: Sequence[str] = NAMES,
    seed: int = 0,
) -> tuple[Projector, list[list[Event]]]:
    projector = Projector(catalogue, chance or Chance(SECRET))
    batches = [projector.open(len(decklists), "freeform", commitment_to(SECRET))]
    for name, decklist in zip(names, decklists, strict=False):
        batches.append(projector.join(name, check_deck(decklist, "freeform").main, entropy=f"{name}'s dice {seed}"))
    return projector, batches


def play_on(projector: Projector, seed: int = 0, last_turn: int = 200) -> Iterator[list[Event]]:
    """Eager players who choose at random, and concede one by one after `last_turn`."""
    dice, state = random.Random(seed), projector.state
    while not state.over:
        if projector.paused:
            yield projector.proceed()
        elif state.turn > last_turn:
            yield projector.concede(state.decision.seat)
        else:
            yield _answer(projector, dice)


def _answer(projector: Projector, dice: random.Random) -> list[Event]:
    decision = projector.state.decision
    idle = ("pass", "decline", "mulligan", "mana")
    eager = [option.id for option in decision.options if option.action not in idle]
    count = min(len(eager), dice.randint(max(decision.min, 1), max(decision.max, 1)))
    with suppress(Refused):
        return projector.answer(decision.seat, decision.id, dice.sample(eager, count))
    return projector.answer(decision.seat, decision.id, decision.default)


def play(decklists: Sequence[str], seed: int = 0, last_turn: int = 200, game: str = "duel", **table) -> Recording:
    projector, batches = seat_players(decklists, seed=seed, **table)
    return Recording([*batches, *play_on(projector, seed, last_turn)], game)


DUEL_DECKS = (STARTERS["encore"], STARTERS["time-and-again"])


@cache
def _duel() -> Recording:
    return play(DUEL_DECKS, last_turn=14)


def duel() -> Recording:
    """The same finished game each time, in a copy that may be changed."""
    return Recording(_duel().batches)


def with_version(recording: Recording, rules_version: str) -> Recording:
    opened = recording.batches[0][0]
    relabelled = ev.TableOpened(opened.seats, opened.format, opened.commitment, rules_version, opened.auto_pass)
    return Recording([[relabelled], *recording.batches[1:]], recording.game, recording.secret)
