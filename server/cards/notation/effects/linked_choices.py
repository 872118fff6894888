"""607.2d: choosing a color, a type or a card name, and what fits the choice."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.words.english import COLOR_NAMES, indefinite, listed
from server.rules.actions.library import by_name, look_at
from server.rules.actions.naming import choose_name
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Effect, Layer
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.subtypes import CREATURE_TYPES
from server.rules.effects.linked_choices import CHOSEN, Choice, chosen
from server.rules.effects.names import names_of
from server.rules.effects.replacement import AsThisEnters

COLOR_LETTERS: Final = {name: letter for letter, name in COLOR_NAMES.items()}
CARD_TYPES: Final = tuple("artifact battle creature enchantment instant kindred land planeswalker sorcery".split())
_WORDS: Final[dict[Choice, tuple[str, ...]]] = {
    "color": tuple(COLOR_LETTERS),
    "creature type": tuple(sorted(CREATURE_TYPES)),
    "basic land type": tuple(BASIC_LAND_MANA),
    "card type": CARD_TYPES,
}
# Real cards, with their type lines, so that a name of any kind has a default.
_STAND_INS: Final = {
    "Shock": "Instant",
    "Divination": "Sorcery",
    "Grizzly Bears": "Creature — Bear",
    "Ornithopter": "Artifact Creature — Thopter",
    "Rule of Law": "Enchantment",
    "Jace Beleren": "Legendary Planeswalker — Jace",
    "Evolving Wilds": "Land",
}


def choose_word(
    ctx: Context, kind: Choice, besides: str | None = None, *, entering: bool = False, among: Sequence[str] = ()
) -> Play[str]:
    game, action = ctx.game, "color" if kind == "color" else "choose"
    ask: Ask[str] = Ask(game, ctx.controller, action, ctx.source, "" if kind == "color" else f"choose a {kind}")
    # A permanent that would have entered with the choice has no controller to enter under.
    ask.outlives = lambda: not entering
    words = [each for each in among or _WORDS[kind] if each != besides]
    for word in words:
        ask.add(Option(word, action, value=word, text="" if kind == "color" else word), word)
    own = [each for permanent in game.permanents(ctx.controller) for each in permanent.traits.subtypes]
    word = yield from ask.one(max(words, key=[*own, "creature"].count))
    if not game.has_left(ask.seat):
        game.emit(ev.ChoiceMade(ask.seat, kind, word, game.cause))
    return word


def chosen_color(ctx: Context) -> str:
    """Its letter, or nothing if none was chosen."""
    return COLOR_LETTERS.get(chosen(ctx, "color") or "", "")


class Choose(Effect, frozen=True):
    kind: Choice
    besides: str | None = None
    among: tuple[str, ...] = ()

    def pick(self, ctx: Context, *, entering: bool = False) -> Play[str]:
        return choose_word(ctx, self.kind, self.besides, entering=entering, among=self.among)

    def possible(self, ctx: Context) -> bool:
        return True

    def run(self, ctx: Context) -> Play[None]:
        word = ctx.values[CHOSEN[self.kind].name] = yield from self.pick(ctx)
        # 607.2d: its other abilities may ask too.
        if ctx.source.zone == "battlefield" and ctx.game.exists(ctx.source):
            CHOSEN[self.kind].set(ctx.game, ctx.source.id, word)

    def describe(self, words: Words) -> str:
        if self.among:
            return f"choose {listed(self.among, 'or')}"
        return f"choose a {self.kind}" + (f" other than {self.besides}" if self.besides else "")


class ChooseName(Choose, frozen=True):
    """201.4a: of a card that has one of the types `among`, if any are given, and none of the type lines `barred`."""

    kind: Choice = "card name"
    barred: tuple[str, ...] = ()

    def fits(self, type_line: str) -> bool:
        has = set(type_line.split())
        wanted = not self.among or not has.isdisjoint(self.among)
        return wanted and not any(has.issuperset(each.split()) for each in self.barred)

    @property
    def stand_in(self) -> str:
        return next((name for name, type_line in _STAND_INS.items() if self.fits(type_line)), "")

    def pick(self, ctx: Context, *, entering: bool = False) -> Play[str]:
        return (yield from choose_name(self._wanted, ctx, self.fits, self.stand_in, outlives=not entering)) or ""

    @property
    def _wanted(self) -> str:
        denied = ", ".join(f"non{each}" for each in self.barred if " " not in each)
        others = "".join(f" other than that of a {each}" for each in self.barred if " " in each)
        return indefinite(" ".join(f"{denied} {listed(self.among, 'or')} card name{others}".lower().split()))

    def describe(self, words: Words) -> str:
        return f"choose {self._wanted}"


class ChooseAsItEnters(AsThisEnters, frozen=True):
    """614.12a. One that `peeks` first looks at an opponent's hand."""

    choice: Choose
    peeks: bool = False

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        if self.peeks:
            ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose whose hand to look at")
            ask.outlives = lambda: False
            for seat in ctx.players(OPPONENTS):
                ask.add_entity("choose", seat, seat)
            for seat in (yield from ask.pick(1, 1)):
                look_at(ctx.game, ctx.controller, by_name(ctx.game.hand(seat)))
        proposal.marks[CHOSEN[self.choice.kind].name] = yield from self.choice.pick(ctx, entering=True)

    def describe(self, words: Words) -> str:
        look = "look at an opponent's hand, then " * self.peeks
        return sentence(f"as {words.itself} enters, {look}{self.choice.describe(words)}")


class WithChosenName(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        name = chosen(ctx, "card name")
        return bool(name) and name in names_of(ctx.game, each)

    def describe(self, words: Words) -> str:
        return "with the chosen name"


class OfChosenColor(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return chosen_color(ctx) in tuple(ctx.game.traits(each).colors)

    def describe(self, words: Words) -> str:
        return "of the chosen color"


class OfChosenType(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        traits = ctx.game.traits(each)
        if card_type := chosen(ctx, "card type"):
            return card_type.title() in traits.types
        return (chosen(ctx, "creature type") or chosen(ctx, "basic land type")) in traits.subtypes

    def describe(self, words: Words) -> str:
        return "of the chosen type"
