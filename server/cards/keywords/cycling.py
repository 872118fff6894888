"""702.29, 702.53 and 702.77: cycling, transmute and reinforce, which discard their own card."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.cards.notation.costs.card_costs import DISCARD_THIS, DiscardSelf
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.choices.search import Search
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import SELF, THE_PLAYER, any_one_of
from server.cards.notation.objects.targets import target
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.words.english import agreeing
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Amount, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger

CYCLE: Final = "cycle"


class CyclesThis(Trigger, frozen=True):
    """702.29c. It triggers from wherever the card ends up, so the cost sets it off."""

    watches: ClassVar[tuple[type[Event], ...]] = ()

    def describe(self, words: Words) -> str:
        return "when you cycle this card"


class Cycles(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        cycled = event.action == CYCLE and event.seat in self.who.select(ctx)
        return [{THE_PLAYER.name: (event.seat,)}] if cycled else ()

    def describe(self, words: Words) -> str:
        return f"whenever {any_one_of(self.who, words)} {agreeing(CYCLE, self.who.plural)} a card"


class CycledX(Amount, frozen=True):
    """107.3e: the X of a cycling cost, for the ability that it sets off."""

    name: ClassVar[str] = "cycled for"

    def value(self, ctx: Context) -> int:
        x = ctx.values.get(self.name)
        return x if isinstance(x, int) else 0

    def describe(self, words: Words) -> str:
        return "X"


class _Cycle(DiscardSelf, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        for card in (yield from move(game, [Move(ctx.source, "graveyard", "discard", cycled=True)])):
            game.emit(ev.KeywordActionTaken(seat, CYCLE, card.id if game.is_public(card.id) else None))
            for ability in game.traits(card).parts:
                if isinstance(ability, Triggered) and isinstance(ability.trigger, CyclesThis):
                    trigger(Context(game, card, seat), ability, {CycledX.name: x} if (x := ctx.choices.x) else {})


def cycling(price: Cost) -> Keyword:
    """702.29a."""
    return priced("cycling", price, Activated(DrawCards(1), cost(price, _Cycle()), "hand"))


def typecycling(name: str, wanted: Filter, price: Cost) -> Keyword:
    """702.29e, 702.29f: it is a cycling ability."""
    search = Search(wanted & CARD, zone="hand")
    return priced(name, price, Activated(search, cost(price, _Cycle()), "hand"))


def transmute(price: Cost) -> Keyword:
    """702.53."""
    search = Search(CARD & Measuring("mana value", Limit("==", ManaValueOf(SELF))), zone="hand")
    return priced("transmute", price, Activated(search, cost(price, DISCARD_THIS), "hand", as_sorcery=True))


def reinforce(counters: int, mana: str) -> Keyword:
    """702.77."""
    ability = Activated(AddCounters(target(CREATURE), "+1/+1", counters), cost(mana, DISCARD_THIS), "hand")
    return Keyword("reinforce", (ability,), f"{counters}—{mana}")
