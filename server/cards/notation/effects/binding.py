"""608.2: effects that choose or name something for a later part of the same ability, or for a trigger (603.7)."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from events.state import GameObject
from events.values import HIDDEN_ZONES, Bindings
from events.vocabulary import Event
from server.cards.notation.effects.optional import WHEN_YOU_DO
from server.cards.notation.effects.sequencing import If, clause
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.joint_limits import Jointly
from server.cards.notation.objects.references import CHOSEN, MOVED, YOU, Remembered, You
from server.cards.notation.words.english import counted, does, figure, indefinite, mixed, unfinished
from server.rules.actions.library import by_name
from server.rules.core.asking import ask_objects, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount, Effect, Number, Selector, Target, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.effects.durations import Duration
from server.rules.effects.triggers import delay, trigger


class Keeping(Effect, frozen=True):
    """Keeps what `effect` binds as `MOVED` under a name that the next move leaves alone."""

    effect: Effect
    name: str

    def possible(self, ctx: Context) -> bool | None:
        return self.effect.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        ctx.values.pop(MOVED.name, None)
        yield from self.effect.run(ctx)
        ctx.values[self.name] = ctx.bound(MOVED.name)

    def describe(self, words: Words) -> str:
        words.yours[self.name] = words.yours.get(self.name, True) and self.moves_yours(words)
        text = self.effect.describe(words)
        # What it finds or makes could be taken for a target that is called "it".
        if not isinstance(getattr(self.effect, "subject", None), Target):
            words.introduced.append(self)
        return text

    def moves_yours(self, words: Words) -> bool:
        return self.effect.moves_yours(words)


class Those(Remembered, frozen=True, kw_only=True):
    """What a description fitted when an earlier effect used it. The compiler puts a `Noting` around that effect."""

    group: Each


class Noting(Effect, frozen=True):
    group: Each
    name: str
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        ctx.values[self.name] = tuple(self.group.select(ctx))
        return self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)

    def moves_yours(self, words: Words) -> bool:
        return self.effect.moves_yours(words)


class Naming(Effect, frozen=True):
    """ "Choose target creature": it does nothing but give later steps something to refer to."""

    subject: Selector

    def apply(self, ctx: Context) -> None:
        pass

    def describe(self, words: Words) -> str:
        return f"choose {self.subject.describe(words)}"


class Choose(Effect, frozen=True):
    """Binds one of a group in a public zone as `CHOSEN`, without targeting it."""

    group: Each
    at_random: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game, among = ctx.game, partial(ctx.objects, self.group)
        if self.at_random:
            CHOSEN.bind(ctx, game.in_zone(game.at_random([each.id for each in among()])[:1]))
        else:
            CHOSEN.bind(ctx, (yield from pick_objects(game, ctx.controller, "choose", among, ctx.source)))

    def describe(self, words: Words) -> str:
        return f"choose {indefinite(self.group.phrase(words))}{' at random' * self.at_random}"


class Picked(Selector, frozen=True):
    """Objects that `who` chooses as the effect applies, without targeting them. A `Picking` makes the choice."""

    name: str
    among: Each
    count: Number = 1
    up_to: bool = False
    who: Selector = YOU
    at_random: bool = False
    jointly: Jointly | None = None

    def select(self, ctx: Context) -> Sequence[int]:
        return ctx.bound(self.name)

    def choose(self, ctx: Context, verb: str) -> Play[list[GameObject]]:
        game, count, hidden = ctx.game, ctx.count(self.count), self.among.zone in HIDDEN_ZONES

        def among() -> Sequence[GameObject]:
            return by_name(ctx.objects(self.among)) if hidden else ctx.objects(self.among)

        def together(seat: int, jointly: Jointly) -> Play[list[GameObject]]:
            able = [each for each in among() if jointly.allows(ctx, [each])]
            spare = any(jointly.completes(ctx, [other for other in able if other is not each], able) for each in able)
            ask = ask_objects(game, seat, verb, able, ctx.source)
            default = jointly.suggest(ctx, able, count)
            return ask.pick(0 if spare else len(able), count, default, jointly.check(ctx, able), always=hidden)

        if self.at_random:
            return game.in_zone(game.at_random([each.id for each in ctx.objects(self.among)])[:count])
        for seat in ctx.known_players(self.who)[:1]:
            if self.jointly is not None:
                return (yield from afresh(game, partial(together, seat, self.jointly)))
            return (
                yield from pick_objects(
                    game, seat, verb, among, ctx.source, count=count, up_to=self.up_to, always=hidden
                )
            )
        return []

    @property
    def plural(self) -> bool:
        return self.count != 1

    def describe(self, words: Words) -> str:
        if self in words.mentioned:
            return "them" if self.plural else "it"
        words.mentioned.add(self)
        # Worded once, since a target in it is "that player" the second time.
        phrase = mixed(self.among.phrase(words, plural=True)) if self.plural else self.among.phrase(words)
        text = counted(self.count, phrase, words, phrase)
        if self.count == ANY_NUMBER:
            text = f"any number of {phrase}"
        elif self.up_to:
            text = f"up to {text if self.plural else 'one ' + phrase}"
        if self.jointly is not None:
            text = self.jointly.worded(text, phrase, words)
        if self.at_random:
            return re.sub(r"(?=( in | from among )\S+( \S+){0,3}$)|$", " at random", text, count=1)
        return text if isinstance(self.who, You) else f"{text} ({does(self.who, 'choose', words)})"

    def is_yours(self, words: Words) -> bool:
        return self.among.is_yours(words)


class Picking(Effect, frozen=True):
    picked: Picked
    effect: Effect
    verb: str = "choose"

    def possible(self, ctx: Context) -> bool | None:
        picked = self.picked
        return picked.up_to or len(picked.among.select(ctx)) >= ctx.count(picked.count)

    def run(self, ctx: Context) -> Play[None]:
        yield from self.pick(ctx)
        yield from self.effect.run(ctx)

    def pick(self, ctx: Context) -> Play[None]:
        chosen = yield from self.picked.choose(ctx, self.verb)
        ctx.values[self.picked.name] = tuple(each.id for each in chosen)

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)

    def moves_yours(self, words: Words) -> bool:
        return self.effect.moves_yours(words)


class DefinedX(Amount, frozen=True):
    """107.3c. A `Defining` fixes it as the effect begins. Until then, as when targets are chosen, it is worked out."""

    sight: ClassVar[Sight] = Sight.BOARD
    name: str
    amount: Number

    def value(self, ctx: Context) -> int:
        fixed = ctx.values.get(self.name)
        return fixed if isinstance(fixed, int) else ctx.count(self.amount)

    def describe(self, words: Words) -> str:
        return "X"


class Defining(Effect, frozen=True):
    effect: Effect
    x: DefinedX

    def possible(self, ctx: Context) -> bool | None:
        return self.effect.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        ctx.values[self.x.name] = ctx.count(self.x.amount)
        yield from self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return f"{unfinished(clause(self.effect, words))}, where X is {figure(self.x.amount, words)}"


class Later(Effect, frozen=True):
    """603.7: a delayed trigger. It knows all that is bound now, and what each of `keeps` selects, by its name."""

    keeps: tuple[tuple[Selector, Remembered], ...]
    ability: Triggered
    until: Duration = ""

    def children(self) -> Iterator[Node]:
        yield from (node for pair in self.keeps for node in pair)
        yield self.ability

    def values(self, ctx: Context) -> Bindings:
        used = {node.name for node in self.ability.walk() if isinstance(node, Remembered | Picked | DefinedX)}
        values = ctx.values | {name.name: tuple(selector.select(ctx)) for selector, name in self.keeps}
        return {name: value for name, value in values.items() if name in used or not isinstance(value, tuple)}

    def apply(self, ctx: Context) -> None:
        delay(ctx, self.ability, self.values(ctx), until=self.until)

    def describe(self, words: Words) -> str:
        new = [
            selector for selector, _ in self.keeps if isinstance(selector, Target) and selector not in words.mentioned
        ]
        chosen = "".join(f"choose {selector.describe(words)}; " for selector in new)
        when = self.ability.trigger.describe(words) + " this turn" * (self.until == "end_of_turn")
        when += {"your_next_turn": " before your next turn", "end_of_combat": " this combat"}.get(self.until, "")
        when += " until the end of your next turn" * (self.until == "end_of_your_next_turn")
        return f"{chosen}{when}, {clause(self.ability.effect, words)}"


class Reflexive(Later, frozen=True):
    """603.12: it triggers at once."""

    is_reflexive: ClassVar[bool] = True

    def apply(self, ctx: Context) -> None:
        trigger(ctx, self.ability, self.values(ctx))

    def describe(self, words: Words) -> str:
        only_if = self.ability.only_if
        return (
            WHEN_YOU_DO
            + ("" if only_if is None else f"if {only_if.describe(words)}, ")
            + clause(self.ability.effect, words)
        )


class WhenYouDo(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = ()

    def describe(self, words: Words) -> str:
        return "when you do"


class WhenDone(If, frozen=True):
    """603.12: `then` is a `Reflexive` that waits for what the condition asks about."""

    def describe(self, words: Words) -> str:
        return f"when {self.condition.describe(words)}, {clause(self.then, words).removeprefix(WHEN_YOU_DO)}"
