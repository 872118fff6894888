"""Planeswalkers whose text speaks of their own name, which is also a planeswalker type."""

from server.cards.keywords.phasing import PhaseOut
from server.cards.notation.building import face, loyalty, when
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import GetEmblem
from server.cards.notation.objects.filters import CREATURE, OTHER, PERMANENT, PLANESWALKER, Color, Subtype
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import OPPONENTS, SELF, THE_AFFECTED, YOU
from server.cards.notation.objects.relations import EnteredThisTurn
from server.cards.notation.objects.targets import any_target, target
from server.cards.notation.replacements.losing_and_winning import CannotLose, CannotWin
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Matches, YouControl
from server.cards.one_offs.index import one_off
from server.rules.core.model.abilities import AsLongAs, Continuous
from server.rules.core.model.card import Card

one_off("Ajani Vengeant", "13531d351bad", loyalty(-2, DealDamage(3, any_target()), GainsLife(3)))
one_off(
    "Kaito Shizuki", "7e9ea058b34e", when(BeginningOf("end"), PhaseOut(SELF), only_if=Matches(SELF, EnteredThisTurn()))
)

_a_gideon = YouControl(Subtype("Gideon") & PLANESWALKER)
_safe = face(
    "Gideon of the Trials emblem",
    "",
    "Emblem",
    AsLongAs(CannotLose(YOU), _a_gideon, "command"),
    AsLongAs(CannotWin(OPPONENTS), _a_gideon, "command"),
)
one_off("Gideon of the Trials", "0c9471c72635", loyalty(0, GetEmblem(Card(_safe.traits.name, (_safe,), "emblem"))))

_thrall = target(CREATURE)
one_off(
    "Sorin, Ravenous Neonate",
    "05756ae793fb",
    loyalty(
        -6,
        GainControl(_thrall, Continuous(THE_AFFECTED, (UnderYourControl(),)), "", YOU),
        modify(_thrall, AddTypes((), ("Vampire",)), until=""),
        If(YouControl(OTHER & Color("W") & PERMANENT & Besides(_thrall)), AddCounters(_thrall, "lifelink")),
    ),
)
