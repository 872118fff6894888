"""702.103: bestow. The Aura spell is a second face of the card, and the permanent is always the first."""

from typing import ClassVar

from msgspec.structs import replace

from events.values import Bound
from server.cards.keywords.attachments import enchant
from server.cards.keywords.priced import priced
from server.cards.notation.building import static
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import grant
from server.rules.actions.spell_keywords import BESTOW, is_bestowed
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.card import Face
from server.rules.core.model.casting_terms import Arrival
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.subtypes import CREATURE_TYPES


class IsBestowed(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        # 701.3d: it is unattached once its host is gone, though the log says so only with the state-based actions.
        return is_bestowed(ctx.source) and ctx.source.attached_to in ctx.game.state.objects

    def describe(self, words: Words) -> str:
        return "it is bestowed"


def _aura_types(types: tuple[str, ...], subtypes: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    kept = (each for each in subtypes if each not in CREATURE_TYPES)
    return tuple(each for each in types if each != "Creature"), (*kept, "Aura")


class _IsAnAura(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.types, traits.subtypes = _aura_types(traits.types, traits.subtypes)

    def predicate(self, words: Words, plural: bool) -> str:
        return "is an Aura and no creature"


class _EntersAsItself(Arrival, frozen=True):
    def amend(self, ctx: Context, move: Move) -> None:
        move.face = 0

    def describe(self, words: Words) -> str:
        return ""


def bestow(price: Cost) -> Keyword:
    aura = static(SELF, _IsAnAura(), grant(enchant(CREATURE)), as_long_as=IsBestowed())
    return priced(BESTOW, price, PayInstead(price, BESTOW, face=1), _EntersAsItself(BESTOW), aura)


def bestowed(face: Face) -> Face:
    types, subtypes = _aura_types(face.traits.types, face.traits.subtypes)
    traits = replace(face.traits, types=types, subtypes=subtypes, power=None, toughness=None)
    return Face(traits, (enchant(CREATURE), *face.abilities))
