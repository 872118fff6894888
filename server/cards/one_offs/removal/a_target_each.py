"""Spells and abilities with a target for each player."""

from collections.abc import Callable
from typing import ClassVar

from events import vocabulary as ev
from server.cards.notation.building import spell, when
from server.cards.notation.casting.card_copies import CopyCards
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.effects.binding import Choose, Naming, Picked, Picking
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Destroy, Put, exile, shuffle_in
from server.cards.notation.effects.piles import Remaining, Within
from server.cards.notation.effects.repeating.for_each import OneForEachPlayer, SeatFromYou
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    PERMANENT,
    SORCERY,
    ControlledBy,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import CHOSEN, FOUND, MOVED, THE_PLAYER, Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import HowMany
from server.cards.notation.values.conditions import Compares
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import draw
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.simultaneous import turn_place
from server.rules.effects.triggers import settle
from server.rules.stack.targeting import legal_targets


class _IfThereIsOne(Targeted, frozen=True):
    """A player who has no legal one is passed over."""

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return (1, 1) if legal_targets(ctx, self) else (0, 0)


def _one_each(among: Callable[[Selector], Each], noun: str, *, must: bool = False) -> OneForEachPlayer:
    groups = (among(SeatFromYou(places)) for places in range(noun == "opponent", MOST_SEATS))
    return OneForEachPlayer(tuple(_IfThereIsOne(e) if must else Targeted(e, up_to=True) for e in groups), noun)


one_off(
    "Windgrace's Judgment",
    "d366e1a4a44a",
    spell(Destroy(_one_each(lambda who: Each(~LAND & PERMANENT & ControlledBy(who)), "opponent"))),
)

_fallen = _one_each(lambda who: Each(CREATURE & CARD, "graveyard", who), "opponent")
_wanted = Picked("wanted", Within(CARD, "graveyard", these=_fallen), ANY_NUMBER, up_to=True)
one_off(
    "Sepulchral Primordial",
    "d0afa1d7e3c8",
    when(
        Enters(),
        Naming(_fallen),
        told(
            "put any of them onto the battlefield under your control",
            Picking(_wanted, Put(_wanted, "battlefield", yours=True), "battlefield"),
        ),
    ),
)

_cast_at_random = steps(
    Choose(Within(CARD, "exile", these=MOVED), at_random=True), CopyCards(CHOSEN), CastsNow(MOVED, terms=FOR_FREE)
)
one_off(
    "Mysterious Stranger",
    "2b9bd865602c",
    when(
        Enters(),
        exile(_one_each(lambda who: Each((INSTANT | SORCERY) & CARD, "graveyard", who), "player", must=True)),
        told(
            "if that is two or more cards, copy a random one of them, and you may cast the copy without"
            " paying its mana cost",
            If(Compares(HowMany(MOVED), Limit(">=", 2)), _cast_at_random),
        ),
    ),
)


class _BounceOrDraw(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    creatures: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, returned, cards = ctx.game, [], 0
        for each in sorted(ctx.permanents(self.creatures), key=lambda each: turn_place(game, each.controller)):
            text = f"have {game.state.players[ctx.controller].name} draw a card to keep {each.traits.name}"
            possible = not DrawCards(cards + 1).is_forbidden(ctx)
            if game.exists(each) and (yield from ask_may(game, each.controller, ctx.source, text, possible=possible)):
                game.emit(ev.ChoiceMade(each.controller, "objects", each.traits.name, game.cause))
                cards += 1
            else:
                returned.append(each)
        for _ in range(cards):
            yield from draw(game, ctx.controller)
        yield from move_all(game, list(filter(game.exists, returned)), "hand", "return")

    def describe(self, words: Words) -> str:
        return (
            f"choose {self.creatures.describe(words)}. Each returns to its owner's hand, unless its"
            " controller lets you draw a card"
        )


one_off(
    "Decoy Gambit",
    "8a3c1914e60a",
    spell(_BounceOrDraw(_one_each(lambda who: Each(CREATURE & ControlledBy(who)), "opponent"))),
)


class _Rewrite(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    permanents: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, permanents = ctx.game, ctx.permanents(self.permanents)
        seats = [seat for seat in game.apnap() if any(each.controller == seat for each in permanents)]
        yield from shuffle_in(game, permanents, [each.owner for each in permanents])
        for seat in seats:
            settle(game)
            ctx.values[THE_PLAYER.name] = (seat,)
            yield from DigUntil(THE_PLAYER, "exile", ~LAND & CARD).run(ctx)
            ctx.values[f"found by {seat}"] = ctx.bound(FOUND.name)
            yield from PutInLibrary(Remaining(MOVED, FOUND.name), (BOTTOM,), THE_PLAYER, "in a random order").run(ctx)
        for seat in seats:
            settle(game)
            ctx.values[THE_PLAYER.name] = (seat,)
            yield from CastsNow(Remembered(f"found by {seat}"), terms=FOR_FREE, who=THE_PLAYER).run(ctx)

    def describe(self, words: Words) -> str:
        return (
            f"shuffle {self.permanents.describe(words)} into their owners' libraries. Each player who"
            " controlled one exiles"
            " down to a nonland card, puts the lands on the bottom at random, and may cast that card"
            " without paying its mana cost"
        )


one_off(
    "Guff Rewrites History",
    "6e150d15ee51",
    spell(
        _Rewrite(_one_each(lambda who: Each(~ENCHANTMENT & ~LAND & PERMANENT & ControlledBy(who)), "player", must=True))
    ),
)
