"""701.20: cards that an effect looks at or reveals, and then shares out."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.groups import Each, taken, whole_hand
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import MOVED, YOU, Remembered, You, their
from server.cards.notation.words.english import counted, possessive, told_to
from server.rules.actions.library import by_name, look_at, reveal, top_cards
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Effect, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_NAMED_TYPE: Final = "type"


class TopCards(Selector, frozen=True):
    whose: Selector
    count: Number = 1

    def select(self, ctx: Context) -> Sequence[int]:
        count = ctx.count(self.count)
        return [card.id for seat in ctx.players(self.whose) for card in top_cards(ctx.game, seat, count)]

    @property
    def plural(self) -> bool:
        return self.count != 1

    def describe(self, words: Words) -> str:
        cards = "card" if self.count == 1 else counted(self.count, "card", words)
        library = f"{possessive(self.whose, words)} library"
        unwieldy = " equal to " in cards or cards.startswith("that many")
        return f"{cards} from the top of {library}" if unwieldy else f"the top {cards} of {library}"

    def is_yours(self, words: Words) -> bool:
        return isinstance(self.whose, You)


class Unseen(Remembered, frozen=True):
    """Cards that not everyone has seen, so that nothing public may depend on what they are."""


class Within(Each, frozen=True):
    """Those of `these` that fit."""

    these: Selector = MOVED

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.scan(ctx)

    def scan(self, ctx: Context) -> Iterable[int]:
        return [each.id for each in ctx.objects(self.these) if self.filter.matches(ctx, each)]

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        cards = self.filter.phrase(words, plural=plural)
        if holder := whole_hand(self.these):
            return f"{cards} in {possessive(holder, words)} hand"
        if isinstance(self.these, ExiledWithThis):
            return f"{cards} exiled with {words.itself}"
        these = self.these.describe(words)
        return f"{cards} from among {'those cards' if these == 'it' else these}"

    def is_yours(self, words: Words) -> bool:
        return self.these.is_yours(words)

    def describe(self, words: Words) -> str:
        if isinstance(self.these, Remembered) and self.these.phrase == "it":
            return f"each such {self.filter.phrase(words)}"
        return super().describe(words)


class Remaining(Selector, frozen=True):
    """A pile without what is bound as `taken`, and without all that is `fitting`."""

    pile: Selector
    taken: str = ""
    fitting: Filter | None = None

    def select(self, ctx: Context) -> Sequence[int]:
        left = (card for card in ctx.objects(self.pile) if card.id not in ctx.bound(self.taken))
        return [card.id for card in left if self.fitting is None or not self.fitting.matches(ctx, card)]

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "the rest"

    def is_yours(self, words: Words) -> bool:
        return self.pile.is_yours(words)


class OfNamedType(Suffix, frozen=True):
    """Of the type that a `NameType` earlier in the same ability bound."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.values.get(_NAMED_TYPE) in ctx.game.traits(each).types

    def describe(self, words: Words) -> str:
        return "of the chosen type"


class NameType(Effect, frozen=True):
    name: str

    def apply(self, ctx: Context) -> None:
        ctx.values[_NAMED_TYPE] = self.name

    def describe(self, words: Words) -> str:
        return f"choose {self.name.lower()}"


class LookAt(Effect, frozen=True):
    """Binds the cards as `MOVED`."""

    subject: Selector
    viewer: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.subject))

    def apply(self, ctx: Context) -> None:
        MOVED.bind(ctx, cards := ctx.objects(self.subject))
        for seat in ctx.players(self.viewer):
            for (_, zone), together in groupby(cards, lambda card: (card.owner, card.zone)):
                seen = list(together)
                look_at(ctx.game, seat, by_name(seen) if zone == "hand" else seen)

    def describe(self, words: Words) -> str:
        looks, holder = told_to(self.viewer, "look", words), whole_hand(self.subject)
        return f"{looks} at {f'{possessive(holder, words)} hand' if holder else self.subject.describe(words)}"

    def moves_yours(self, words: Words) -> bool:
        return self.subject.is_yours(words)


class Reveal(Effect, frozen=True):
    """Binds the cards as `MOVED`."""

    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        # An empty hand can be revealed.
        return isinstance(self.subject, Each) or bool(ctx.objects(self.subject))

    def apply(self, ctx: Context) -> None:
        MOVED.bind(ctx, cards := ctx.objects(self.subject))
        for _, together in groupby(cards, lambda card: (card.owner, card.zone)):
            reveal(ctx.game, list(together))

    def describe(self, words: Words) -> str:
        if holder := whole_hand(self.subject):
            return f"{told_to(holder, 'reveal', words)} {their(holder)} hand"
        return f"reveal {taken(self.subject, words)}"

    def moves_yours(self, words: Words) -> bool:
        return self.subject.is_yours(words)


class MayIfSecretly(Effect, frozen=True):
    """An offer that depends on a hidden card. The player is asked either way."""

    condition: Condition
    offer: May

    def run(self, ctx: Context) -> Play[None]:
        if self.condition.holds(ctx):
            yield from self.offer.run(ctx)
            return
        for seat in ctx.players(self.offer.who)[:1]:
            yield from ask_may(ctx.game, seat, ctx.source, clause(self.offer.effect, ctx.words()), possible=False)

    def describe(self, words: Words) -> str:
        return f"if {self.condition.describe(words)}, {clause(self.offer, words)}"


class StillExiled(Within, frozen=True):
    """Those that fit among the cards exiled with the source."""

    sight: ClassVar[Sight] = Sight.STATE
