"""Equipment that measures or provokes, and other artifacts that become Equipment."""

from typing import Final

from server.cards.keywords.attachments import equip
from server.cards.keywords.coins_and_dice import RESULT, RollDice
from server.cards.keywords.evergreen import MENACE
from server.cards.keywords.protection import ProtectionFromTheChosenColor
from server.cards.notation.building import static, when
from server.cards.notation.effects.counters import PLUS_ONE, DoubleCounters
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.faces.copies import SetName
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.linked_choices import Choose as ChooseWord
from server.cards.notation.effects.optional import MayHave
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.base_stats import WithBaseStats
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, YOURS, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EQUIPPED_CREATURE, IT, SELF, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.combat_rules import TowardsAttacker
from server.cards.notation.statics.modifications import LoseAllAbilities, grant
from server.cards.notation.statics.stats import Boost, StandingX
from server.cards.notation.statics.types_and_colors import AddSupertype, AddTypes, SetTypes
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import THAT_MUCH, Count, PowerOf
from server.cards.notation.values.conditions import Compares, Either
from server.cards.one_offs.index import one_off
from server.rules.actions.attaching import AsItAttaches

_BEARER: Final = Among(EQUIPPED_CREATURE)

one_off(
    "Grappling Hook",
    "318846bb1b5e",
    when(
        Attacks(_BEARER),
        MayHave(until_end_of_turn(target(CREATURE), TowardsAttacker(Remembered(IT.name, "that attacker"), True))),
    ),
)

_lucky = Either(Compares(RESULT, Limit(">", THAT_MUCH)), Compares(RESULT, Limit("==", 12)))
one_off(
    "Sword of Hours",
    "5bbfad4177f4",
    when(OncePer(DealsDamage(_BEARER, True), (IT.name,)), RollDice(12), If(_lucky, DoubleCounters(IT, PLUS_ONE))),
)

_small = Count(Each(CREATURE & YOURS & WithBaseStats(1, 1, either=True)))
one_off("Sword of the Squeak", "fb0156fb4962", static(EQUIPPED_CREATURE, Boost(_small, _small)))
one_off(
    "Drach'Nyen",
    "e13946cb0673",
    static(EQUIPPED_CREATURE, grant(MENACE), Boost(StandingX(PowerOf(ExiledWithThis())), 0)),
)

_everflame = modify(
    SELF,
    SetName("Everflame, Heroes' Legacy"),
    AddSupertype("Legendary"),
    SetTypes(("Artifact",)),
    AddTypes((), ("Equipment",)),
    LoseAllAbilities(),
    grant(equip("{3}"), static(EQUIPPED_CREATURE, Boost(3, 3))),
    until="",
)
one_off("The Irencrag", "271669588ba9", when(Enters(Supertype("Legendary") & CREATURE & YOURS), MayHave(_everflame)))

one_off(
    "Sanctuary Blade",
    "5960c79f1b94 ef7330f6c2a0",
    AsItAttaches(ChooseWord("color")),
    static(EQUIPPED_CREATURE, Boost(2, 0), ProtectionFromTheChosenColor()),
)
