"""Selectors that need no choice: the source, players, or what an earlier step bound."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import does, indefinite, listed, possessive
from server.rules.core.context import EACH, Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED


class _Known(Selector, frozen=True):
    @property
    def is_open(self) -> bool:
        return False


class Itself(_Known, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    is_source: ClassVar[bool] = True

    def select(self, ctx: Context) -> Sequence[int]:
        return (ctx.source.id,)

    def describe(self, words: Words) -> str:
        return words.itself

    def is_yours(self, words: Words) -> bool:
        return bool(words.zone)


class You(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def select(self, ctx: Context) -> Sequence[int]:
        return (ctx.controller,)

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "you"


class Players(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    opponents_only: bool = False

    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in ctx.game.apnap() if not (self.opponents_only and seat == ctx.controller)]

    @property
    def noun(self) -> str:
        return "opponent" if self.opponents_only else "player"

    def describe(self, words: Words) -> str:
        return f"each {self.noun}"


class _AnyPlayer(Players, frozen=True):
    def describe(self, words: Words) -> str:
        return "any player"


def even_if_gone(ctx: Context, who: Selector) -> Sequence[int]:
    """800.4i: what happened earlier in the turn still counts for a player who has since left the game."""
    if type(who) is not Players:
        return who.select(ctx)
    return [seat for seat in range(ctx.game.state.seats) if not (who.opponents_only and seat == ctx.controller)]


def any_one_of(who: Selector, words: Words) -> str:
    """Where one member of the group is enough: "an opponent"."""
    return indefinite(who.noun) if isinstance(who, Players) else who.describe(words)


class Remembered(_Known, frozen=True):
    """What a trigger, a cost or an earlier effect bound under `name`."""

    sight: ClassVar[Sight] = Sight.OBJECT
    name: str
    phrase: str = "it"

    def select(self, ctx: Context) -> Sequence[int]:
        return ctx.bound(self.name)

    def bind(self, ctx: Context, objects: Iterable[GameObject]) -> None:
        ctx.values[self.name] = tuple(each.id for each in objects)

    @property
    def plural(self) -> bool:
        return self.phrase == "them" or self.phrase.startswith("those")

    def describe(self, words: Words) -> str:
        return words.affected if self.name == AFFECTED and words.affected else self.phrase

    def is_yours(self, words: Words) -> bool:
        return words.yours.get(self.name, False)


class Host(_Known, frozen=True):
    """What the source is attached to."""

    sight: ClassVar[Sight] = Sight.OBJECT
    phrase: str

    def select(self, ctx: Context) -> Sequence[int]:
        return () if ctx.source.attached_to is None else (ctx.source.attached_to,)

    def describe(self, words: Words) -> str:
        return self.phrase


class ControllerOf(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        return [ctx.game.controller(each) for each in ctx.known(self.subject)]

    def describe(self, words: Words) -> str:
        return f"{possessive(self.subject, words)} controller"


class OwnerOf(Selector, frozen=True):
    subject: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        return [each.owner for each in ctx.known(self.subject)]

    def describe(self, words: Words) -> str:
        whose = possessive(self.subject, words)
        return "the owner of " + whose.removesuffix("'s") if " exiled with " in whose else f"{whose} owner"


class PlayerOrControllerOf(Selector, frozen=True):
    subject: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        return [*ctx.players(self.subject), *ControllerOf(self.subject).select(ctx)]

    def describe(self, words: Words) -> str:
        return "that player or that permanent's controller"


class WhoControl(Selector, frozen=True):
    among: Selector
    filter: Filter

    def select(self, ctx: Context) -> Sequence[int]:
        controlling = {each.controller for each in ctx.game.permanents() if self.filter.matches(ctx, each)}
        return [seat for seat in self.among.select(ctx) if seat in controlling]

    def describe(self, words: Words) -> str:
        return f"{self.among.describe(words)} who controls {indefinite(self.filter.phrase(words))}"


class Together(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    selectors: tuple[Selector, ...]

    def select(self, ctx: Context) -> Sequence[int]:
        return list(dict.fromkeys(each for selector in self.selectors for each in selector.select(ctx)))

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return listed([selector.describe(words) for selector in self.selectors], "and")

    def is_yours(self, words: Words) -> bool:
        return all(each.is_yours(words) for each in self.selectors)


SELF: Final = Itself()
YOU: Final = You()
EACH_PLAYER: Final = Players()
ANY_PLAYER: Final = _AnyPlayer()
OPPONENTS: Final = Players(opponents_only=True)
ENCHANTED_CREATURE: Final = Host("enchanted creature")
EQUIPPED_CREATURE: Final = Host("equipped creature")

# The subject of the event that triggered the ability.
IT: Final = Remembered("it")
THAT_SPELL: Final = Remembered("it", "that spell")
# The same as it was before it moved, and the player in that event.
IT_BEFORE: Final = Remembered("before")
THE_PLAYER: Final = Remembered("player", "that player")

# In an event between two objects, the one that is not its subject.
OTHER_ONE: Final = Remembered("other", "the other one")

# Each of several players in turn.
EACH_ONE: Final = Remembered(EACH, "that player")
MOVED: Final = Remembered("moved")
FOUND: Final = Remembered("found", "that card")
CHOSEN: Final = Remembered("chosen")
SACRIFICED: Final = Remembered("sacrificed", "the sacrificed creature")
# What a lasting effect was fixed on as it began.
THE_AFFECTED: Final = Remembered(AFFECTED)
THAT_PLAYER: Final = Remembered(AFFECTED, "that player")


def their(who: Selector) -> str:
    """The pronoun for a player who is the subject of the clause."""
    return "your" if isinstance(who, You) else "their"


def between_them(who: Selector, verb: str, words: Words) -> str:
    """Like `does`, where what several players did is added up: "your opponents have"."""
    if isinstance(who, Players):
        return f"{'your opponents' if who.opponents_only else 'players'} {verb}"
    return does(who, verb, words)
