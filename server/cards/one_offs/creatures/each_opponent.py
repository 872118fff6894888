"""Creatures that do something for each player, or for each opponent."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from server.cards.notation.building import token, when
from server.cards.notation.effects.binding import Keeping, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, ThoseWho
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    BASIC_LAND,
    CARD,
    CREATURE,
    LAND,
    PERMANENT,
    PLANESWALKER,
    ControlledBy,
    Supertype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.triggers.combat import DEFENDER, Attacks, AttacksWith
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count, CountersOn
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


def _one_of_each_players(who: Selector, kind: Filter, *, up_to: bool = False) -> Effect:
    """You choose, and all that you chose are bound as `_CHOSEN`."""
    one = Picked(_CHOSEN.name, Each(kind & ControlledBy(ONE_OF_THEM)), up_to=up_to)
    return InTurn(who, Picking(one, Naming(one)))


_CHOSEN: Final = Remembered("chosen ones", "them")
_doomed = Picked("doomed", Within(PERMANENT, these=_CHOSEN), at_random=True)
_defiling = steps(_one_of_each_players(OPPONENTS, ~LAND & PERMANENT), Picking(_doomed, Destroy(_doomed)))
one_off("Chaos Defiler", "a91a576f14bc", when(Enters(), _defiling), when(Dies(), _defiling))

_destroyed = Remembered("destroyed", "them")
_lost_one = ThisWay(LAND & ControlledBy(ONE_OF_THEM), these=_destroyed, verb="destroyed", as_they_were=True)
_found = Remembered("sought")
_replacing = steps(
    Keeping(Find(BASIC_LAND & CARD, searcher=ONE_OF_THEM, whose=ONE_OF_THEM), _found.name),
    Put(_found, "battlefield", tapped=True),
    Shuffle(ONE_OF_THEM),
)
one_off(
    "Krenko's Buzzcrusher",
    "7b2d5ed071d5",
    when(
        Enters(),
        _one_of_each_players(EACH_PLAYER, ~Supertype("Basic") & LAND, up_to=True),
        Keeping(Destroy(_CHOSEN), _destroyed.name),
        InTurn(ThoseWho(EACH_PLAYER, Compares(Count(_lost_one), Limit(">=", 1))), May(_replacing, who=ONE_OF_THEM)),
    ),
)


class OneAttackingEach(Effect, frozen=True):
    """508.4: for each opponent a token, which attacks them or one of their planeswalkers."""

    tokens: CreateTokens

    def merged(self) -> Sequence[Effect]:
        return [self.tokens]

    def run(self, ctx: Context) -> Play[None]:
        game, moves = ctx.game, []
        for seat in ctx.players(OPPONENTS):
            ask: Ask[int] = Ask(game, ctx.controller, "choose", ctx.source, "choose what a token attacks")
            for target in (seat, *(each.id for each in game.permanents(seat) if PLANESWALKER.matches(ctx, each))):
                ask.add_entity("attack", target, target)
            for target in (yield from ask.pick(1, 1)):
                moves += [replace(each, attack_target=target) for each in self.tokens.proposed(ctx)]
        yield from move(game, moves)

    def describe(self, words: Words) -> str:
        return (
            f"for each opponent, {self.tokens.describe(words)}, which attacks that player or one of their planeswalkers"
        )


_human = CreateTokens(token("W", "Creature — Human", "1/1"), tapped=True, attacking=True)
one_off(
    "Adeline, Resplendent Cathar",
    "cb4d96ccf621",
    when(AttacksWith(YOU, CREATURE, Limit(">=", 1)), OneAttackingEach(_human)),
)

_annihilating = when(Attacks(), Sacrifice(PERMANENT, DEFENDER, CountersOn(SELF, "+1/+1")))
one_off(
    "Ulamog, the Defiler",
    "123e20f0a519",
    Keyword("annihilator", (_annihilating,), "X, where X is its number of +1/+1 counters"),
)
