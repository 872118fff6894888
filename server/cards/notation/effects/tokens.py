"""111, 114: effects that create tokens and emblems."""

from typing import ClassVar

from msgspec.structs import replace

from events import vocabulary as ev
from server.cards.notation.effects.sequencing import MakesMoves
from server.cards.notation.objects.references import MOVED, YOU
from server.cards.notation.statics.modifications import name_abilities
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import color_names, counted, does, figure, listed, told_to, unfinished
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


def entry_words(tapped: bool, attacking: bool) -> str:
    return "tapped and attacking " if tapped and attacking else "tapped " * tapped + "attacking " * attacking


class PredefinedToken(Card, frozen=True):
    """111.10: its name says all that it is."""


class CreateTokens(MakesMoves, frozen=True):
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
        game, key, count = ctx.game, ctx.game.catalogue.key(self.token), min(ctx.count(self.count), MOST_PROPOSED)
        if self.size is not None:
            key += f"@{ctx.count(self.size[0])}/{ctx.count(self.size[1])}"
        tokens = [proposed_token(game, key, seat) for seat in ctx.players(self.who) for _ in range(count)]
        return [replace(token, tapped=self.tapped, attacking=self.attacking) for token in tokens]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, self.proposed(ctx))))

    def phrase(self, words: Words) -> str:
        kind, extra = (self.token.name, "") if isinstance(self.token, PredefinedToken) else self._spelled_out(words)
        token = f"{entry_words(self.tapped, self.attacking)}{kind} token"
        tokens = counted(unit(self.count), token + extra, words, f"{token}s{extra}")
        each = for_each(self.count, words)
        return unfinished(tokens) + each if each else tokens

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'create', words)} {self.phrase(words)}"

    def _spelled_out(self, words: Words) -> tuple[str, str]:
        """The words before "token", and those after."""
        (face,) = self.token.faces
        traits = face.traits
        size = self.size or (traits.power, traits.toughness)
        kind = [
            *(each.lower() for each in traits.supertypes),
            "/".join(figure(each, words) for each in size if each is not None),
            color_names(traits.colors),
            *traits.subtypes,
            *(each.lower() for each in traits.types),
        ]
        extra = "" if traits.name in (" ".join(traits.subtypes), "Token") else f" named {traits.name}"
        extra += f" with {name_abilities(face.abilities, face.words())}" if face.abilities else ""
        return " ".join(filter(None, kind)), extra


class CreateTogether(Effect, frozen=True):
    """Tokens of several kinds, which enter at once."""

    kinds: tuple[CreateTokens, ...]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, [token for kind in self.kinds for token in kind.proposed(ctx)])))

    def describe(self, words: Words) -> str:
        tokens = listed([kind.phrase(words) for kind in self.kinds], "and")
        return f"{told_to(self.kinds[0].who, 'create', words)} {tokens}"


class GetEmblem(Effect, frozen=True):
    emblem: Card
    who: Selector | None = None

    def apply(self, ctx: Context) -> None:
        game, key = ctx.game, ctx.game.catalogue.key(self.emblem)
        for seat in ctx.players(self.who or YOU):
            game.describe(key)
            game.emit(ev.EmblemCreated(game.next_id, self.emblem.name, key, seat, game.cause))

    def describe(self, words: Words) -> str:
        return f'{does(self.who or YOU, "get", words)} an emblem with "{self.emblem.faces[0].text}"'
