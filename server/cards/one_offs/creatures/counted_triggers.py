"""Creatures whose triggers count or measure something that no other card does."""

from server.cards.keywords.explore import Explore
from server.cards.notation.building import emblem, static, token, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.choices.together import EveryKind
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Destroy, Put, exile
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens, GetEmblem
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, OTHER, SPELL, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import WithSymbol
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, SELF, THAT_SPELL, YOU, Host
from server.cards.notation.objects.relations import AttachedToSome
from server.cards.notation.objects.targets import Targeting, target_opponent
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetOneStat
from server.cards.notation.triggers.players import Casts, ChangesLife
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves
from server.cards.notation.values.amounts import HandSize, PowerOf
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.tallies import ManaSymbols
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.faces.transforming import AsItTransforms
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words

one_off(
    "Namor the Sub-Mariner",
    "89d64e84d882",
    when(
        Casts(~CREATURE & SPELL & WithSymbol("U")),
        CreateTokens(token("U", "Creature — Merfolk", "1/1"), ManaSymbols("U", THAT_SPELL)),
    ),
)

_at_twenty = If(Compares(PowerOf(SELF), Limit("==", 20)), Destroy(Each(OTHER & CREATURE)))
one_off("Amalia Benavides Aguirre", "01a6fd649bc7", when(ChangesLife(YOU, "gain"), Explore(SELF), _at_twenty))


_insect = CreateTokens(token("G", "Creature — Insect", "1/1"))
_twin = MayPay(cost("{1}{G}"), CreateCopy(Host("that creature")), _insect)
one_off(
    "Springheart Nantuko",
    "e88517e4848e",
    when(
        Enters(LAND & YOURS),
        told(
            "create a 1/1 green Insect creature token, or, if ~ is on a creature of yours and you pay {1}{G}, "
            "a token copy of that creature",
            If(Matches(SELF, AttachedToSome(CREATURE & YOURS)), _twin, _insect),
        ),
    ),
)

_embiggened = until_end_of_turn(SELF, grant(static(SELF, SetOneStat("power", HandSize(YOU)))))
one_off(
    "Ms. Marvel, Kamala Khan",
    "791665cb8485",
    when(Casts(SPELL & Targeting(CREATURE & YOURS)), DrawCards(), _embiggened),
)

_basics = EveryKind(tuple(map(Subtype, BASIC_LAND_MANA)))
_lands = Picked("lands", Each(LAND), len(BASIC_LAND_MANA), True, jointly=_basics)
_sunder = told("choose one land for each basic land type, and destroy them", Picking(_lands, Destroy(_lands)))
one_off("Sundering Titan", "1a8d04a17545", when(Enters(), _sunder), when(Leaves(), _sunder))

_drain = Triggered(steps(LosesLife(1, target_opponent()), GainsLife(1)), Dies(CREATURE), zone="command")
one_off(
    "Sephiroth, One-Winged Angel",
    "eb77b16027c6",
    AsItTransforms(GetEmblem(emblem("Sephiroth, One-Winged Angel emblem", _drain))),
)


class _LedTwoOthers(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        attackers = [each.attacker for each in ctx.game.state.memory.this_turn.combat_attacks]
        return ctx.source.id in attackers and len(attackers) >= 3

    def describe(self, words: Words) -> str:
        return f"{words.itself} attacked with two or more other creatures in this combat"


one_off(
    "Kytheon, Hero of Akros",
    "67929417e69a",
    when(
        BeginningOf("end_combat", EACH_PLAYER),
        exile(SELF),
        Put(MOVED, "battlefield", transformed=True),
        only_if=_LedTwoOthers(),
    ),
)
