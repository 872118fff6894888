"""The legends that lead the Commander starter decks, beside Taigam."""

from server.cards.keywords.evergreen import DEATHTOUCH, TRAMPLE
from server.cards.notation.building import card, when
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.objects.filters import CREATURE, LAND, OTHER, YOURS
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import IT, OPPONENTS
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.zone_changes import Dies, Enters

CARDS = (
    card(
        "Elas il-Kor, Sadistic Pilgrim",
        "{W}{B}",
        "Legendary Creature — Phyrexian Kor Cleric",
        "2/2",
        DEATHTOUCH,
        when(Enters(OTHER & CREATURE & YOURS), GainsLife(1)),
        when(Dies(OTHER & CREATURE & YOURS), LosesLife(1, OPPONENTS)),
    ),
    card(
        "Stonebrow, Krosan Hero",
        "{3}{R}{G}",
        "Legendary Creature — Centaur Warrior",
        "4/4",
        TRAMPLE,
        when(Attacks(CREATURE & YOURS & WithKeyword("trample")), until_end_of_turn(IT, Boost(2, 2))),
    ),
    card(
        "Tatyova, Benthic Druid",
        "{3}{G}{U}",
        "Legendary Creature — Merfolk Druid",
        "3/3",
        when(Enters(LAND & YOURS), GainsLife(1), DrawCards()),
    ),
)
