"""Instants and sorceries that have several players choose, or one player several times."""

from collections.abc import Callable
from functools import partial

from events.state import GameObject
from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Keeping, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import WasIn
from server.cards.notation.effects.hand import DiscardThese, DrawCards
from server.cards.notation.effects.library import down_to
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Destroy, Put, to_hand
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.piles import Remaining, Reveal, Within
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, as_one_of_them
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import If, clause, steps
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    ControlledBy,
)
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, YOU, Remembered
from server.cards.notation.objects.relations import Extreme
from server.cards.notation.objects.targets import target, target_opponent
from server.cards.notation.values.amounts import Count, HandSize, X
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import indefinite
from server.cards.one_offs.index import one_off
from server.rules.actions.library import reveal, shuffle
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.simultaneous import turn_place
from server.rules.core.subtypes import CREATURE_TYPES
from server.rules.effects.triggers import settle


class FewestOfAnyPlayer(Amount, frozen=True):
    """The least that an amount about `ONE_OF_THEM` comes to."""

    amount: Amount

    def value(self, ctx: Context) -> int:
        return min(as_one_of_them(ctx, seat).count(self.amount) for seat in ctx.game.apnap())

    def describe(self, words: Words) -> str:
        return "the fewest that any player has"


def _balanced(among: Each, size: Amount, lose: Callable[[Selector, Selector], Effect]) -> Effect:
    kept = Picked("kept", among, FewestOfAnyPlayer(size), who=ONE_OF_THEM)
    return InTurn(
        EACH_PLAYER, steps(Picking(kept, Naming(kept), "spare"), lose(Remaining(among, kept.name), ONE_OF_THEM))
    )


_lands, _creatures = (Each(kind & ControlledBy(ONE_OF_THEM)) for kind in (LAND, CREATURE))
_hand = Each(CARD, "hand", ONE_OF_THEM)
one_off(
    "Balance",
    "4b2d2bcb120d",
    spell(
        _balanced(_lands, Count(_lands), SacrificeIt),
        _balanced(_hand, HandSize(ONE_OF_THEM), DiscardThese),
        _balanced(_creatures, Count(_creatures), SacrificeIt),
    ),
)

_card, _shown = Picked("card", _hand, who=ONE_OF_THEM), Remembered("card", "those cards")
_cheapest = Extreme("least", "mana value", Within(CREATURE & CARD, "hand", these=_shown))
one_off(
    "Stronghold Gambit",
    "de3612ef21e3",
    spell(
        InTurn(EACH_PLAYER, Picking(_card, Naming(_card))),
        Reveal(_shown),
        Put(Within(CREATURE & CARD & _cheapest, "hand", these=_shown), "battlefield"),
    ),
)


class RoundTheTable(Effect, frozen=True):
    """Starting with you, each player in turn is made the `offer`, until a whole round has put nothing into play."""

    offer: May

    def run(self, ctx: Context) -> Play[None]:
        game, going = ctx.game, True
        while going:
            going = False
            for seat in game.apnap(ctx.controller):
                theirs = as_one_of_them(ctx, seat)
                yield from self.offer.run(theirs)
                settle(game)
                going = going or bool(theirs.bound(MOVED.name))

    def describe(self, words: Words) -> str:
        return f"starting with you, for each player, {clause(self.offer, words)}. Repeat this until nobody does"


_permanent = Picked("card", Each(PERMANENT & CARD, "hand", ONE_OF_THEM), who=ONE_OF_THEM)
_putting = Picking(_permanent, Put(_permanent, "battlefield"), "battlefield")
one_off("Eureka", "a5255af4d1b6", spell(RoundTheTable(May(_putting, who=ONE_OF_THEM))))

_victim = target_opponent()
one_off(
    "Invoke Despair",
    "3410af473b9a",
    spell(
        *(
            Attempt(Sacrifice(kind, _victim), otherwise=steps(LosesLife(2, _victim), DrawCards()), who=_victim)
            for kind in (CREATURE, ENCHANTMENT, PLANESWALKER)
        )
    ),
)

_destroyed = Remembered("destroyed", "those destroyed this way")
one_off(
    "Cleansing Meditation",
    "35b665272590 ccb54341962b",
    spell(
        If(
            Compares(Count(Each(CARD, "graveyard", YOU)), Limit(">=", 7)),
            steps(
                Keeping(Destroy(Each(ENCHANTMENT)), _destroyed.name),
                Put(Within(CARD & OwnedBy(YOU) & WasIn("graveyard"), "graveyard", these=_destroyed), "battlefield"),
            ),
            Destroy(Each(ENCHANTMENT)),
        )
    ),
)

# The copy is made from what the spell last was, so that its new targets are chosen once the spell has left.
_spell = target(spells(INSTANT | SORCERY))
one_off("Narset's Reversal", "fd7a76e6b696", spell(to_hand(_spell), CopySpell(_spell)))


class ReplacesEach(Effect, frozen=True):
    """Whoever controlled each of `lost` digs for a card that fits and exiles it. Then those all enter at once."""

    lost: Selector
    filter: Filter

    def run(self, ctx: Context) -> Play[None]:
        game, exiled = ctx.game, []
        seats = sorted((each.controller for each in ctx.known(self.lost)), key=partial(turn_place, game))
        for seat in seats:
            cards, hit = down_to(game, seat, lambda card: self.filter.matches(ctx, card))
            reveal(game, cards)
            exiled += yield from move_all(game, cards[-1:] if hit else [], "exile", "exile")
        yield from move_all(game, exiled, "battlefield", "put")
        for seat in dict.fromkeys(seats):
            shuffle(game, seat)

    def describe(self, words: Words) -> str:
        return (
            f"for each that was destroyed, its controller digs down to {indefinite(self.filter.phrase(words))},"
            " revealing the cards, and exiles that one. All those then enter the battlefield, and the players shuffle"
        )


one_off(
    "Indomitable Creativity",
    "fb5bc1587079",
    spell(
        Keeping(Destroy(target(ARTIFACT | CREATURE, count=X)), _destroyed.name),
        ReplacesEach(ThisWay(PERMANENT, these=_destroyed, as_they_were=True), (ARTIFACT | CREATURE) & CARD),
    ),
)


class UnlikeTheChosen(Suffix, frozen=True):
    chosen: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        game = ctx.game
        types = CREATURE_TYPES.intersection(game.traits(each).subtypes)
        models = (one for one in ctx.objects(self.chosen) if one.controller == each.controller)
        return all(one is not each and types.isdisjoint(game.traits(one).subtypes) for one in models)

    def describe(self, words: Words) -> str:
        return "besides the chosen ones and those that share a creature type with their controller's"


_model = Picked("model", _creatures)
one_off(
    "Winnowing",
    "a2796d17a511",
    spell(
        InTurn(EACH_PLAYER, Picking(_model, Naming(_model))),
        SacrificeIt(Each(CREATURE & UnlikeTheChosen(Remembered(_model.name))), EACH_PLAYER),
    ),
)

one_off(
    "Restore Balance",
    "ad7836b16eb9",
    spell(
        _balanced(_lands, Count(_lands), SacrificeIt),
        _balanced(_creatures, Count(_creatures), SacrificeIt),
        _balanced(_hand, HandSize(ONE_OF_THEM), DiscardThese),
    ),
)
_permanents = Each(PERMANENT & ControlledBy(ONE_OF_THEM))
one_off(
    "Balancing Act",
    "00311cd556b3",
    spell(
        _balanced(_permanents, Count(_permanents), SacrificeIt), _balanced(_hand, HandSize(ONE_OF_THEM), DiscardThese)
    ),
)
_offered = Picked("card", Each((ARTIFACT | CREATURE | ENCHANTMENT | LAND) & CARD, "hand", ONE_OF_THEM), who=ONE_OF_THEM)
one_off(
    "Hypergenesis",
    "d99769a463f6",
    spell(RoundTheTable(May(Picking(_offered, Put(_offered, "battlefield"), "battlefield"), who=ONE_OF_THEM))),
)
