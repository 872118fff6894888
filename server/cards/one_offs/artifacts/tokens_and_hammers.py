"""Artifacts that make other tokens than were asked for, or that only some can wield."""

from typing import Final

from server.cards.keywords.predefined_tokens import CLUE, FOOD, TREASURE
from server.cards.notation.building import activated
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, YOURS, Color, Subtype, Supertype
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.tokens import OtherTokens, WouldCreate
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.one_offs.index import one_off
from server.rules.core.model.abilities import Keyword

_WORTHY: Final = Supertype("Legendary") & ~Subtype("Villain") & (Color("R") | Color("W")) & CREATURE & YOURS

one_off(
    "Mjölnir, Hammer of Thor",
    "fa15b568faaa",
    Keyword("equip", (activated("{1}", AttachTo(target(_WORTHY)), as_sorcery=True),), "worthy {1}"),
)
one_off(
    "Academy Manufactor",
    "3dd847fa2447",
    OtherTokens(
        WouldCreate(YOU, (Subtype("Clue") | Subtype("Food") | Subtype("Treasure")) & TOKEN),
        0,
        tuple(CreateTokens(each, THAT_MUCH) for each in (CLUE, FOOD, TREASURE)),
    ),
)
