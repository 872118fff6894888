"""109.5, 113.7: who and what an ability works for, and what it has bound so far."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from events.state import GameObject
from events.values import HIDDEN_ZONES, Bindings, Choices, Link, Ongoing, is_player
from events.vocabulary import LimitReached
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Number, Selector, Target
from server.rules.core.model.words import Words

if TYPE_CHECKING:
    from server.rules.core.game import Game

NO_CHOICES: Final = Choices()
EACH: Final = "each"
# The most that anything counts for. Even a million of them add up to a number that JavaScript holds exactly.
GREATEST_NUMBER: Final = 10**9
_HIDDEN_SOURCE: Final = "source"


class Context:
    """Who and what an ability works for. `source` may be last known information (113.7a).

    `itself` is the spell or ability on the stack, or the card that is being cast, which cannot be its own target
    or pay its own costs. `ongoing` is the lasting effect or delayed trigger that the ability belongs to.
    """

    __slots__ = (
        "ability",
        "activating",
        "choices",
        "controller",
        "game",
        "itself",
        "ongoing",
        "shares",
        "source",
        "targets",
        "values",
    )

    def __init__(self, game: Game, source: GameObject, controller: int, values: Bindings | None = None) -> None:
        self.game = game
        self.source = source
        self.controller = controller
        self.values: Bindings = dict(values) if values else {}
        self.choices = source.choices or NO_CHOICES
        self.targets: dict[Target, tuple[int, ...]] = {}
        self.shares: dict[int, int] = {}
        self.itself: int | None = None
        self.ongoing: Ongoing | None = None
        # Whether a cost that is paid now is that of an activated ability of the source.
        self.activating = False
        self.ability: Ability | None = None

    @classmethod
    def restore(cls, game: Game, source: int | None, controller: int, link: Link) -> Context | None:
        """The context that `link` saved. None if its source left the game from a hidden zone."""
        source_id = source if source is not None else _ids(link.values, _HIDDEN_SOURCE)[0]
        found = game.state.find(source_id)
        return None if found is None else cls(game, found, controller, link.values)

    def link(self, ability: Ability) -> Link:
        values = dict(self.values)
        if self.public_source is None:
            values[_HIDDEN_SOURCE] = (self.source.id,)
        return Link(self.game.catalogue.key(ability), values)

    def as_ongoing(self, ability: Ability, until: str = "") -> Ongoing:
        game = self.game
        bound = (each for value in self.values.values() if isinstance(value, tuple) for each in value)
        about = tuple(dict.fromkeys(each for each in bound if game.is_public(each)))
        name, text = self.source.traits.name, game.catalogue.text(ability)
        return Ongoing(game.next_id, self.controller, self.public_source, name, text, about, until, self.link(ability))

    def with_values(self, values: Bindings) -> Context:
        return Context(self.game, self.source, self.controller, values)

    @property
    def public_source(self) -> int | None:
        return None if self.source.zone in HIDDEN_ZONES or self.source.id < 0 else self.source.id

    def words(self) -> Words:
        """For a prompt about part of an ability, which must know what the parts before it have found."""
        words, find = self.game.face(self.source).words(), self.game.state.find
        for name in self.values:
            if found := [find(each) for each in self.bound(name)]:
                words.yours[name] = all(each is not None and each.owner == self.controller for each in found)
        return words

    def bound(self, name: str) -> tuple[int, ...]:
        return _ids(self.values, name)

    def number(self, number: Number) -> int:
        if isinstance(number, int):
            return number
        value = number.value(self)
        if -GREATEST_NUMBER <= value <= GREATEST_NUMBER:
            return value
        # Only a resolution can say so: a static ability is worked out any number of times.
        if self.itself is not None and self.itself == self.game.cause:
            self.game.emit(LimitReached(self.controller, "amounts", GREATEST_NUMBER))
        return GREATEST_NUMBER if value > 0 else -GREATEST_NUMBER

    def count(self, number: Number) -> int:
        """107.1b: where only a count makes sense, a negative result is zero."""
        return max(0, self.number(number))

    def objects(self, selector: Selector) -> list[GameObject]:
        """The selected objects that are still where they were."""
        objects = self.game.state.objects
        return [objects[each] for each in selector.select(self) if each in objects]

    def permanents(self, selector: Selector) -> list[GameObject]:
        return [each for each in self.objects(selector) if each.zone == "battlefield"]

    def known(self, selector: Selector) -> list[GameObject]:
        """608.2h: the selected objects, or their last known information."""
        find = self.game.state.find
        return [found for each in selector.select(self) if (found := find(each)) is not None]

    def players(self, selector: Selector) -> list[int]:
        """The selected players who are still in the game, in APNAP order (101.4)."""
        selected = {each for each in selector.select(self) if is_player(each)}
        return [seat for seat in self.game.apnap() if seat in selected]

    def known_players(self, selector: Selector) -> list[int]:
        """Like `players`, with those who have left: they are remembered (800.4i), and chosen for (800.4g)."""
        state, selected = self.game.state, {each for each in selector.select(self) if is_player(each)}
        return sorted(selected, key=lambda seat: (seat - state.active) % state.seats)

    def each_player(self, selector: Selector) -> Iterator[int]:
        """Like `players`, and binds each in turn."""
        for seat in self.players(selector):
            self.values[EACH] = (seat,)
            yield seat
        self.values.pop(EACH, None)


def _ids(values: Bindings, name: str) -> tuple[int, ...]:
    value = values.get(name)
    return value if isinstance(value, tuple) else ()
