"""Effects on permanents that leave them where they are, and the making of tokens and emblems."""

from dataclasses import replace
from itertools import product
from typing import ClassVar

from events import vocabulary as ev
from server.cards.notation.english import COLOR_NAMES, counted, figure, indefinite, listed, told_to
from server.cards.notation.filters import CREATURE, YOURS
from server.cards.notation.groups import Each
from server.cards.notation.modifications import name_abilities
from server.cards.notation.qualities import TOKEN
from server.cards.notation.references import MOVED, YOU
from server.rules.attaching import attach
from server.rules.context import Context
from server.rules.model.abilities import Continuous
from server.rules.model.card import Card
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.moving import move, proposed_token
from server.rules.proposals import Move
from server.rules.questions import Play, ask_objects
from server.rules.status import change_counters, tap, untap


class Tap(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        tap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"tap {self.subject.describe(words)}"


class Untap(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        untap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"untap {self.subject.describe(words)}"


class AddCounters(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    subject: Selector
    counter: str
    count: Number = 1

    def apply(self, ctx: Context) -> None:
        count = ctx.count(self.count)
        for each in (*ctx.players(self.subject), *(each.id for each in ctx.objects(self.subject))):
            change_counters(ctx.game, each, self.counter, count)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return ("harm", ctx.count(self.count)) if self.counter.startswith("-") else ("help", None)

    def describe(self, words: Words) -> str:
        return f"put {counted(self.count, f'{self.counter} counter', words)} on {self.subject.describe(words)}"


class RemoveCounter(Effect, frozen=True):
    subject: Selector
    counter: str

    def apply(self, ctx: Context) -> None:
        for each in ctx.objects(self.subject):
            change_counters(ctx.game, each.id, self.counter, -1)

    def describe(self, words: Words) -> str:
        return f"remove {indefinite(self.counter)} counter from {self.subject.describe(words)}"


class AttachTo(Effect, frozen=True):
    host: Selector
    good_for_it: bool = True

    def apply(self, ctx: Context) -> None:
        for host in self.host.select(ctx) if ctx.game.exists(ctx.source) else ():
            attach(ctx.game, ctx.source, host)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if self.good_for_it else "harm", None

    def describe(self, words: Words) -> str:
        return f"attach {words.itself} to {self.host.describe(words)}"


class TransformThis(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        game, source = ctx.game, ctx.source
        # 701.27f: not if it has turned over since this ability was put on the stack.
        turned = (at for each, at in game.state.memory.this_turn.transformations if each == source.id)
        fresh = ctx.itself is None or max(turned, default=0) < ctx.itself
        if game.exists(source) and fresh and game.definition(source.definition).layout == "transform":
            game.emit(ev.Transformed(source.id, 1 - source.face, game.next_id, game.cause))

    def describe(self, words: Words) -> str:
        return f"transform {words.itself}"


class CreateTokens(Effect, frozen=True):
    """`size` is a power and toughness that are worked out as the tokens are created."""

    scales: ClassVar[str] = "count"
    token: Card
    count: Number = 1
    who: Selector = YOU
    tapped: bool = False
    attacking: bool = False
    size: tuple[Number, Number] | None = None

    def possible(self, ctx: Context) -> bool | None:
        return True

    def proposed(self, ctx: Context) -> list[Move]:
        game, key, count = ctx.game, ctx.game.catalogue.key(self.token), ctx.count(self.count)
        if self.size is not None:
            key += f"@{ctx.count(self.size[0])}/{ctx.count(self.size[1])}"
        tokens = [proposed_token(game, key, seat) for seat in ctx.players(self.who) for _ in range(count)]
        return [replace(token, tapped=self.tapped, attacking=self.attacking) for token in tokens]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, self.proposed(ctx))))

    def phrase(self, words: Words) -> str:
        (face,) = self.token.faces
        traits = face.traits
        size = self.size or (traits.power, traits.toughness)
        kind = [
            *["tapped"] * self.tapped,
            *["attacking"] * self.attacking,
            *(each.lower() for each in traits.supertypes),
            "/".join(figure(each, words) for each in size if each is not None),
            listed([COLOR_NAMES[each] for each in traits.colors], "and") or "colorless",
            *traits.subtypes,
            *(each.lower() for each in traits.types),
        ]
        token = f"{' '.join(filter(None, kind))} token"
        extra = "" if traits.name in (" ".join(traits.subtypes), "Token") else f" named {traits.name}"
        extra += f" with {name_abilities(face.abilities, face.words())}" if face.abilities else ""
        return counted(self.count, token + extra, words, f"{token}s{extra}")

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'create', words)} {self.phrase(words)}"


class CreateTogether(Effect, frozen=True):
    """Tokens of several kinds, which enter at once."""

    kinds: tuple[CreateTokens, ...]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, [token for kind in self.kinds for token in kind.proposed(ctx)])))

    def describe(self, words: Words) -> str:
        tokens = listed([kind.phrase(words) for kind in self.kinds], "and")
        return f"{told_to(self.kinds[0].who, 'create', words)} {tokens}"


class CreateCopy(Effect, frozen=True):
    """707.2. `exceptions` become part of what the token is, so a copy of it has them too (707.9b)."""

    intent: ClassVar[Intent] = "help"
    scales: ClassVar[str] = "count"
    original: Selector
    exceptions: Continuous | None = None
    count: Number = 1
    who: Selector = YOU
    tapped: bool = False
    attacking: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game, tokens = ctx.game, []
        own = () if self.exceptions is None else (game.catalogue.key(self.exceptions),)
        for seat, original, _ in product(ctx.players(self.who), ctx.known(self.original), range(ctx.count(self.count))):
            token = proposed_token(game, original.definition, seat, original.face)
            token.subject.copy_exceptions = tuple(dict.fromkeys(original.copy_exceptions + own))
            tokens.append(replace(token, tapped=self.tapped, attacking=self.attacking))
        MOVED.bind(ctx, (yield from move(game, tokens)))

    def describe(self, words: Words) -> str:
        copies = counted(self.count, "tapped " * self.tapped + "attacking " * self.attacking + "token copy", words)
        text = f"{told_to(self.who, 'create', words)} {copies} of {self.original.describe(words)}"
        return text if self.exceptions is None else f"{text}, except that it {self.exceptions.predicates(words, False)}"


class Populate(Effect, frozen=True):
    """701.36."""

    def run(self, ctx: Context) -> Play[None]:
        tokens = ctx.objects(Each(CREATURE & TOKEN & YOURS))
        MOVED.bind(ctx, (yield from ask_objects(ctx.game, ctx.controller, "copy", tokens, ctx.source).pick(1, 1)))
        yield from CreateCopy(MOVED).run(ctx)

    def describe(self, words: Words) -> str:
        return "populate"


class GetEmblem(Effect, frozen=True):
    emblem: Card

    def apply(self, ctx: Context) -> None:
        game, key = ctx.game, ctx.game.catalogue.key(self.emblem)
        game.describe(key)
        game.emit(ev.EmblemCreated(game.next_id, self.emblem.name, key, ctx.controller, game.cause))

    def describe(self, words: Words) -> str:
        return f'you get an emblem with "{self.emblem.faces[0].text}"'
