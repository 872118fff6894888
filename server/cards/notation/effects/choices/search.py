"""701.23: searching a library. Whether it asks never depends on what it finds."""

from collections.abc import Sequence
from itertools import groupby, islice, product
from typing import Final, Literal, NamedTuple

from events.state import GameObject
from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.joint_limits import Jointly
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import MOVED, YOU, You
from server.cards.notation.words.english import counted, indefinite, listed, mixed, possessive, told_to
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.library import by_name, look_at, reveal, searchable, shuffle
from server.rules.actions.prohibitions import may_do
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, ask_may
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Condition, Effect, Number, Selector
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_SEARCHED_LIBRARY: Final = "searched library"


class TakesFinds(RuleEffect, frozen=True):
    """What an opponent finds in a search of their own library goes elsewhere, and the effect goes on without it."""

    def take(self, ctx: Context, cards: Sequence[GameObject]) -> Play[None]:
        raise NotImplementedError


class Sought(NamedTuple):
    """From `least` up to `most` cards. With `every`, those that all can see cannot be passed over (701.23b)."""

    filter: Filter
    most: int = 1
    least: int = 0
    jointly: Jointly | None = None
    every: bool = False


def may_search(game: Game, seat: int, owner: int) -> bool:
    return may_do(game, seat, "search own" if seat == owner else "search")


def search(
    ctx: Context, seat: int, owner: int, sought: Sought, zones: Sequence[Zone] = ("library",)
) -> Play[list[GameObject]]:
    """701.23: the cards that a player finds. Namesakes are offered only as often as they can be taken."""
    game, (filter, most, least, jointly, every) = ctx.game, sought
    if not may_search(game, seat, owner) and not (zones := [zone for zone in zones if zone != "library"]):
        return []
    text = filter.phrase(ctx.words(), head="card", plural=most != 1)
    ask: Ask[GameObject] = Ask(game, seat, "choose", ctx.source, text)
    ask.searching = seat == owner and "library" in zones
    among: list[GameObject] = []
    if (library := (yield from searchable(game, seat, owner)) if "library" in zones else []) is None:
        return []
    for zone in zones:
        cards = by_name(library if zone == "library" else game.in_zone(game.state.ids_in(zone, owner)))
        if zone == "library" or (zone == "hand" and owner != seat):
            look_at(game, seat, cards, searching=ask.searching)
        fitting = (card for card in cards if filter.matches(ctx, card) and (not jointly or jointly.allows(ctx, [card])))
        for _, namesakes in groupby(fitting, lambda card: card.card):
            for card in islice(namesakes, most):
                among.append(card)
                ask.add_entity("find", card.id, card, f"in the {zone}" * (len(zones) > 1))

    def check(chosen: list[GameObject]) -> str | None:
        if every and any(card.zone == "graveyard" and card not in chosen for card in among):
            return "Those in the graveyard must all be found (701.23b)."
        return None if jointly is None else jointly.check(ctx, among)(chosen)

    default = among[:most] if jointly is None else jointly.suggest(ctx, among, most)
    found = yield from ask.pick(least, most, default, check if every or jointly else None, always=True)
    if "library" in zones:
        # The log says whose library it was only where that is another's.
        note_action(game, seat, "search", None if owner == seat else owner)
    takers = [each for each in game.standing(TakesFinds) if ask.searching and each[1].controller != seat]
    if takers:
        taker, its = max(takers, key=lambda each: each[1].source.timestamp)
        yield from taker.take(its, found)
        return []
    return found


class Search(Effect, frozen=True):
    """Finds up to one card, puts it into `zone`, and shuffles. One that goes to the hand is revealed."""

    filter: Filter
    tapped: bool = False
    zone: Literal["battlefield", "hand"] = "battlefield"

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        found = yield from search(ctx, seat, seat, Sought(self.filter))
        if self.zone == "hand":
            reveal(game, found)
        yield from move(game, [Move(card, self.zone, "put", tapped=self.tapped) for card in found])
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        where = "reveal it, put it into your hand" if self.zone == "hand" else "put it onto the battlefield"
        return f"search your library for {card}, {where}{' tapped' * self.tapped}, then shuffle"


class Find(Effect, frozen=True):
    """701.23: binds what a player finds as `MOVED`, and leaves it in the library. One who `must` cannot fail to."""

    filter: Filter
    count: Number = 1
    must: bool = False
    searcher: Selector = YOU
    whose: Selector = YOU
    jointly: Jointly | None = None

    def possible(self, ctx: Context) -> bool | None:
        pairs = product(ctx.players(self.searcher), ctx.players(self.whose))
        return all(may_search(ctx.game, seat, owner) for seat, owner in pairs)

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        sought = Sought(self.filter, count, count * self.must, self.jointly)
        for seat in ctx.players(self.searcher):
            for owner in ctx.players(self.whose):
                MOVED.bind(ctx, (yield from self._search(ctx, seat, owner, sought)))

    def _search(self, ctx: Context, seat: int, owner: int, sought: Sought) -> Play[list[GameObject]]:
        return search(ctx, seat, owner, sought)

    def describe(self, words: Words) -> str:
        # Only the first wording of a target introduces it.
        phrase = self.filter.phrase(words, plural=self.count != 1)
        one, many = phrase if self.count == 1 else self.filter.phrase(words), mixed(phrase)
        if self.count == ANY_NUMBER:
            cards = f"any number of {many}"
        elif self.count == 1:
            # 701.23b: one who searches for a card of some kind may always fail to find it.
            cards = f"up to one {one}" if one == "card" and not self.must else indefinite(one)
        else:
            cards = "up to " * (not self.must) + counted(self.count, one, words, many)
        if self.jointly is not None:
            cards = self.jointly.worded(cards, "", words)
        searches = told_to(self.searcher, "search", words)
        own = self.whose is self.searcher and not isinstance(self.whose, You)
        return f"{searches} {'their' if own else possessive(self.whose, words)} library for {cards}"

    def moves_yours(self, words: Words) -> bool:
        return isinstance(self.whose, You)


class FindIn(Find, frozen=True, kw_only=True):
    """In all of `zones`, or with `any_of_them` in those that the player likes. It may be for `every` such card."""

    zones: tuple[Zone, ...]
    any_of_them: bool = False
    every: bool = False

    def possible(self, ctx: Context) -> bool | None:
        return True

    def _search(self, ctx: Context, seat: int, owner: int, sought: Sought) -> Play[list[GameObject]]:
        zones = self.zones
        # Only for the library does it matter: it is seen, and then shuffled.
        may = may_search(ctx.game, seat, owner)
        if not may or (
            self.any_of_them and not (yield from ask_may(ctx.game, seat, ctx.source, "search the library as well"))
        ):
            zones = tuple(zone for zone in zones if zone != "library")
        ctx.values[_SEARCHED_LIBRARY] = int("library" in zones)
        return (yield from search(ctx, seat, owner, sought._replace(every=self.every), zones))

    def describe(self, words: Words) -> str:
        zones = listed(self.zones, "and/or" if self.any_of_them else "and")
        text = super().describe(words).replace(" library for ", f" {zones} for ", 1)
        return text.replace(" for any number of ", " for all ", 1) if self.every else text


class SearchedTheLibrary(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return bool(ctx.values.get(_SEARCHED_LIBRARY))

    def describe(self, words: Words) -> str:
        return "the library was searched this way"


class InTheOpen(Suffix, frozen=True):
    """400.7j: an effect finds what it discarded in whichever public zone that went to."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone not in HIDDEN_ZONES

    def describe(self, words: Words) -> str:
        return ""


class WasIn(Suffix, frozen=True):
    zone: Zone

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == self.zone

    def describe(self, words: Words) -> str:
        return f"from the {self.zone}"
