"""701.42: the halves of meld pairs that do the melding, with what they become."""

from msgspec.structs import replace

from server.cards.keywords.evergreen import FIRST_STRIKE, FLYING, HASTE, LIFELINK, MENACE, TRAMPLE, VIGILANCE
from server.cards.notation.building import activated, face, token, when
from server.cards.notation.effects.faces.turning import Meld
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OTHER, SPELL, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring, Named, OwnedBy
from server.cards.notation.objects.references import OPPONENTS, SELF, YOU
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.prohibitions import CantCast
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Both, Compares, Matches
from server.cards.one_offs.index import one_off
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Trigger


def _melds(pair: tuple[str, str], result: Face, mana_value: int) -> Meld:
    """202.3c: the mana value is that of both fronts."""
    partner = Each(CREATURE & Named(pair[1]) & YOURS & OwnedBy(YOU))
    return Meld(partner, pair, Card(result.traits.name, (replace(result, mana_value=mana_value),)))


def _at(trigger: Trigger, meld: Meld) -> Triggered:
    has_both = Both(Matches(SELF, YOURS & OwnedBy(YOU)), Compares(Count(meld.partner), Limit(">=", 1)))
    return when(trigger, meld, only_if=has_both)


_HORRORS = CreateTokens(token("", "Creature — Eldrazi Horror", "3/2"), 2, tapped=True, attacking=True)
_TOWNSHIP = face(
    "Hanweir, the Writhing Township",
    "",
    "Legendary Creature — Eldrazi Ooze",
    "7/4",
    TRAMPLE,
    HASTE,
    when(Attacks(), _HORRORS),
)
one_off(
    "Hanweir Battlements",
    "fdefd86fceae",
    activated(Cost("{3}{R}{R}", tap=True), _melds(("Hanweir Battlements", "Hanweir Garrison"), _TOWNSHIP, 3)),
)

_SWARM = until_end_of_turn(Each(OTHER & CREATURE & YOURS), Boost(1, 0), grant(MENACE))
_HOST = face("Chittering Host", "", "Creature — Eldrazi Horror", "5/6", HASTE, MENACE, when(Enters(), _SWARM))
one_off(
    "Graf Rats",
    "4a71aa09766d",
    _at(BeginningOf("begin_combat"), _melds(("Graf Rats", "Midnight Scavengers"), _HOST, 7)),
)

_BRISELA = face(
    "Brisela, Voice of Nightmares",
    "",
    "Legendary Creature — Eldrazi Angel",
    "9/10",
    FLYING,
    FIRST_STRIKE,
    VIGILANCE,
    LIFELINK,
    CantCast(OPPONENTS, SPELL & Measuring("mana value", Limit("<=", 3))),
)
one_off(
    "Gisela, the Broken Blade",
    "3c742cf87efb",
    _at(BeginningOf("end"), _melds(("Gisela, the Broken Blade", "Bruna, the Fading Light"), _BRISELA, 11)),
)
