"""701.20: cards that reveal or look at the top of a library, and go on by what is there."""

from typing import Final

from server.cards.keywords.stages import Worded
from server.cards.notation.building import activated, loyalty, spell, token, when
from server.cards.notation.costs.costs import TAP, PayLife, cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Keeping, Picked, Picking, Reflexive, WhenDone, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.library import DigUntil, Shuffle
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Remaining, Reveal, StillExiled, TopCards, Within
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, OTHER, PERMANENT, YOURS
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.joint_limits import AllDifferent, TotalAtMost
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    FOUND,
    OPPONENTS,
    SACRIFICED,
    YOU,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted, target, target_opponent, target_player
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count, HowMany, ManaValueOf
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.measures import Kinds
from server.cards.notation.values.players import HowManyPlayers
from server.cards.notation.values.tallies import Minus
from server.cards.one_offs.casting.selectors import THAT_CARD, THEM, to_the_bottom_at_random
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import arrange, choose_order, look_at, shuffle, top_cards
from server.rules.core.context import Context
from server.rules.core.model.abilities import Spell
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.manual_mana import offer_payment

_REVEAL_ONE: Final = Keeping(Reveal(TopCards(YOU)), THAT_CARD.name)
one_off(
    "Druidic Satchel",
    "f823cd701ec6",
    activated(
        cost("{2}", TAP),
        _REVEAL_ONE,
        If(Matches(THAT_CARD, CREATURE), CreateTokens(token("G", "Creature — Saproling", "1/1"))),
        If(Matches(THAT_CARD, LAND), Put(THAT_CARD, "battlefield", yours=True)),
        If(Matches(THAT_CARD, ~CREATURE & ~LAND & CARD), GainsLife(2)),
    ),
)
_small = Matches(THAT_CARD, PERMANENT & CARD & Measuring("mana value", Limit("<=", 3)))
one_off(
    "Matter Reshaper",
    "e9cdb490f9ef",
    when(
        Dies(),
        _REVEAL_ONE,
        If(_small, May(Put(THAT_CARD, "battlefield", yours=True))),
        told("if it is still in your library, put it into your hand", to_hand(THAT_CARD)),
    ),
)


def _dig_for_a_creature(who: Selector = YOU) -> Effect:
    return Keeping(DigUntil(who, "reveal", CREATURE & CARD), THEM.name)


_REST: Final = Remaining(THEM, FOUND.name)
_whistled = when(WhenYouDo(), AddCounters(target(CREATURE & YOURS), PLUS_ONE, ManaValueOf(FOUND)))
one_off(
    "Yuna's Whistle",
    "c0b861562fd2",
    spell(
        _dig_for_a_creature(),
        to_hand(FOUND),
        to_the_bottom_at_random(_REST),
        WhenDone(
            Worded(Compares(HowMany(FOUND), Limit(">=", 1)), "a creature card is revealed"), Reflexive((), _whistled)
        ),
    ),
)
_ONE: Final = Remembered("one", "it")
_OWNER: Final = ControllerOf(_ONE)


def _mutation(creatures: Targeted, then: Effect, rest: str) -> Spell:
    each = steps(_dig_for_a_creature(_OWNER), Put(FOUND, "battlefield"), then)
    text = f"for each in turn, its controller reveals their library down to a creature card, which enters, and {rest}"
    return spell(exile(creatures), told(text, ForEach(creatures, _ONE, each)))


one_off("Divergent Transformations", "4ca6c34923c2", _mutation(target(CREATURE, count=2), Shuffle(_OWNER), "shuffles"))
one_off(
    "Chaos Mutation",
    "ed75c60e85a3",
    _mutation(
        Targeted(Each(CREATURE), count=ANY_NUMBER, up_to=True, jointly=AllDifferent("controller")),
        to_the_bottom_at_random(Remaining(THEM), _OWNER),
        "puts the others on the bottom at random",
    ),
)
_smelted = Picked(
    "smelted",
    Within(~CREATURE & ARTIFACT & CARD, "library", these=THEM),
    2,
    True,
    jointly=TotalAtMost("mana value", ManaValueOf(Remembered(SACRIFICED.name, "the sacrificed artifact"))),
)
one_off(
    "Smelting Vat",
    "f4168daaa76a",
    activated(
        cost("{1}", TAP, SacrificeCost(OTHER & ARTIFACT)),
        Keeping(Reveal(TopCards(YOU, 8)), THEM.name),
        Picking(_smelted, Put(_smelted, "battlefield", yours=True), "battlefield"),
        to_the_bottom_at_random(Remaining(THEM)),
    ),
)
_rival = target_opponent()
_MINE: Final = Remembered("mine", "your card")
_THEIRS: Final = Remembered("theirs", "their card")
one_off(
    "Keen Duelist",
    "cdda89bd1be0",
    when(
        BeginningOf("upkeep"),
        Keeping(Reveal(TopCards(YOU)), _MINE.name),
        Keeping(Reveal(TopCards(_rival)), _THEIRS.name),
        LosesLife(ManaValueOf(_THEIRS)),
        LosesLife(ManaValueOf(_MINE), _rival),
        to_hand(Together((_MINE, _THEIRS))),
    ),
)


class _Vault(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        look_at(game, seat, cards := top_cards(game, seat, 5))
        while (
            yield from offer_payment(ctx, cost(PayLife(1)), "pay 1 life to put these on the bottom and see five more")
        ):
            arrange(game, seat, bottom=(yield from choose_order(game, seat, cards, "bottom", ctx.source)))
            look_at(game, seat, cards := top_cards(game, seat, 5))
        shuffle(game, seat)
        arrange(game, seat, (yield from choose_order(game, seat, cards, "top", ctx.source)))

    def describe(self, words: Words) -> str:
        return (
            "look at five cards from the top of your library. For 1 life each time, you may put them on the bottom and"
            " look at the next five. Shuffle the others, and put the last five on top as you like"
        )


one_off("Lim-Dûl's Vault", "e9a8fed500f5", spell(_Vault()))
_anyone = target_player()
_all_but_one = TopCards(_anyone, Minus(Count(Each(CARD, "library", _anyone)), 1))
one_off(
    "Nicol Bolas, the Arisen",
    "501c1254e057",
    loyalty(-12, told("exile target player's library, apart from its bottom card", exile(_all_but_one))),
)
_buried = Picked("buried", StillExiled(CARD, "exile", these=ExiledWithThis()), at_random=True)
one_off(
    "Wall of Mourning",
    "d9a13ba88f9b 162cc30f3e58",
    when(Enters(), Put(TopCards(YOU, HowManyPlayers(OPPONENTS)), "exile", face_down=True)),
    when(
        BeginningOf("end"),
        Picking(_buried, to_hand(_buried)),
        only_if=Compares(Kinds("different powers", Each(CREATURE & YOURS)), Limit(">=", 3)),
    ),
)
