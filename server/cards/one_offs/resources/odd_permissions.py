"""Abilities that are borrowed once a turn, and a ban that a player can pay to ignore."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.values import Bound, Option
from server.cards.notation.building import static, when
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, WithCounters
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, SELF, YOU, Together
from server.cards.notation.statics.borrowed_abilities import HasAbilitiesOf
from server.cards.notation.statics.prohibitions import CantSearch
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.rule_changes import SpecialActions
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due


@lru_cache(maxsize=1024)
def _once_a_turn(ability: Activated | ManaAbility) -> Ability:
    limited, known = replace(ability, once_a_turn=True), vars(ability)
    vars(limited).update({name: known[name] for name in ("key", "holder") if name in known}, printed=ability)
    return limited


class _EachOnceATurn(HasAbilitiesOf, frozen=True):
    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        return tuple(
            _once_a_turn(e) for e in super().abilities(ctx, measured) if isinstance(e, Activated | ManaAbility)
        )

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{super().predicate(words, plural)}, each for one use a turn"


one_off(
    "Mairsil, the Pretender",
    "3b82fc0e302d",
    static(SELF, _EachOnceATurn(Each(CARD & OwnedBy(YOU) & WithCounters("cage"), "exile"))),
)

# By seat, the turn for which they paid.
_EXEMPT: Final = MarkFamily("player {} may search in turn", int, int)


def _has_paid(ctx: Context, seat: int) -> bool:
    return _EXEMPT[seat + 1].get(ctx.source) == ctx.game.state.turn


class _NoUnpaidSearch(CantSearch, frozen=True):
    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        return super().forbids(ctx, seat, action) and not _has_paid(ctx, seat)


class _PayToSearch(SpecialActions, frozen=True):
    """116.2d."""

    action: ClassVar[str] = "exemption"
    for_anyone: ClassVar[bool] = True

    def ways(self, ctx: Context) -> Iterable[tuple[Option, Callable[[], Play[object]]]]:
        source = ctx.source
        if not _has_paid(ctx, ctx.controller) and can_pay(ctx, Due(Cost("{2}"))):
            text = "Pay {2} to be able to search this turn"
            yield (
                Option(f"{self.action}:{source.id}", self.action, (source.id,), source.traits.name, text=text),
                partial(self.take, ctx),
            )

    def take(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        with cancellable(game):
            payment = yield from choose_payment(ctx, Due(Cost("{2}")))
        yield from pay(ctx, payment)
        game.emit(ev.SpecialActionTaken(seat, ctx.source.traits.name, self.action))
        if game.exists(ctx.source):
            _EXEMPT[seat + 1].note(game, ctx.source.id, game.state.turn)

    def describe(self, words: Words) -> str:
        return "A player may pay {2} to be free of that for the turn."


one_off("Leonin Arbiter", "450e867e5148", _NoUnpaidSearch(EACH_PLAYER), _PayToSearch())

_yours = Together((Each(CARD, "hand", YOU), Each(CARD, "graveyard", YOU)))
_caged = Picked("caged", Within((ARTIFACT | CREATURE) & CARD, "hand", these=_yours))
one_off(
    "Mairsil, the Pretender",
    "73c379f0ad17",
    when(
        Enters(),
        May(
            told(
                "exile an artifact or creature card from your hand or graveyard, and give it a cage counter",
                Picking(_caged, exile(_caged), "exile"),
                AddCounters(MOVED, "cage"),
            )
        ),
    ),
)
