"""707, 701.36: tokens that are copies, and populating."""

from functools import partial
from itertools import islice, product
from typing import ClassVar

from msgspec.structs import replace

from server.cards.notation.effects.faces.copies import ExtraCounters, except_words
from server.cards.notation.effects.sequencing import MakesMoves
from server.cards.notation.effects.tokens import entry_words
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import MOVED, YOU
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, told_to
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.asking import pick_objects
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.copiable import copiable_values


class CreateCopy(MakesMoves, frozen=True):
    """707.2. `exceptions` become part of what the token is, so a copy of it has them too (707.9b)."""

    intent: ClassVar[Intent] = "help"
    scales: ClassVar[str] = "count"
    original: Selector
    exceptions: Continuous | None = None
    count: Number = 1
    who: Selector = YOU
    tapped: bool = False
    attacking: bool = False
    extras: tuple[ExtraCounters, ...] = ()

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, self.proposed(ctx))))

    def proposed(self, ctx: Context) -> list[Move]:
        game, tokens = ctx.game, []
        own = () if self.exceptions is None else (game.catalogue.key(self.exceptions),)
        count = ctx.count(self.count)
        originals = islice((each for each in ctx.known(self.original) for _ in range(count)), MOST_PROPOSED)
        for seat, original in product(ctx.players(self.who), originals):
            values = copiable_values(game, original)
            token = proposed_token(game, values.definition, seat, values.face)
            token.subject.copy_exceptions = (*(key for key in values.exceptions if key not in own), *own)
            for extra in self.extras:
                extra.add(ctx, token)
            tokens.append(replace(token, tapped=self.tapped, attacking=self.attacking))
        return tokens

    def describe(self, words: Words) -> str:
        token = f"{entry_words(self.tapped, self.attacking)}token"
        copies = counted(unit(self.count), f"{token} that's a copy", words, f"{token}s that are copies")
        copies, equal, amount = copies.partition(" equal to ")
        text = f"{told_to(self.who, 'create', words)} {copies} of {self.original.describe(words)}{equal}{amount}"
        text += for_each(self.count, words)
        text += except_words(self.exceptions, words, plural=unit(self.count) != 1)
        return text + "".join(f" ({each.describe(words)})" for each in self.extras)


class Populate(Effect, frozen=True):
    """701.36."""

    tapped: bool = False
    attacking: bool = False

    def run(self, ctx: Context) -> Play[None]:
        tokens = partial(ctx.objects, Each(CREATURE & TOKEN & YOURS))
        MOVED.bind(ctx, (yield from pick_objects(ctx.game, ctx.controller, "copy", tokens, ctx.source)))
        yield from CreateCopy(MOVED, tapped=self.tapped, attacking=self.attacking).run(ctx)

    def describe(self, words: Words) -> str:
        state = entry_words(self.tapped, self.attacking).strip()
        return f"populate, with a token that is {state}" if state else "populate"
