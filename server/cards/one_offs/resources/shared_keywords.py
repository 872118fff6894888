"""613.1f: creatures that have the keywords of other creatures."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.values import Bound
from server.cards.keywords.evergreen import (
    DEATHTOUCH,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    REACH,
    TRAMPLE,
    VIGILANCE,
)
from server.cards.notation.building import static, when
from server.cards.notation.costs.mana_costs import Delved
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.objects.filters import CARD, CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.words.english import agreeing, listed
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.effects.replacement import AsThisEnters

COMBAT_KEYWORDS: Final = (
    FLYING,
    FIRST_STRIKE,
    DOUBLE_STRIKE,
    DEATHTOUCH,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    REACH,
    TRAMPLE,
    VIGILANCE,
)


class _SharesKeywords(Borrowing, frozen=True):
    """It has each variant that it finds, such as "hexproof from white" or forestwalk."""

    names: tuple[str, ...]

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        raise NotImplementedError

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        found = {
            e.label: e for traits in self.holders(ctx, measured) for e in traits.abilities if isinstance(e, Keyword)
        }
        return tuple(each for each in found.values() if self._family(each.name) in self.names)

    @staticmethod
    def _family(name: str) -> str:
        return "landwalk" if name.endswith("walk") else name.removesuffix(" from")


class _KeywordsOfTheDead(_SharesKeywords, frozen=True):
    def measure(self, ctx: Context) -> Bound:
        return tuple(Each(CREATURE & CARD, "graveyard").select(ctx))

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        return map(
            ctx.game.traits, filter(None, map(ctx.game.state.find, measured if isinstance(measured, tuple) else ()))
        )

    def predicate(self, words: Words, plural: bool) -> str:
        return f"has each of {listed(self.names, 'and')} that a creature card in a graveyard has"


_WANDERING: Final = (
    *("flying", "fear", "first strike", "double strike", "deathtouch", "haste", "landwalk"),
    *("lifelink", "protection", "reach", "trample", "shroud", "vigilance"),
)
one_off("Cairn Wanderer", "32dcdae79b99", static(SELF, _KeywordsOfTheDead(_WANDERING)))

_FLAYED: Final = Mark("delved creatures", str)


class _NotesWhatItDelved(AsThisEnters, frozen=True):
    """The cards may later leave exile."""

    delved: Selector = Delved()

    def amend(self, ctx: Context, proposal: Move) -> None:
        if cards := [card.definition for card in ctx.known(self.delved) if CREATURE.matches(ctx, card)]:
            proposal.marks[_FLAYED.name] = " | ".join(cards)

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} enters, note the creature cards that were exiled to delve for it")


class _KeywordsOfTheDelved(_SharesKeywords, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def measure(self, ctx: Context) -> Bound:
        return _FLAYED.get(ctx.source) or ""

    def holders(self, ctx: Context, measured: Bound) -> Iterable[Characteristics]:
        return (ctx.game.definition(each).faces[0].characteristics for each in str(measured).split(" | ") if each)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"has each of {listed(self.names, 'and')} that one of those cards has"


one_off(
    "Soulflayer",
    "c7b64443ce0a",
    _NotesWhatItDelved(),
    static(SELF, _KeywordsOfTheDelved(tuple(e.name for e in COMBAT_KEYWORDS if e is not MENACE))),
)


class _GainsWhatYoursHave(Borrowing, frozen=True):
    """It measures the names of the keywords, and the key of each that is a kind of hexproof (702.11e)."""

    keywords: tuple[Keyword, ...]

    def measure(self, ctx: Context) -> Bound:
        game, names = ctx.game, {each.name for each in self.keywords} | {"hexproof from"}
        held = (e for one in ctx.objects(Each(CREATURE & YOURS)) for e in game.traits(one).abilities)
        shared = (e for e in held if isinstance(e, Keyword) and e.name in names)
        return "\n".join(dict.fromkeys(game.catalogue.key(e) if e.name == "hexproof from" else e.name for e in shared))

    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        by_name = {each.name: each for each in self.keywords}
        found = (by_name.get(each) or ctx.game.catalogue.ability(each) for each in str(measured).splitlines())
        return tuple(each for each in found if each is not None)

    def predicate(self, words: Words, plural: bool) -> str:
        names = listed([each.name for each in self.keywords], "and")
        return f"{agreeing('gain', plural)} each of {names} that a creature you control has"


_EACH_COMBAT: Final = BeginningOf("begin_combat", EACH_PLAYER)
one_off(
    "Majestic Myriarch",
    "393d76f86627",
    when(_EACH_COMBAT, until_end_of_turn(SELF, _GainsWhatYoursHave(COMBAT_KEYWORDS))),
)
_drilled = _GainsWhatYoursHave((*COMBAT_KEYWORDS, Keyword("skulk")))
one_off(
    "Odric, Lunarch Marshal", "4f0ee144713a", when(_EACH_COMBAT, until_end_of_turn(Each(CREATURE & YOURS), _drilled))
)
