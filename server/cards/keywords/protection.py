"""702.16: protection."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bound, Option
from server.cards.notation.building import static
from server.cards.notation.effects.linked_choices import CARD_TYPES, chosen_color
from server.cards.notation.objects.filters import Color, Type
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.object_rules import HexproofFrom
from server.cards.notation.words.english import COLOR_NAMES, agreeing
from server.rules.actions.damage import prevent
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Keyword, Protection
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Intent, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play
from server.rules.effects.linked_choices import chosen


class _ProtectionFrom(Protection, frozen=True):
    watches: ClassVar[type] = Damage
    keyword: ClassVar[str | None] = "protection"
    quality: Filter

    def covers(self, ctx: Context, source: GameObject) -> bool:
        return self.quality.matches(ctx, source)

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.target == ctx.source.id and self.covers(ctx, proposal.source)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, proposal.amount)

    def describe(self, words: Words) -> str:
        return f"Protection from {self.quality.describe(words)}"


class ColoredSpell(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == "stack" and bool(ctx.game.traits(each).colors)

    def describe(self, words: Words) -> str:
        return "colored spell"


class _Everything(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "everything"


EVERYTHING: Final = _Everything()


def _qualities(qualities: tuple[Filter, ...]) -> str:
    words = Words("")
    named = (
        each.phrase(words, plural=True)
        if each.role == "noun" and not isinstance(each, _Everything)
        else each.describe(words)
        for each in qualities
    )
    return " and from ".join(named).replace("noncolorless", "each color").removeprefix("with ")


def protection(*qualities: Filter) -> Keyword:
    """702.16g."""
    return Keyword("protection", tuple(map(_ProtectionFrom, qualities)), f"from {_qualities(qualities)}")


def protection_from(color: str) -> Keyword:
    return protection(Color(color))


def hexproof_from(*qualities: Filter) -> Keyword:
    """702.11d."""
    return Keyword(
        "hexproof from", tuple(static(SELF, HexproofFrom(True, each)) for each in qualities), _qualities(qualities)
    )


def qualities_of(keyword: Keyword) -> tuple[Filter, ...]:
    """What a protection or a "hexproof from" is from."""
    nodes = [node for part in keyword.parts for node in part.walk()]
    shields = (node.quality for node in nodes if isinstance(node, _ProtectionFrom))
    return (*shields, *(node.sources for node in nodes if isinstance(node, HexproofFrom) and node.sources))


class ProtectionFromTheChosenType(Modification, frozen=True):
    """702.16a: from a card type."""

    sight: ClassVar[Sight] = Sight.STATE
    layer: ClassVar[Layer] = Layer.ABILITY
    by_type: tuple[Keyword, ...] = tuple(protection(Type(each.title())) for each in CARD_TYPES)

    def measure(self, ctx: Context) -> Bound:
        return chosen(ctx, "card type") or ""

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if measured:
            traits.set_abilities((*traits.abilities, self.by_type[CARD_TYPES.index(str(measured))]))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} protection from the chosen card type"


class _ProtectionByColor(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    by_color: tuple[Keyword, ...] = tuple(protection_from(color) for color in COLORS)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if measured:
            traits.set_abilities((*traits.abilities, self.by_color[COLORS.index(str(measured))]))

    def change(self, words: Words, plural: bool) -> str:
        return f"{agreeing('gain', plural)} {self.predicate(words, plural).partition(' ')[2]}"


class ProtectionFromTheChosenColor(_ProtectionByColor, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def measure(self, ctx: Context) -> Bound:
        return chosen_color(ctx)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} protection from the chosen color"


class ProtectionFromAColor(_ProtectionByColor, frozen=True):
    """The color is chosen as the effect begins. `or_else` is another protection that may be chosen."""

    or_else: Keyword | None = None

    def lock(self, ctx: Context) -> Play[Bound]:
        ask: Ask[str] = Ask(ctx.game, ctx.controller, "color", ctx.source, "protection")
        for color, name in self._names.items():
            ask.add(Option(name, "color", value=name), color)
        color = yield from ask.one()
        ctx.game.emit(ev.ChoiceMade(ask.seat, "color", self._names[color], ctx.game.cause))
        return color

    @property
    def _names(self) -> dict[str, str]:
        return COLOR_NAMES | ({"else": self.or_else.detail.removeprefix("from ")} if self.or_else else {})

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if self.or_else and measured == "else":
            traits.set_abilities((*traits.abilities, self.or_else))
        else:
            super().modify(traits, measured)

    def predicate(self, words: Words, plural: bool) -> str:
        other = f"{self.or_else.detail} or " if self.or_else else ""
        return f"{agreeing('have', plural)} protection {other}from a color of your choice"


class SparingAuras(Modification, frozen=True):
    """702.16n: the protection that is `given` removes no Aura, or with `only_this` not the one that gives it."""

    sight: ClassVar[Sight] = Sight.STATE
    layer: ClassVar[Layer] = Layer.ABILITY
    given: Modification
    only_this: bool

    def measure(self, ctx: Context) -> Bound:
        return (ctx.source.id, *map(COLORS.index, str(self.given.measure(ctx) or "")))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, tuple)
        had = len(traits.protections)
        self.given.modify(traits, "".join(COLORS[each] for each in measured[1:]))
        traits.spared += tuple((each, measured[0] if self.only_this else None) for each in traits.protections[had:])

    @property
    def intent(self) -> Intent:
        return "help"

    def predicate(self, words: Words, plural: bool) -> str:
        spared = "this Aura" if self.only_this else "Auras"
        return f"{self.given.predicate(words, plural)}, which leaves {spared} attached"
