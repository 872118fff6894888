"""Cards that are drawn for a gift, for a clash, or for a creature that died changed."""

from typing import Final

from events.state import GameObject
from events.values import Bindings
from server.cards.keywords.clash import WIN_A_CLASH
from server.cards.keywords.gift import GIFT, PROMISED
from server.cards.notation.building import when
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.ability_costs import ability_of
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, SPELL, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    IT,
    IT_BEFORE,
    YOU,
)
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.one_offs.index import one_off
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words
from server.rules.effects.unlogged_triggers import RESOLVE, DepartureWatcher, Happening, OnHappening
from server.rules.layers.full import with_base_stats


class _GivesAGift(Happening, frozen=True):
    """702.174c."""

    def concerns(self, ctx: Context, seat: int, values: Bindings) -> bool:
        return seat == ctx.controller and any(self._gives(ctx.game, each) for each in ctx.with_values(values).known(IT))

    def _gives(self, game: Game, resolving: GameObject) -> bool:
        if resolving.kind != "ability":
            return not game.traits(resolving).is_permanent and GIFT in (resolving.choices or NO_CHOICES).paid
        ability = ability_of(game, resolving)
        return ability is not None and any(type(node) is type(PROMISED) for node in ability.walk())

    def describe(self, words: Words) -> str:
        return "whenever you give a gift"


one_off("Jolly Gerbils", "db90b88a648c", OnHappening(DrawCards(1), _GivesAGift(RESOLVE)))
_from_hand = CastsNow(Each(CARD, "hand", YOU), SPELL & Measuring("mana value", Limit("<=", 8)), FOR_FREE, hidden=True)
one_off("Marvo, Deep Operative", "8a648ca62f8c", OnHappening(steps(DrawCards(1), _from_hand), Happening(WIN_A_CLASH)))


_ALTERED: Final = Mark("left with other than its base power", int)


class _NotesAlteredPower(DepartureWatcher, frozen=True):
    """208.4b: a base power is no part of what the log keeps as last known."""

    filter: Filter

    def notice(self, ctx: Context, permanent: GameObject) -> None:
        game = ctx.game
        if (
            self.filter.matches(ctx, permanent)
            and game.traits(permanent).power != with_base_stats(game, permanent).power
        ):
            _ALTERED.note(game, permanent.id, 1)

    def describe(self, words: Words) -> str:
        return "That goes by how it last was on the battlefield."


class _WasAltered(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return any(map(_ALTERED.is_on, ctx.known(IT_BEFORE)))

    def describe(self, words: Words) -> str:
        return "its power was not its base power"


_GHOULS: Final = (Subtype("Zombie") | Subtype("Mutant")) & YOURS
one_off(
    "Jason Bright, Glowing Prophet",
    "d4ff27452882",
    when(Dies(_GHOULS), DrawCards(1), only_if=_WasAltered()),
    _NotesAlteredPower(CREATURE & _GHOULS),
)
