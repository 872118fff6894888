"""Creatures of single sets' mechanics whose wording is their own."""

from collections.abc import Iterable

from events.state import GameObject
from server.cards.keywords.bending import Airbend
from server.cards.keywords.saddle import Saddled
from server.cards.notation.building import when
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CREATURE, OTHER
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.references import OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.stack.resolving import NothingIsCountered


class _OrSpell(Each, frozen=True):
    def scan(self, ctx: Context) -> Iterable[int]:
        yield from super().scan(ctx)
        yield from spells().scan(ctx)

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return super().includes(ctx, each) or spells().includes(ctx, each)

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        return f"{super().phrase(words)} or spell"


one_off("Aang, Swift Savior", "bfb2ea7fc03e", when(Enters(), Airbend(target(_OrSpell(OTHER & CREATURE), up_to=True))))

_SHOWN = Remembered("shown", "that card")
one_off(
    "Caustic Bronco",
    "7300154c50ed",
    when(
        Attacks(),
        Keeping(Reveal(TopCards(YOU)), _SHOWN.name),
        to_hand(_SHOWN),
        If(Matches(SELF, Saddled()), LosesLife(ManaValueOf(_SHOWN), OPPONENTS), LosesLife(ManaValueOf(_SHOWN))),
    ),
)


one_off("Spider-Punk", "84cd3072258d", NothingIsCountered())
