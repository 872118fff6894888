"""601.2a: a card has left its zone before anything is chosen for it, though the log says so only once it is cast."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Zone
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.card import Face
from server.rules.core.model.node import Node
from server.rules.core.model.parts import CountsHand
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.questions import Cancelled, Play, Question
from server.rules.mana.sources import mana_sources

T = TypeVar("T")


def leaving_matters(game: Game, seat: int, card: GameObject, face: Face) -> bool:
    """Whether anything might tell that the card has gone. When unsure, it does."""
    if card.zone == "outside":
        return False
    return card.zone != "hand" or _counts_hands(face) or hands_are_counted(game, seat)


def hands_are_counted(game: Game, seat: int) -> bool:
    """By some effect, or by one of this player's sources of mana."""
    known: bool | None = game.caches.memo.get((hands_are_counted, seat))
    if known is None:
        at_work = game.headings()
        nodes: list[Node] = [ability for kind in (Continuous, CostChange) for ability, _ in at_work.get(kind, ())]
        # A mana ability that cannot be used now is among no sources.
        if not mana_sources(game, seat).plain:
            nodes += [ability for each in game.permanents(seat) for ability in game.traits(each).mana_abilities]
        known = game.caches.memo[hands_are_counted, seat] = any(map(_counts_hands, nodes))
    return known


@lru_cache(maxsize=4096)
def _counts_hands(node: Node) -> bool:
    return any(isinstance(each, CountsHand) for each in node.walk())


class Lifted:
    """Inside it the card is in no zone, and its proposed spell stands for it.

    The state is then not the fold of the log, so nothing inside may emit an event but a decision.
    """

    def __init__(self, game: Game, card: GameObject) -> None:
        self._game, self._card, self._zone, self._place = game, card, card.zone, 0

    def __enter__(self) -> None:
        ids = self._game.state.ids_in(self._zone, self._card.owner)
        self._place = ids.index(self._card.id)
        del ids[self._place]
        self._move("outside", -1)

    def __exit__(self, *_: object) -> None:
        self._game.state.ids_in(self._zone, self._card.owner).insert(self._place, self._card.id)
        self._move(self._zone, 1)

    def _move(self, destination: Zone, change: int) -> None:
        game, card = self._game, self._card
        owner, origin, card.zone = game.state.players[card.owner], card.zone, destination
        owner.hand_size += change * (self._zone == "hand")
        owner.library_size += change * (self._zone == "library")
        game.caches.note(ev.ZoneChanged(card.owner, origin, destination, "cast", card.card, card.id, card.id))
        game.headings()

    def during(self, play: Play[T]) -> Play[T]:
        """The card is back whenever a decision is open, but for the checking of an answer."""
        resume: Callable[[], Question | None] = partial(next, play)
        while True:
            with self:
                try:
                    question = resume()
                except StopIteration as done:
                    result: T = done.value
                    return result
            assert question is not None
            try:
                answer = yield Question(question.decision, question.check and partial(self._check, question.check))
                resume = partial(play.send, answer)
            except Cancelled as cancelled:
                if not self._game.exists(self._card):
                    play.close()  # 800.4a: the card has left the game with its owner.
                    raise
                resume = partial(play.throw, cancelled)

    def _check(self, check: Callable[[tuple[str, ...]], str | None], answer: tuple[str, ...]) -> str | None:
        with self:
            return check(answer)
