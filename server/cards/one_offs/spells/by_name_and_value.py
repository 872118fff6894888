"""Instants and sorceries that search, sift or cheat by a name or a mana value."""

import re

from events.state import GameObject
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import spell
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Keeping, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.library import DigUntil, Mill, Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Destroy, Put, exile, to_hand
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal, TopCards, Unseen, Within
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    BASIC_LAND,
    CARD,
    CREATURE,
    LAND,
    PERMANENT,
    PLANESWALKER,
    Subtype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard, spells
from server.cards.notation.objects.joint_limits import AllDifferent, TotalAtMost
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import FOUND, MOVED, SACRIFICED, YOU, ControllerOf, Remembered, Together
from server.cards.notation.objects.targets import Targeted, target, target_player
from server.cards.notation.statics.modifications import grant
from server.cards.notation.values.amounts import Count, HandSize, ManaValueOf, X
from server.cards.notation.values.conditions import Compares, Either, Matches
from server.cards.notation.values.measures import PoisonOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.names import names_of
from server.rules.layers.mana_value import mana_value
from server.rules.stack.manual_mana import offer_payment


class _NamedLike(Suffix, frozen=True):
    these: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        names = {name for other in ctx.known(self.these) for name in names_of(ctx.game, other)}
        return not names.isdisjoint(names_of(ctx.game, each))

    def describe(self, words: Words) -> str:
        return f"with the name of {self.these.describe(words)}"


def _cheap(most: Number) -> Filter:
    return Measuring("mana value", Limit("<=", most))


_haunted, _echoes = target_player(), Remembered("echoes", "any of them")
one_off(
    "Haunting Echoes",
    "7be9b11668ff",
    spell(
        told(
            "exile target player's graveyard, but for basic land cards. Search their library for any number of "
            "namesakes of those cards, and exile them. That player shuffles",
            Keeping(exile(Each(CARD & ~BASIC_LAND, "graveyard", _haunted)), _echoes.name),
            If(
                Matches(_echoes, CARD),
                steps(Find(CARD & _NamedLike(_echoes), ANY_NUMBER, whose=_haunted), exile(MOVED)),
            ),
            Shuffle(_haunted),
        )
    ),
)

_shown = Picked("shown", Each(CARD, "hand", YOU))
_take = to_hand(MOVED), Shuffle()
one_off(
    "Infernal Tutor",
    "94b07523854e 5d8d6c71782e",
    spell(
        If(
            Compares(HandSize(YOU), Limit("==", 0)),
            steps(Find(CARD, must=True), *_take),
            steps(Picking(_shown, Reveal(_shown), "reveal"), Find(CARD & _NamedLike(_shown)), Reveal(MOVED), *_take),
        )
    ),
)


class _PayTheDifference(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for card in ctx.objects(MOVED):
            owed = mana_value(ctx.game, card) - ManaValueOf(SACRIFICED).value(ctx)
            text = f"pay {{{owed}}} to put {card.card} onto the battlefield"
            paid = owed <= 0 or (yield from offer_payment(ctx, cost(f"{{{owed}}}"), text))
            yield from Put(MOVED, "battlefield" if paid else "graveyard").run(ctx)

    def describe(self, words: Words) -> str:
        return (
            "put it onto the battlefield if you pay any amount by which its mana value exceeds that of the sacrificed "
            "artifact, and otherwise into your graveyard"
        )


one_off(
    "Transmute Artifact",
    "d79cb97cdbed",
    spell(Attempt(Sacrifice(ARTIFACT), steps(Find(ARTIFACT & CARD), _PayTheDifference(), Shuffle()))),
)


class _KeepForTwoLess(Effect, frozen=True):
    """107.3h: X is 0. 118.6: the cost of one without a mana cost can't be paid."""

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(MOVED):
            printed = ctx.game.traits(each).mana_cost
            mana = re.sub(r"\{(\d+)\}", lambda found: f"{{{max(0, int(found[1]) - 2)}}}", printed).replace("{X}", "")
            mana = mana.replace("{0}", "") or "{0}"
            if not (printed and (yield from offer_payment(ctx, cost(mana), f"pay {mana} to keep {each.traits.name}"))):
                yield from SacrificeIt(MOVED).run(ctx)

    def describe(self, words: Words) -> str:
        return "sacrifice it unless you pay {2} less than its mana cost"


_flashed = Picked("card", Each(CREATURE & CARD, "hand", YOU))
one_off(
    "Flash",
    "c54e29274a88",
    spell(May(Picking(_flashed, Put(_flashed, "battlefield"), "battlefield"), _KeepForTwoLess())),
)

_seen = Unseen("seen", "those cards")
_runner = Picked("card", Within(CREATURE & CARD, "library", these=_seen))
_hasty = May(steps(Put(_runner, "battlefield"), until_end_of_turn(MOVED, grant(HASTE))))
one_off(
    "Break Out",
    "95f32201127b",
    spell(
        Keeping(LookAt(TopCards(YOU, 6)), _seen.name),
        May(
            Picking(_runner, Reveal(_runner), "reveal"),
            told(
                "it goes to your hand, or if its mana value is 2 or less and you wish, onto the battlefield with "
                "haste until end of turn",
                If(Matches(_runner, _cheap(2)), _hasty),
                to_hand(_runner),
            ),
        ),
        PutInLibrary(Remaining(_seen), (BOTTOM,), YOU, "in a random order"),
    ),
)

_ladder = Targeted(in_your_graveyard(CREATURE & _cheap(X)), None, ANY_NUMBER, True, jointly=AllDifferent("mana value"))
one_off("Agadeem's Awakening", "95fe94ac4715", spell(Put(_ladder, "battlefield")))

_pair = Targeted(in_your_graveyard(CREATURE), None, 2, True, jointly=TotalAtMost("mana value", 3))
_risen = Remembered("risen", "them")
_bearers = {each: Picked(each, Within(PERMANENT, these=_risen)) for each in ("deathtouch", "menace")}
one_off(
    "Call of the Death-Dweller",
    "007b414abf1a",
    spell(
        Keeping(Put(_pair, "battlefield"), _risen.name),
        *(Picking(bearer, AddCounters(bearer, counter)) for counter, bearer in _bearers.items()),
    ),
)


class _OneToThree(Amount, frozen=True):
    """It is drawn anew each time that it is asked for."""

    def value(self, ctx: Context) -> int:
        return ctx.game.at_random([1, 2, 3])[0]

    def describe(self, words: Words) -> str:
        return "1, 2 or 3, at random"


_tricked, _dug = target(spells()), Remembered("dug", "them")
_caster = ControllerOf(_tricked)
one_off(
    "Tibalt's Trickery",
    "c472acadfa86",
    spell(
        CounterIt(_tricked),
        told(
            "its controller mills one, two or three cards, at random, and then exiles cards from their library until "
            "one is a nonland card with another name, which they may cast for free. The others go to the bottom in a "
            "random order",
            Mill(_OneToThree(), _caster),
            Keeping(DigUntil(_caster, "exile", ~LAND & ~_NamedLike(_tricked)), _dug.name),
            CastsNow(FOUND, terms=FOR_FREE, who=_caster),
            PutInLibrary(_dug, (BOTTOM,), _caster, "in a random order"),
        ),
    ),
)

_anointed = target(CREATURE)
_corrupted = Compares(PoisonOf(ControllerOf(_anointed)), Limit(">=", 3))
one_off(
    "Anoint with Affliction",
    "5ea0ea13d2a3 9ea18e305c29",
    spell(If(Either(Matches(_anointed, _cheap(3)), _corrupted), exile(_anointed), trailing=True)),
)

_meal = target(CREATURE | PLANESWALKER | Subtype("Vehicle"))
_fits = Matches(_meal, _cheap(Count(Each(CARD, "graveyard", YOU))))
one_off("Quag Feast", "0743234644b3", spell(Naming(_meal), Mill(2), If(_fits, Destroy(_meal))))

_judged = (CREATURE | PLANESWALKER) & _cheap(3)
one_off("Shadows' Verdict", "d846e361fd71", spell(exile(Together((Each(_judged), Each(_judged & CARD, "graveyard"))))))
