"""Permanents that fetch a card from a library or a sideboard."""

from typing import Final

from server.cards.notation.building import activated, when
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.choices.wishes import Wish
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import BASIC_LAND, CARD, CREATURE, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.origins import CastBy
from server.cards.notation.objects.qualities import Among, Measuring, Named, NamedLike, OwnedBy
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    EQUIPPED_CREATURE,
    IT,
    SACRIFICED,
    SELF,
    YOU,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import ManaValueOf, Plus
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.model.costs import Cost

_found, _gone = Remembered("sought"), Remembered("gone")
one_off("Legion Angel", "5e96d5c35094", when(Enters(), May(Wish(CARD & Named("Legion Angel")))))

_heir = (
    CREATURE
    & CARD
    & Shares("creature type", SACRIFICED)
    & Measuring("mana value", Limit("==", Plus(1, ManaValueOf(SACRIFICED))))
)
one_off(
    "Pyre of Heroes",
    "8dd6cad682ca",
    activated(
        Cost("{2}", tap=True, parts=(SacrificeCost(CREATURE),)),
        Keeping(Find(_heir), _found.name),
        Put(_found, "battlefield", under=YOU),
        Shuffle(),
        as_sorcery=True,
    ),
)

_AURA: Final = Subtype("Aura")
_new_aura = _AURA & CARD & Measuring("mana value", Limit("<=", ManaValueOf(IT))) & ~NamedLike(Each(_AURA & YOURS))
one_off(
    "Light-Paws, Emperor's Voice",
    "2be3c621ae72",
    when(
        Enters(_AURA & YOURS),
        May(steps(Keeping(Find(_new_aura), _found.name), Put(_found, "battlefield", under=YOU, host=SELF), Shuffle())),
        only_if=Matches(IT, CastBy(YOU)),
    ),
)
one_off(
    "Sword of Hearth and Home",
    "dc0597378277",
    when(
        DealsDamage(Among(EQUIPPED_CREATURE), combat=True, players=EACH_PLAYER),
        Keeping(exile(target(CREATURE & OwnedBy(YOU), up_to=True)), _gone.name),
        Keeping(Find(BASIC_LAND & CARD), _found.name),
        told(
            "put both cards onto the battlefield under your control",
            Put(Together((_gone, _found)), "battlefield", under=YOU),
        ),
        Shuffle(),
    ),
)
