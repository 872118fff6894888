"""Creatures that exile what would be buried, or that grow by what was exiled."""

from typing import Final

from events.state import GameObject
from server.cards.notation.building import static
from server.cards.notation.costs.mana_costs import Delved
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.filters import CARD, CREATURE, INSTANT, SORCERY, Color, Kind
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import SELF
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.replacements.instead import exile_instead
from server.cards.notation.replacements.would import WouldMove
from server.cards.notation.statics.stats import DefineOneStat
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.measures import Summary
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words


class _HurtByYours(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        dealers = ctx.game.state.memory.this_turn.dealers
        return any((seat, target) == (ctx.controller, each.id) for seat, _, target, _, _ in dealers)

    def describe(self, words: Words) -> str:
        return "that your sources have damaged this turn"


_BLACK_OR_RED: Final = (Color("B") | Color("R")) & Kind(("card", "token", "copy"), "object")
_DELVED_SPELLS: Final = Within((INSTANT | SORCERY) & CARD, "exile", these=Delved())
_EXILED: Final = Within(CARD, "exile", these=ExiledWithThis())

one_off("Etching of Kumano", "4038f7e18c08", exile_instead(WouldMove(CREATURE & _HurtByYours(), ("battlefield",))))
one_off("Sanctifier en-Vec", "5f2cff8335a1", exile_instead(WouldMove(_BLACK_OR_RED)))
one_off("Murktide Regent", "c12f1b8eb42f", EntersWithCounters("+1/+1", Count(_DELVED_SPELLS)))
one_off(
    "Sutured Ghoul",
    "c4dd5b4928c8",
    static(
        SELF,
        DefineOneStat("power", Summary("total", "power", _EXILED)),
        DefineOneStat("toughness", Summary("total", "toughness", _EXILED)),
    ),
)
