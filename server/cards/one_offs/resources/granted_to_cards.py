"""Keywords that cards in a hand or graveyard are given, and permissions that leave something behind."""

from collections.abc import Hashable
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bindings
from server.cards.keywords.miracle import miracle
from server.cards.keywords.unearth import unearth
from server.cards.notation.building import static, when
from server.cards.notation.casting.given_keywords import gain_keyword
from server.cards.notation.casting.terms import CastTerms, FlashedBack
from server.cards.notation.costs.ability_costs import ActivatedAs, ability_of
from server.cards.notation.costs.card_costs import ExileSelf
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import TapToOffset
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    INSTANT,
    LAND,
    SORCERY,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import (
    IT,
    SELF,
    YOU,
    Together,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.objects.undefined import UNDEFINED
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import PowerOf
from server.cards.one_offs.index import one_off
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Activated, AsLongAs, Keyword, Replacement, Scope, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.rule_changes import AbilityCosts, Adjustment, CostChange, Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger
from server.rules.effects.unlogged_triggers import RESOLVE, Happening, OnHappening
from server.rules.stack.casting_in_resolution import offer_cast


def _plain_cost(game: Game, card: GameObject) -> Cost:
    """107.3: nobody announces an X in it."""
    return Cost(game.traits(card).mana_cost.replace("{X}", ""))


class _HasAManaCost(Condition, frozen=True):
    """118.6."""

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.game.traits(ctx.source).mana_cost)

    def describe(self, words: Words) -> str:
        return "it has a mana cost"


class _CostsItsManaCost(CostChange, frozen=True):
    ability: Activated

    @property
    def scope(self) -> Scope:
        return "graveyard"

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (AbilityCosts,)

    @property
    def adjusts(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        is_it = spell.source == ctx.source.id and ability_of(ctx.game, spell) is self.ability
        # Several instances give one ability each, and each is paid for once.
        first = next(its for rule, its in ctx.game.standing(AbilityCosts) if rule is self and its.source is ctx.source)
        return Adjustment(more=_plain_cost(ctx.game, ctx.source)) if is_it and first is ctx else None

    def describe(self, words: Words) -> str:
        return "It costs this card's mana cost."


_scavenge = Activated(
    AddCounters(target(CREATURE), PLUS_ONE, PowerOf(SELF)),
    cost(ExileSelf("graveyard")),
    "graveyard",
    as_sorcery=True,
    only_if=_HasAManaCost(),
)
one_off(
    "Young Deathclaws",
    "2829140c96db",
    static(
        in_your_graveyard(CREATURE),
        grant(Keyword("scavenge", (_scavenge, _CostsItsManaCost(_scavenge)), "for the mana cost")),
    ),
)


class _BecomesCrewed(Happening, frozen=True):
    """702.122e: one of its crew abilities resolves."""

    def concerns(self, ctx: Context, seat: int, values: Bindings) -> bool:
        resolving = ctx.with_values(values).known(IT)
        return any(each.source == ctx.source.id and ActivatedAs("crew").matches(ctx, each) for each in resolving)

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} becomes crewed"


one_off(
    "Ghost Ark",
    "c24d51bd38e6",
    OnHappening(
        until_end_of_turn(in_your_graveyard(ARTIFACT & CREATURE), grant(unearth(cost("{3}")))), _BecomesCrewed(RESOLVE)
    ),
)


class _Harmonized(FlashedBack, frozen=True):
    keyword: ClassVar[str | None] = "harmonize"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.180a"


_in_harmony = CastTerms(
    cost(TapToOffset(CREATURE, 1, "power", up_to=True)), "harmonize", and_mana=True, riders=(_Harmonized(),)
)
one_off(
    "Songcrafter Mage",
    "f0243bf5eafd",
    when(Enters(), gain_keyword(target(in_your_graveyard(INSTANT | SORCERY)), _in_harmony)),
)


class _CastForItsOwnCost(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for card in ctx.objects(SELF):
            mana = ctx.game.traits(card).mana_cost
            if not mana or (yield from offer_cast(ctx, card.owner, [Permit(card, Cost(mana), "madness")])) is None:
                yield from move_all(ctx.game, [card], "graveyard", "put", "702.35a")

    def describe(self, words: Words) -> str:
        return "you may cast it for its mana cost. If you don't, put it into your graveyard"


class _DiscardedMad(Replacement, frozen=True):
    """It has no `keyword`, so that a card's own madness is another choice."""

    watches: ClassVar[type] = Move
    offer: Triggered

    @property
    def scope(self) -> Scope:
        return "hand"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return (
            proposal.subject is ctx.source
            and proposal.reason == "discard"
            and proposal.rule not in ("702.35a", UNDEFINED)
        )

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.35a"
        proposal.afterwards.append(lambda card: trigger(Context(ctx.game, card, card.owner), self.offer, {}))

    def describe(self, words: Words) -> str:
        return "Discard this card into exile, from where you may cast it for its mana cost."


_VAMPIRE: Final = Subtype("Vampire") & CREATURE & CARD
_madness = Keyword(
    "madness",
    (_DiscardedMad(when(Happening("discard this card into exile"), _CastForItsOwnCost())),),
    "for the mana cost",
)
_vampire_cards = Together(
    (*(Each(_VAMPIRE, zone, YOU) for zone in ("hand", "graveyard", "library")), Each(_VAMPIRE & OwnedBy(YOU), "exile"))
)
one_off("Falkenrath Gorger", "1d22ec2c6946", static(_vampire_cards, grant(_madness)))


# Molecule Man watches the draws itself, so that a land is asked about too and the asking tells nothing.
_free_miracle = miracle(cost("{0}"))
one_off(
    "Molecule Man",
    "2f6769e9441b",
    static(Each(~LAND & CARD, "hand", YOU), grant(_free_miracle)),
    AsLongAs(_free_miracle.parts[0], None),
)
