"""610.3: cards that are exiled until a permanent leaves."""

from collections.abc import Sequence

from server.cards.keywords.predefined_tokens import Investigate
from server.cards.notation.building import loyalty, when
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.exile import ComeBack, ExileWhileHere
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import Attempt
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    ENCHANTMENT,
    OPPOSING,
    YOURS,
)
from server.cards.notation.objects.references import THE_AFFECTED, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.combat import Attacks
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.ability_index import revive


class _ExileWhileThatStays(Effect, frozen=True):
    exile: ExileWhileHere
    keeper: Selector

    def run(self, ctx: Context) -> Play[None]:
        for keeper in ctx.permanents(self.keeper):
            its = Context(ctx.game, keeper, ctx.controller)
            its.targets = ctx.targets
            yield from self.exile.run(its)

    def describe(self, words: Words) -> str:
        return f"exile {self.exile.subject.describe(words)} until {self.keeper.describe(words)} leaves the battlefield"


one_off(
    "Calix, Destiny's Hand",
    "192f2426b856",
    loyalty(
        -3,
        _ExileWhileThatStays(ExileWhileHere(target((CREATURE | ENCHANTMENT) & OPPOSING)), target(ENCHANTMENT & YOURS)),
    ),
)


class _Held(Selector, frozen=True):
    """The cards that stay in exile until the source leaves."""

    def select(self, ctx: Context) -> Sequence[int]:
        own = [each for each in ctx.game.state.effects.values() if each.source == ctx.source.id]
        holding = (its for ability, its in revive(ctx.game, own) if isinstance(ability, ComeBack))
        return [card.id for its in holding for card in its.objects(THE_AFFECTED)]

    def describe(self, words: Words) -> str:
        return f"the cards exiled with {words.itself}"


_held = Within(CARD, "exile", these=_Held())
_overboard, _freed = Picked("overboard", _held), Picked("freed", _held, 2)
one_off(
    "Foreboding Steamboat",
    "40a01a0afe3e",
    when(Attacks(), Attempt(Picking(_overboard, Put(_overboard, "graveyard"), "graveyard"), Investigate())),
)
one_off(
    "Vault 13: Dweller's Journey",
    "bc430a038236",
    when(
        Chapter((3,)),
        Picking(_freed, Put(_freed, "battlefield"), "battlefield"),
        told("put the rest on the bottom of their owners' libraries", PutInLibrary(_held, (BOTTOM,), YOU)),
    ),
)
