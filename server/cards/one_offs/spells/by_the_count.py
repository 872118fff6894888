"""Spells whose size goes by X, by a creature's power, or by how many copies are in graveyards."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.keywords.changeling import CHANGELING
from server.cards.keywords.evergreen import DEATHTOUCH, FIRST_STRIKE, FLYING, TRAMPLE, VIGILANCE
from server.cards.notation.building import spell, token
from server.cards.notation.costs.card_costs import DiscardAtRandom
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import Measured, cost
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Picked, Picking
from server.cards.notation.effects.changing.doubling import Doubling
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.faces.token_copies import Populate
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.moves import exile, to_hand
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Named, OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, SELF, THE_AFFECTED, YOU, Remembered
from server.cards.notation.objects.targets import any_target, target
from server.cards.notation.replacements.wounding import DealUnpreventably
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count, HowMany, Plus, PowerOf, X
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Condition, Number
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.resolving import UNCOUNTERABLE


class _XIsAtLeast(Condition, frozen=True):
    """It reads the spell itself, so that a static ability can ask too."""

    sight: ClassVar[Sight] = Sight.STATE
    least: int

    def holds(self, ctx: Context) -> bool:
        return ((ctx.source.choices or NO_CHOICES).x or 0) >= self.least

    def describe(self, words: Words) -> str:
        return f"X is {self.least} or more"


one_off(
    "Banefire",
    "70b92871050f c658a5047537",
    spell(DealUnpreventably(X, any_target(), only_if=_XIsAtLeast(5))),
    Continuous(SELF, (Restrict(UNCOUNTERABLE),), _XIsAtLeast(5), "stack"),
)

_bursts = Plus(1, Count(Each(CARD & Named("Aether Burst"), "graveyard")))
one_off("Aether Burst", "045e4b1551a3", spell(to_hand(target(CREATURE, count=_bursts, up_to=True))))

_discarded = Remembered("discarded", "those discarded")
_recalled = Picked("recalled", Each(CARD, "graveyard", YOU), HowMany(_discarded))
one_off(
    "Recall",
    "3f071dff089f",
    spell(
        Keeping(Discard(X), _discarded.name),
        told("return as many cards from your graveyard to your hand", Picking(_recalled, to_hand(_recalled), "return")),
        exile(SELF),
    ),
)

_slime = CARD & (Subtype("Ooze") | Named("Slime Against Humanity"))
_slimes = Plus(2, Plus(Count(Each(_slime & OwnedBy(YOU), "exile")), Count(Each(_slime, "graveyard", YOU))))
one_off(
    "Slime Against Humanity",
    "f2da6f18afff",
    spell(
        CreateTokens(token("G", "Creature — Ooze", "0/0", TRAMPLE)),
        told(
            "put two +1/+1 counters on it, and one more for each card of yours in exile or in your graveyard that is an"
            " Ooze or is named Slime Against Humanity",
            AddCounters(MOVED, "+1/+1", _slimes),
        ),
    ),
)

_leader = target(CREATURE)
one_off(
    "Legion Leadership",
    "333ef8798ad1",
    spell(
        Doubling(_leader, Continuous(THE_AFFECTED, (Boost(PowerOf(THE_AFFECTED), 0),)), "end_of_turn"),
        until_end_of_turn(_leader, grant(FIRST_STRIKE)),
    ),
)

one_off("Full Flowering", "0823bc66338d", spell(Repeat(X, Populate())))
one_off(
    "Finale of Glory",
    "8357fec47412",
    spell(
        CreateTokens(token("W", "Creature — Soldier", "2/2", VIGILANCE), X),
        If(_XIsAtLeast(10), CreateTokens(token("W", "Creature — Angel", "4/4", FLYING, VIGILANCE), X)),
    ),
)

_lands = DefinedX("lands", Count(Each(LAND & CARD, "graveyard", YOU)))
one_off(
    "Formless Genesis",
    "0699cb6f77c6",
    spell(
        Defining(
            CreateTokens(token("", "Creature — Shapeshifter", "0/0", CHANGELING, DEATHTOUCH), size=(_lands, _lands)),
            _lands,
        )
    ),
)


class _DiscardXAtRandom(Measured, frozen=True):
    count: Number = X

    def payable(self, ctx: Context) -> bool:
        return DiscardAtRandom(ctx.count(self.count)).payable(ctx)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        return DiscardAtRandom(ctx.count(self.count)).pay(ctx, picked)

    def describe(self, words: Words) -> str:
        return "discard X cards at random"


one_off(
    "Devastating Dreams",
    "3d6888b99017 08d78b3b56f2",
    AlsoPay(cost(_DiscardXAtRandom())),
    spell(Sacrifice(LAND, EACH_PLAYER, X), DealDamage(X, Each(CREATURE))),
)
