"""The kinds of word that abilities are written in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar, Literal

from events.state import GameObject
from events.values import Bindings, Bound
from events.vocabulary import Event
from server.rules.core.model.node import Node
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence, spelled

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.model.characteristics import Characteristics
    from server.rules.core.model.costs import Cost
    from server.rules.core.questions import Play

Intent = Literal["", "help", "harm"]
LeftTo = Literal["", "chance", "an opponent", "its controller"]


class Layer(IntEnum):
    """613.1 and 613.4, then the effects on rules of 613.11."""

    CONTROL = 2
    TYPE = 4
    COLOR = 5
    ABILITY = 6
    DEFINE_STATS = 71
    SET_STATS = 72
    MODIFY_STATS = 73
    SWITCH_STATS = 74
    RULES = 80


class Selector(Node, frozen=True):
    """Names objects and players, by id."""

    is_source: ClassVar[bool] = False

    def select(self, ctx: Context) -> Sequence[int]:
        raise NotImplementedError

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.select(ctx)

    @property
    def is_open(self) -> bool:
        """Whether a new object might be among those that it selects."""
        return True

    @property
    def plural(self) -> bool:
        """Whether a verb after it goes without an s."""
        return False

    def is_yours(self, words: Words) -> bool:
        """For descriptions: whether all that it selects is sure to be cards that you own."""
        return False


class Amount(Node, frozen=True):
    def value(self, ctx: Context) -> int:
        raise NotImplementedError


Number = int | Amount


class Condition(Node, frozen=True):
    def holds(self, ctx: Context) -> bool:
        raise NotImplementedError

    def denial(self, words: Words) -> str:
        """The words for its not holding."""
        return f"it is not so that {self.describe(words)}"

    def as_limit(self, words: Words) -> str:
        """As it follows "cast this spell" or "activate"."""
        return f"only if {self.describe(words)}"


class Target(Selector, frozen=True):
    """One use of the word "target". It selects those of the chosen targets that are still legal."""

    # Where the choice is left to chance, or to an opponent whom the controller names (601.2c).
    left_to: ClassVar[LeftTo] = ""

    def select(self, ctx: Context) -> Sequence[int]:
        return ctx.targets.get(self, ())

    def candidates(self, ctx: Context) -> Sequence[int]:
        """All that fit its description, before hexproof and the like."""
        raise NotImplementedError

    def scan(self, ctx: Context) -> Iterable[int]:
        """The candidates, for a caller that may need only the first few."""
        return self.candidates(ctx)

    def admits(self, ctx: Context, entity: int) -> bool:
        return entity in self.candidates(ctx)

    def bounds(self, ctx: Context) -> tuple[int, int]:
        raise NotImplementedError

    def chooser(self, ctx: Context) -> int:
        return ctx.controller

    def objection(self, ctx: Context, group: Sequence[int]) -> str | None:
        """Why these cannot be chosen together, though each is legal."""
        return None

    def largest_group(self, ctx: Context, legal: list[int]) -> list[int]:
        """As many as can be chosen together."""
        return legal

    def divided(self, ctx: Context) -> int | None:
        """601.2d: the total to be divided among these targets, if any."""
        return None

    @property
    def differs_from_earlier(self) -> bool:
        return False


class Effect(Node, frozen=True):
    """An instruction. `intent` tells clients and bots what it does to its target.

    `scales` is the field that "for each" multiplies. One that is `simultaneous` lets all of `who` choose before
    anything happens (101.4), and binds each in turn as `EACH_ONE`.
    """

    intent: ClassVar[Intent] = ""
    scales: ClassVar[str] = ""
    simultaneous: ClassVar[bool] = False

    def possible(self, ctx: Context) -> bool | None:
        """608.2d: whether all of it can be done. An effect that does not say cannot be followed by "if you do"."""
        return None

    def is_forbidden(self, ctx: Context) -> bool:
        """614.17b: whether an effect says that it can't happen, so that nobody can choose to do it."""
        return False

    def run(self, ctx: Context) -> Play[None]:
        self.apply(ctx)
        yield from ()

    def apply(self, ctx: Context) -> None:
        """The whole of an effect that can never open a decision. Any other overrides `run`."""
        raise NotImplementedError

    def merged(self) -> Sequence[Effect]:
        """The effects within it that it carries out as one action, and so never runs on their own."""
        return ()

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return self.intent, None

    def toll(self, ctx: Context, seat: int) -> int:
        """The life that it would itself take from the player, unless damage is prevented or replaced."""
        return 0

    def moves_yours(self, words: Words) -> bool:
        """For descriptions: whether the cards that it hands on to later steps are sure to be your own."""
        return False


class Modal(Effect, frozen=True):
    """700.2: modes are chosen as the spell or ability is put on the stack. It is an ability's whole effect.

    It is `plain` if any `least` to `most` different modes will do, at no cost.
    """

    plain: ClassVar[bool] = True
    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1

    @property
    def follows_costs(self) -> bool:
        """Whether the optional costs that are paid decide how many modes there are."""
        return False

    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        """What may be chosen, targets and costs aside."""
        numbers = range(1, len(self.modes) + 1)
        return [each for size in range(self.least, self.most + 1) for each in combinations(numbers, size)]

    def cost_of(self, numbers: Sequence[int]) -> Cost | None:
        """700.2h."""
        return None

    def note(self, ctx: Context) -> None:
        """Called once an ability is on the stack with the context's modes."""

    def mode_text(self, number: int, words: Words) -> str:
        return sentence(self.modes[number - 1].describe(words))

    def chosen(self, numbers: Iterable[int]) -> list[Effect]:
        return [mode for number, mode in enumerate(self.modes, 1) if number in numbers]

    def run(self, ctx: Context) -> Play[None]:
        for mode in self.chosen(ctx.choices.modes):
            yield from mode.run(ctx)

    def describe(self, words: Words) -> str:
        lines = [f"choose {self._how_many()} —"]
        for number in range(1, len(self.modes) + 1):
            words.introduced.clear()
            lines.append(self.mode_text(number, words))
        return "\n• ".join(lines)

    def _how_many(self) -> str:
        least, most = spelled(self.least), spelled(self.most)
        if self.least in (0, self.most):
            return most if self.least else f"up to {most}"
        if self.most == len(self.modes):
            return f"{least} or {'both' if self.most == 2 else 'more'}"
        return f"{least} to {most}"


class Modification(Node, frozen=True):
    """What a continuous effect does to one object, in one layer."""

    layer: ClassVar[Layer]
    removes_abilities: ClassVar[bool] = False

    def measure(self, ctx: Context) -> Bound:
        """The variable part: taken once for a lasting effect (608.2h), and all the time for a static ability."""
        return 0

    @property
    def commutes(self) -> bool:
        """Whether it only adds, so that among others that do, timestamps make no difference."""
        return self.layer >= Layer.MODIFY_STATS or (self.layer is Layer.ABILITY and not self.removes_abilities)

    @property
    def measures(self) -> bool:
        return type(self).measure is not Modification.measure

    @cached_property
    def whole_sight(self) -> Sight:
        return max(self.sights()) if self.measures else Sight.OBJECT

    def lock(self, ctx: Context) -> Play[Bound]:
        """Measures for a lasting effect, which may take a choice."""
        yield from ()
        return self.measure(ctx)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        raise NotImplementedError

    def predicate(self, words: Words, plural: bool) -> str:
        """The words after the subject: "gets +2/+2"."""
        raise NotImplementedError

    def change(self, words: Words, plural: bool) -> str:
        """The same for an effect that resolves: "gains flying" where a static ability says "has flying"."""
        return self.predicate(words, plural)

    @property
    def intent(self) -> Intent:
        return "help"


class Reader(Node, frozen=True):
    """A node that looks at characteristics. `reads` are the layers that can change its answer (613.8a)."""

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset()


class CountsHand(Node, frozen=True):
    """It changes when a card leaves a hand."""


class ReadsGraveyardOrder(Node, frozen=True):
    """A node that looks at where in a graveyard a card lies."""

    @property
    def reads_any_graveyard(self) -> bool:
        """Whether that may be another player's than its controller's."""
        return False


class CountsMana(Node, frozen=True):
    """A node that looks at the mana spent on a spell."""

    @property
    def wish(self) -> str:
        """The mana that it rewards spending on its own card."""
        raise NotImplementedError


class Trigger(Node, frozen=True):
    """A trigger condition. One that `looks_back` is matched with the abilities from before the event (603.10)."""

    watches: ClassVar[tuple[type[Event], ...]]
    looks_back: ClassVar[bool] = False
    awaits_targets: ClassVar[bool] = False

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        """What to remember, for each time that the event triggers it."""
        raise NotImplementedError
