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
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import YouControl
from server.cards.notation.words.english import listed
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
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

_mimicry = (
    If(YouControl(CREATURE & WithKeyword(each.name)), until_end_of_turn(SELF, grant(each))) for each in COMBAT_KEYWORDS
)
_mimicked = listed([each.name for each in COMBAT_KEYWORDS], "and")
one_off(
    "Majestic Myriarch",
    "393d76f86627",
    when(
        BeginningOf("begin_combat", EACH_PLAYER),
        told(f"until end of turn, ~ gains each of {_mimicked} that a creature you control has", *_mimicry),
    ),
)
