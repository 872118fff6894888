"""714: the turn-based and state-based actions of Sagas."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.rules.actions.counters import place_counters
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words, conjoined
from server.rules.core.proposals import Move, PutCounters
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters

LORE: Final = "lore"


def _roman(number: int) -> str:
    return "X" * (number // 10) + ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[number % 10]


class Chapter(Trigger, frozen=True):
    """714.2b, 714.2c."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    numbers: tuple[int, ...]

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if (event.target, event.counter) != (ctx.source.id, LORE):
            return ()
        return [{} for number in self.numbers if event.total - event.change < number <= event.total]

    def describe(self, words: Words) -> str:
        numerals = conjoined([_roman(number) for number in self.numbers])
        return f"at chapter{'s' * (len(self.numbers) > 1)} {numerals}"


def _chapters(ability: Ability | None) -> tuple[int, ...]:
    return ability.trigger.numbers if isinstance(ability, Triggered) and isinstance(ability.trigger, Chapter) else ()


def advance_sagas(game: Game) -> Play[None]:
    """714.3c."""
    if not (listening := game.standing(ev.CountersChanged)):
        return
    for saga in dict.fromkeys(c.source.id for a, c in listening if _chapters(a) and c.controller == game.state.active):
        yield from place_counters(game, PutCounters(saga, LORE, 1, game.state.active, False), "714.3c")


def is_told(game: Game, saga: GameObject) -> bool:
    """714.4: whether it is to be sacrificed."""
    final = max((number for part in game.traits(saga).parts for number in _chapters(part)), default=0)
    if not 0 < final <= saga.counters.get(LORE, 0):
        return False
    waiting = [(each.source, each.link) for each in game.state.triggered.values()]
    waiting += [(each.source, each.link) for each in game.in_zone(game.state.stack)]
    links = (link for source, link in waiting if source == saga.id and link is not None)
    return not any(_chapters(game.catalogue.ability(link.ability)) for link in links)


class EntersWithLore(AsThisEnters, frozen=True):
    """714.3a."""

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.counters[LORE] = proposal.counters.get(LORE, 0) + 1

    def describe(self, words: Words) -> str:
        return "This Saga gets a lore counter as it enters, and as your first main phase begins."
