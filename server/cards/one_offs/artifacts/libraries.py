"""Artifacts that go through a library from the top, or tap a player down."""

from server.cards.notation.building import activated, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, ControlledBy, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, FOUND, SELF, THE_PLAYER, YOU, Remembered
from server.cards.notation.objects.targets import any_target
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import Count, CountersOn, times
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off

_seen, _victim = Remembered("seen", "the revealed cards"), any_target()
_nonlands = Count(ThisWay(~LAND & CARD, these=_seen, verb="revealed"))
one_off(
    "Goblin Charbelcher",
    "839ef587b095",
    activated(
        cost("{3}", TAP),
        Keeping(DigUntil(YOU, "reveal", LAND & CARD), _seen.name),
        If(
            Matches(FOUND, Subtype("Mountain")),
            DealDamage(times(2, _nonlands), _victim),
            DealDamage(_nonlands, _victim),
        ),
        PutInLibrary(_seen, (BOTTOM,), YOU, "in any order"),
    ),
)

_untapped = Each(Is("untapped") & (ARTIFACT | CREATURE | LAND) & ControlledBy(THE_PLAYER))
_tangled = Picked("tangled", _untapped, CountersOn(SELF, "fade"), who=THE_PLAYER)
one_off(
    "Tangle Wire",
    "52c73b6491e3",
    when(BeginningOf("upkeep", EACH_PLAYER, of_a_player=True), Picking(_tangled, Tap(_tangled), "tap")),
)
