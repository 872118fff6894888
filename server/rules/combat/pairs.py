"""The decision that pairs creatures with what they attack or block, of which there can be millions of ways."""

from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile
from typing import Final

from events.choices import pair_id, pair_of
from events.values import Option, Pairing, is_player
from server.rules.core.asking import Ask
from server.rules.core.game import Game

Pair = tuple[int, int]

MOST_OPTIONS: Final = 4000


class AskPairs(Ask[Pair]):
    """`partners` are what each creature may be paired with."""

    def __init__(self, game: Game, seat: int, kind: str, partners: Mapping[int, Collection[int]]) -> None:
        super().__init__(game, seat, kind)
        self._partners = partners
        self._count = sum(map(len, partners.values()))

    def __len__(self) -> int:
        return self._count

    def offer(self, action: str, in_order: Iterable[Pair], default: Collection[Pair]) -> None:
        """Lists every pair if they are few, and otherwise enough for a program that reads only `options` to play."""
        if self._count > MOST_OPTIONS:
            alike: dict[tuple[int, ...], list[int]] = {}
            for first, seconds in self._partners.items():
                alike.setdefault(tuple(seconds), []).append(first)
            self._pairings = tuple(Pairing(tuple(firsts), seconds) for seconds, firsts in alike.items())
            in_order = (*self._spread(), *(default if len(default) <= MOST_OPTIONS else ()))
        objects = self._game.state.objects
        for first, second in in_order:
            option = Option(pair_id(first, second), action, (first, second), objects[first].traits.name)
            self.add(option, (first, second))

    def _spread(self) -> Iterable[Pair]:
        """Each creature gets every player, and a few objects, beginning one further along than the last did."""
        few = max(2, MOST_OPTIONS // len(self._partners))
        for pairing in self._pairings:
            seconds = pairing.seconds
            players = list(takewhile(is_player, seconds))
            for place, first in enumerate(pairing.firsts):
                objects = (seconds[(place + step) % len(seconds)] for step in range(min(few, len(seconds))))
                yield from ((first, second) for second in (*players, *objects))

    def _picked(self, ids: tuple[str, ...]) -> list[Pair]:
        return [pair for each in ids if (pair := self._values.get(each) or pair_of(each))]

    def _id_of(self, wanted: Pair) -> str:
        return pair_id(*wanted)
