"""613.1f: having the activated abilities of other cards."""

from collections.abc import Iterator, Sequence

from events.values import Bound
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import agreeing, indefinite
from server.rules.actions.library import top_cards
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class ShownTopCard(Selector, frozen=True):
    """The top card of your library if it fits, and only while everyone has been shown it (401.5)."""

    filter: Filter

    def select(self, ctx: Context) -> Sequence[int]:
        shown = ctx.game.state.players[ctx.controller].revealed_top
        top = top_cards(ctx.game, ctx.controller, 1)
        return [card.id for card in top if card.card == shown and self.filter.matches(ctx, card)]

    def describe(self, words: Words) -> str:
        return f"the revealed top card of your library if it is {indefinite(self.filter.phrase(words))}"


class HasAbilitiesOf(Borrowing, frozen=True):
    """The `cards` are off the battlefield, where no effect changes what activated abilities they have."""

    cards: Selector

    def sights(self) -> Iterator[Sight]:
        yield Sight.STATE

    def measure(self, ctx: Context) -> Bound:
        return tuple(self.cards.select(ctx))

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        cards = filter(None, map(ctx.game.state.find, measured if isinstance(measured, tuple) else ()))
        parts = (part for card in cards for part in ctx.game.face(card).characteristics.parts)
        return tuple(each for each in parts if isinstance(each, Activated | ManaAbility))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} all activated abilities of {self.cards.describe(words)}"
