"""111, 114: effects that create tokens and emblems."""

from itertools import product
from typing import ClassVar, Final

from msgspec.structs import astuple, replace

from events import vocabulary as ev
from server.cards.keywords.explore import Explore
from server.cards.notation.building import activated, token
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import SACRIFICE_THIS, TAP, cost
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import Scry, Search
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.permanents import AddCounters
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.objects.filters import ARTIFACT, BASIC_LAND, CARD, CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import MOVED, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.mana_rules import NotToCast
from server.cards.notation.statics.modifications import name_abilities
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import color_names, counted, figure, listed, repeatedly, told_to, unfinished
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.card import Card
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, ask_objects


def _entering(tapped: bool, attacking: bool) -> str:
    return "tapped and attacking " if tapped and attacking else "tapped " * tapped + "attacking " * attacking


class PredefinedToken(Card, frozen=True):
    """111.10: its name says all that it is."""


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
        kind, extra = (self.token.name, "") if isinstance(self.token, PredefinedToken) else self._spelled_out(words)
        token = f"{_entering(self.tapped, self.attacking)}{kind} token"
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
            token.subject.copy_exceptions = (*(key for key in original.copy_exceptions if key not in own), *own)
            tokens.append(replace(token, tapped=self.tapped, attacking=self.attacking))
        MOVED.bind(ctx, (yield from move(game, tokens)))

    def describe(self, words: Words) -> str:
        token = f"{_entering(self.tapped, self.attacking)}token"
        copies = counted(unit(self.count), f"{token} that's a copy", words, f"{token}s that are copies")
        copies, equal, amount = copies.partition(" equal to ")
        text = f"{told_to(self.who, 'create', words)} {copies} of {self.original.describe(words)}{equal}{amount}"
        text += for_each(self.count, words)
        if self.exceptions is None:
            return text
        several = unit(self.count) != 1
        return f"{text}, except {'they' if several else 'it'} {self.exceptions.predicates(words, several)}"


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


def _predefined(type_line: str, ability: Ability) -> Card:
    return PredefinedToken(*astuple(token("", type_line, ability)))


def _artifact(subtype: str, ability: Ability) -> Card:
    return _predefined(f"Artifact — {subtype}", ability)


def _used_up(mana: str) -> Cost:
    return cost(mana, TAP, SACRIFICE_THIS)


TREASURE: Final = _artifact("Treasure", ManaAbility(tuple("WUBRG"), _used_up("")))
FOOD: Final = _artifact("Food", activated(_used_up("{2}"), GainsLife(3)))
GOLD: Final = _artifact("Gold", ManaAbility(tuple("WUBRG"), cost(SACRIFICE_THIS)))
SHARD: Final = _predefined("Enchantment — Shard", activated(cost("{2}", SACRIFICE_THIS), Scry(1), DrawCards()))
CLUE: Final = _artifact("Clue", activated(cost("{2}", SACRIFICE_THIS), DrawCards()))
BLOOD: Final = _artifact("Blood", activated(cost("{1}", TAP, DiscardCost(CARD), SACRIFICE_THIS), DrawCards()))
POWERSTONE: Final = _artifact("Powerstone", ManaAbility(("C",), restriction=NotToCast(~ARTIFACT)))
MAP: Final = _artifact("Map", activated(_used_up("{1}"), Explore(target(CREATURE & YOURS)), as_sorcery=True))
JUNK: Final = _artifact(
    "Junk",
    activated(_used_up(""), exile(TopCards(YOU)), Lasting(MayPlay(lands=True), "end_of_turn", MOVED), as_sorcery=True),
)
LANDER: Final = _artifact("Lander", activated(_used_up("{2}"), Search(BASIC_LAND, tapped=True)))
MUTAGEN: Final = _artifact(
    "Mutagen", activated(_used_up("{1}"), AddCounters(target(CREATURE), "+1/+1"), as_sorcery=True)
)

PREDEFINED: Final = {
    each.name: each for each in (TREASURE, FOOD, GOLD, SHARD, CLUE, BLOOD, POWERSTONE, MAP, JUNK, LANDER, MUTAGEN)
}


class Investigate(Effect, frozen=True):
    """701.16."""

    scales: ClassVar[str] = "count"
    count: Number = 1
    who: Selector = YOU
    clue: Card = CLUE

    def run(self, ctx: Context) -> Play[None]:
        game, count = ctx.game, ctx.count(self.count)
        for seat in ctx.players(self.who):
            for _ in range(count):
                yield from move(game, [proposed_token(game, game.catalogue.key(self.clue), seat)])
                game.emit(ev.KeywordActionTaken(seat, "investigate", None, game.cause))

    def describe(self, words: Words) -> str:
        verb = told_to(self.who, "investigate", words)
        return verb + repeatedly(unit(self.count), words) + for_each(self.count, words)
