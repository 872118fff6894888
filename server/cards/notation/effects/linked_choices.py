"""607.2d: choosing a color or a type, and what fits the choice."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.words.english import COLOR_NAMES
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
from server.rules.effects.replacement import AsThisEnters

COLOR_LETTERS: Final = {name: letter for letter, name in COLOR_NAMES.items()}
_WORDS: Final[dict[Choice, tuple[str, ...]]] = {
    "color": tuple(COLOR_LETTERS),
    "creature type": tuple(sorted(CREATURE_TYPES)),
    "basic land type": tuple(BASIC_LAND_MANA),
}


def choose_word(ctx: Context, kind: Choice, besides: str | None = None, *, entering: bool = False) -> Play[str]:
    game, action = ctx.game, "color" if kind == "color" else "choose"
    ask: Ask[str] = Ask(game, ctx.controller, action, ctx.source, "" if kind == "color" else f"choose a {kind}")
    # A permanent that would have entered with the choice has no controller to enter under.
    ask.outlives = lambda: not entering
    words = [each for each in _WORDS[kind] if each != besides]
    for word in words:
        ask.add(Option(word, action, value=word, text="" if kind == "color" else word), word)
    own = [each for permanent in game.permanents(ctx.controller) for each in permanent.traits.subtypes]
    word = yield from ask.one(max(words, key=own.count))
    if not game.has_left(ask.seat):
        game.emit(ev.ChoiceMade(ask.seat, kind, word, game.cause))
    return word


def chosen_color(ctx: Context) -> str:
    """Its letter, or nothing if none was chosen."""
    return COLOR_LETTERS.get(chosen(ctx, "color") or "", "")


class Choose(Effect, frozen=True):
    kind: Choice
    besides: str | None = None

    def run(self, ctx: Context) -> Play[None]:
        word = ctx.values[CHOSEN[self.kind].name] = yield from choose_word(ctx, self.kind, self.besides)
        # 607.2d: its other abilities may ask too.
        if ctx.source.zone == "battlefield" and ctx.game.exists(ctx.source):
            CHOSEN[self.kind].set(ctx.game, ctx.source.id, word)

    def describe(self, words: Words) -> str:
        return f"choose a {self.kind}" + (f" other than {self.besides}" if self.besides else "")


class ChooseAsItEnters(AsThisEnters, frozen=True):
    """614.12a."""

    choice: Choose

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        kind = self.choice.kind
        proposal.marks[CHOSEN[kind].name] = yield from choose_word(ctx, kind, self.choice.besides, entering=True)

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} enters, {self.choice.describe(words)}")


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
        return (chosen(ctx, "creature type") or chosen(ctx, "basic land type")) in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return "of the chosen type"
