"""Removal whose strength or reach goes by what was paid, or by what its caster has."""

from server.cards.notation.building import choose_one, spell
from server.cards.notation.effects.choices.numbers import THE_NUMBER, PickNumber
from server.cards.notation.effects.choices.sought import WithAnAdventure
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DiscardThese
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, exile
from server.cards.notation.effects.piles import Reveal
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, INSTANT, LAND, SORCERY, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import YOU
from server.cards.notation.objects.targets import target, target_player
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count, Plus, X, times
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import MOST_LISTED

_creature = target(CREATURE)
_deserts = times(-1, Count(Each(Subtype("Desert") & YOURS)))
one_off(
    "Desert's Due",
    "0e5f943d018d",
    spell(until_end_of_turn(_creature, Boost(-2, -2)), until_end_of_turn(_creature, Boost(_deserts, _deserts))),
)
one_off(
    "Cinderclasm",
    "bb7d68bfc259",
    spell(If(Paid("kicker"), DealDamage(2, Each(CREATURE)), DealDamage(1, Each(CREATURE)))),
)

_fuel = Count(Each(CARD & (INSTANT | SORCERY | WithAnAdventure()), "graveyard", YOU))
one_off(
    "Frantic Firebolt",
    "3bcc8ec3081d",
    spell(
        told(
            "~ deals damage to target creature equal to 2 plus the number of instants, sorceries and cards"
            " with an Adventure in your graveyard",
            DealDamage(Plus(2, _fuel), _creature),
        )
    ),
)

_less = times(-1, X)
one_off(
    "Erebos's Intervention",
    "2be82a25ad22",
    spell(
        choose_one(
            steps(until_end_of_turn(_creature, Boost(_less, _less)), GainsLife(X)),
            exile(target(Each(CARD, "graveyard"), count=times(2, X), up_to=True)),
        )
    ),
)

_player = target_player()
_nonland, _sized = ~LAND & CARD, Measuring("mana value", Limit("==", THE_NUMBER))
one_off(
    "Void",
    "e399e407bb0d",
    spell(
        told("choose a number", PickNumber(0, MOST_LISTED)),
        Destroy(Each((ARTIFACT | CREATURE) & _sized)),
        Reveal(Each(CARD, "hand", _player)),
        DiscardThese(Each(_nonland & _sized, "hand", _player), _player),
    ),
)
