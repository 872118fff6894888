"""113: the kinds of ability that the rules tell apart."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from events.state import GameObject
from events.values import Zone
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import (
    Amount,
    Condition,
    Effect,
    Layer,
    Modal,
    Modification,
    Selector,
    Target,
    Trigger,
)
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, conjoined, sentence

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.proposals import Move
    from server.rules.core.questions import Play

# An ability that works on `itself` is read off the card as that is cast or enters, wherever the card is.
Scope = Zone | Literal["itself"]


class Ability(Node, frozen=True):
    """`slots` are the headings under which the rules look for it while it is in the zone `scope`."""

    @property
    def scope(self) -> Scope:
        return "battlefield"

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return ()

    def sights(self) -> Iterator[Sight]:
        """A node that grants an ability does not read what that ability does."""
        yield from ()


class Keyword(Ability, frozen=True):
    """A name for `parts`. The evergreen keywords that have none are carried out by the rules that mention them."""

    name: str
    parts: tuple[Ability, ...] = ()
    detail: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} {self.detail}".strip()

    def describe(self, words: Words) -> str:
        return self.label[0].upper() + self.label[1:]


class Resolving(Ability, frozen=True):
    """An ability whose effect goes through the stack. 608.2b does not stop one that never `needs_a_target`."""

    needs_a_target: ClassVar[bool] = True

    effect: Effect

    @cached_property
    def _targets(self) -> tuple[Target, ...]:
        return targets_in(self.effect)

    def targets(self, modes: Iterable[int]) -> tuple[Target, ...]:
        if isinstance(self.effect, Modal):
            return tuple(target for mode in self.effect.chosen(modes) for target in targets_in(mode))
        return self._targets


@lru_cache(maxsize=4096)
def targets_in(effect: Effect) -> tuple[Target, ...]:
    """In the order in which they are chosen: one that describes another, as a player does "their" cards, is first."""
    return tuple(dict.fromkeys(_innermost_targets_first(effect)))


def _innermost_targets_first(node: Node) -> Iterator[Target]:
    for child in node.children():
        if not isinstance(child, Ability):
            yield from _innermost_targets_first(child)
    if isinstance(node, Target):
        yield node


class Spell(Resolving, frozen=True):
    """113.3a: what an instant or sorcery does."""

    def describe(self, words: Words) -> str:
        return sentence(self.effect.describe(words))


class Enchant(Resolving, frozen=True):
    """702.5: what an Aura's spell targets, and what the Aura can be attached to."""

    @property
    def host(self) -> Target:
        return self._targets[0]

    def describe(self, words: Words) -> str:
        return sentence(self.effect.describe(words))


class Activated(Resolving, frozen=True):
    cost: Cost
    zone: Zone = "battlefield"
    as_sorcery: bool = False
    once_a_turn: bool = False
    only_if: Condition | None = None
    most_a_turn: int | None = None
    only_once: bool = False
    activators: Literal["", "any player", "only your opponents"] = ""

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (Activated,)

    def describe(self, words: Words) -> str:
        words.work_from(self.zone)
        text = f"{self.cost.describe(words)}: {sentence(self.effect.describe(words))}"
        text += f" {sentence(f'{self.activators} may activate this ability')}" if self.activators else ""
        limits = [
            *([self.only_if.as_limit(words)] if self.only_if else []),
            *(["only as a sorcery"] if self.as_sorcery else []),
            *(["only once each turn"] if self.once_a_turn else []),
            *([f"at most {self.most_a_turn} times each turn"] if self.most_a_turn else []),
            *(["only once"] if self.only_once else []),
            *(["only from the command zone"] if self.zone == "command" and "emblem" not in words.itself else []),
        ]
        # After a list of modes, the limit would seem to belong to the last.
        gap = "\n" if "\n•" in text else " "
        return words.with_zone(f"{text}{gap}Activate {' and '.join(limits)}." if limits else text)


class Triggered(Resolving, frozen=True):
    """`only_if` is an intervening "if" (603.4)."""

    trigger: Trigger
    only_if: Condition | None = None
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return self.trigger.watches

    @cached_property
    def awaits_targets(self) -> bool:
        """Whether it triggers when something becomes a target."""
        return any(isinstance(each, Trigger) and each.awaits_targets for each in self.trigger.walk())

    def describe(self, words: Words) -> str:
        words.work_from(self.zone)
        trigger = self.trigger.describe(words)
        if self.zone == "exile" and self.only_if is None and trigger.endswith(f"removed from {words.itself}"):
            trigger += " while it's exiled"
        condition = f"if {self.only_if.describe(words)}, " if self.only_if else ""
        effect = self.effect.describe(words)
        # 603.4: an "if" straight after the trigger would read as an intervening one.
        if effect.startswith("if "):
            effect = f"do the following. {sentence(effect)}"
        return words.with_zone(sentence(f"{trigger}, {condition}{effect}"))


class Continuous(Ability, frozen=True):
    """611: modifies the objects that `subject` selects, through the layers."""

    subject: Selector
    modifications: tuple[Modification, ...]
    as_long_as: Condition | None = None
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (Continuous,)

    @cached_property
    def layers(self) -> frozenset[Layer]:
        return frozenset(modification.layer for modification in self.modifications)

    @cached_property
    def is_early(self) -> bool:
        """Whether it begins before layer 6."""
        return any(layer < Layer.ABILITY for layer in self.layers)

    @cached_property
    def is_late(self) -> bool:
        """Whether it reaches layer 6 or beyond."""
        return any(layer >= Layer.ABILITY for layer in self.layers)

    @cached_property
    def has_amounts(self) -> bool:
        return any(isinstance(node, Amount) for each in self.modifications for node in each.children())

    @cached_property
    def is_fixed_rule(self) -> bool:
        """Whether, like landwalk, it only puts on its own object a rule that nothing can vary."""
        fixed = all(each.layer is Layer.RULES and not each.measures for each in self.modifications)
        return fixed and self.subject.is_source and self.as_long_as is None

    @cached_property
    def granted_effects(self) -> tuple[Continuous, ...]:
        granted = [node for each in self.modifications for node in each.children()]
        granted += [part for each in granted if isinstance(each, Keyword) for part in each.parts]
        return tuple(each for each in granted if isinstance(each, Continuous))

    @cached_property
    def removes_abilities(self) -> bool:
        return any(modification.removes_abilities for modification in self.modifications)

    def predicates(self, words: Words, plural: bool) -> str:
        return conjoined([modification.predicate(words, plural) for modification in self.modifications])

    def describe(self, words: Words) -> str:
        words.work_from(self.zone)
        text = f"{self.subject.describe(words)} {self.predicates(words, self.subject.plural)}"
        if self.as_long_as:
            condition = f"as long as {self.as_long_as.describe(words)}"
            # After a long predicate, it would seem to belong to the last part.
            text = f"{condition}, {text}" if '"' in text or ", " in text else f"{text} {condition}"
        return words.with_zone(sentence(text))


class AsLongAs(Ability, frozen=True):
    """604.1: a static ability that is at work only while a `condition` holds, or from another `zone`.

    It is for those that the rules find in the index, as they do replacement effects and rules for players.
    """

    ability: Ability
    condition: Condition | None
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return self.ability.slots

    def describe(self, words: Words) -> str:
        words.work_from(self.zone)
        text = self.ability.describe(words)
        if self.condition is not None:
            text = text if text.startswith(words.itself) else text[0].lower() + text[1:]
            text = f"As long as {self.condition.describe(words)}, {text}"
        return words.with_zone(text)


class Everywhere(Continuous, frozen=True):
    """It changes colors or types in every zone, and so also those of a spell that is only being proposed (601.2a)."""

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return Continuous, Everywhere


class Replacement(Ability, frozen=True):
    """614, 615: changes proposals of the kind `watches` before they happen.

    Instances that share a `keyword` are one choice to the player, as are effects that only dress up an entering
    permanent and so `commute`.
    """

    keyword: ClassVar[str | None] = None
    # Whether it applies `again` once another has changed the proposal, despite 614.5.
    again: ClassVar[bool] = False
    # One that `names_itself` adds itself to the proposal's `replaced_by`, if it is used.
    names_itself: ClassVar[bool] = False

    @property
    def watches(self) -> type:
        raise NotImplementedError

    @property
    def commutes(self) -> bool:
        return False

    @property
    def is_about_itself(self) -> bool:
        """614.12: whether it applies to its own permanent alone, and so already as that enters."""
        return False

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (self.watches,)

    def applies(self, ctx: Context, proposal: Any) -> bool:
        raise NotImplementedError

    def replace(self, ctx: Context, proposal: Any) -> Play[None]:
        self.amend(ctx, proposal)
        yield from ()

    def amend(self, ctx: Context, proposal: Any) -> None:
        """The whole of a replacement that can never open a decision. Any other overrides `replace`."""
        raise NotImplementedError

    def missed(self, ctx: Context, move: Move) -> None:
        """Called when a spell that has or had this keyword has left the stack without it being applied."""


class Shield(Replacement, frozen=True):
    """615.7: prevents or redirects damage up to an amount."""

    @property
    def prevents(self) -> bool:
        return True

    def left(self, ctx: Context) -> int:
        raise NotImplementedError


class Protection(Replacement, frozen=True):
    """702.16: besides preventing damage, it keeps the sources that it covers from targeting, blocking and attaching."""

    def covers(self, ctx: Context, source: GameObject) -> bool:
        raise NotImplementedError
