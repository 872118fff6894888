"""608.2g: cards that cast other cards as they resolve, mostly for nothing."""

from typing import Final

from msgspec.structs import replace

from server.cards.keywords.overload import OVERLOAD
from server.cards.notation.building import activated, spell, when
from server.cards.notation.casting.card_copies import CopyCards
from server.cards.notation.casting.casting_now import CastsNow, MayCast
from server.cards.notation.casting.playing_now import MayPlayNow
from server.cards.notation.casting.terms import FOR_FREE, CastTerms, ExiledAfterwards
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.lasting import EachTime, until_end_of_turn
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.moves import Destroy, Put, exile, to_hand
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt, MayCastFree
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    INSTANT,
    LAND,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard, spells
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    FOUND,
    OPPONENTS,
    SELF,
    THAT_SPELL,
    YOU,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted, target, target_opponent
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import CastsNth
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import HowMany, ManaValueOf, PowerOf, X
from server.cards.notation.values.conditions import Compares, Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.history import WasCast
from server.cards.one_offs.casting.selectors import (
    THAT_CARD,
    THEM,
    Became,
    one_for_each_opponent,
    to_the_bottom_at_random,
    top_cards_exiled,
)
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Number, Selector
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.casting_in_resolution import offer_cast

_INSTANT_OR_SORCERY: Final = (INSTANT | SORCERY) & CARD
_THEN_EXILED: Final = replace(FOR_FREE, riders=(ExiledAfterwards(),))


def _up_to(value: Number, kind: Filter = INSTANT | SORCERY) -> Filter:
    return kind & SPELL & Measuring("mana value", Limit("<=", value))


def _any_of(cards: Selector, terms: CastTerms = FOR_FREE) -> Effect:
    return CastsNow(cards, terms=terms, count=ANY_NUMBER)


_theirs = one_for_each_opponent(lambda who: target(Each(_INSTANT_OR_SORCERY, "graveyard", who), up_to=True))
one_off("Diluvian Primordial", "d5772a54164d", when(Enters(), _any_of(_theirs, _THEN_EXILED)))
one_off("Izzet Chemister", "7ea63aac9678", activated(cost("{1}{R}", TAP, SACRIFICE_THIS), _any_of(ExiledWithThis())))
one_off(
    "Horde of Notions",
    "91f1b0800fac",
    activated("{W}{U}{B}{R}{G}", MayPlayNow(target(in_your_graveyard(Subtype("Elemental"))), FOR_FREE)),
)
_small = target(in_your_graveyard((INSTANT | SORCERY) & Measuring("mana value", Limit("<=", PowerOf(SELF)))))
one_off(
    "Helmut Zemo, Mastermind",
    "f7075a10fa80",
    when(
        Attacks(), MayCast(CastsNow(_small, terms=CastTerms(riders=(ExiledAfterwards(),))), AddCounters(SELF, PLUS_ONE))
    ),
)
_cheaper = SPELL & Measuring("mana value", Limit("<", ManaValueOf(THAT_SPELL)))
one_off(
    "Rashmi, Eternities Crafter",
    "a1674611bdd7",
    when(
        CastsNth(SPELL),
        told(
            "reveal your library's top card. If it would be a cheaper spell, you may cast it for free. Uncast,"
            " it goes to your hand",
            Keeping(Reveal(TopCards(YOU)), THAT_CARD.name),
            CastsNow(THAT_CARD, _cheaper, FOR_FREE, hidden=True),
            to_hand(THAT_CARD),
        ),
    ),
)
one_off(
    "Velomachus Lorehold",
    "c6fb2110e938",
    when(
        Attacks(),
        Keeping(LookAt(TopCards(YOU, 7)), THEM.name),
        CastsNow(THEM, _up_to(PowerOf(SELF)), FOR_FREE, hidden=True),
        to_the_bottom_at_random(Remaining(THEM)),
    ),
)
one_off(
    "Muse Vortex",
    "02f232da9704",
    spell(
        top_cards_exiled(X),
        CastsNow(THEM, _up_to(X), FOR_FREE),
        to_hand(Within(_INSTANT_OR_SORCERY, "exile", these=THEM)),
        to_the_bottom_at_random(Remaining(THEM)),
    ),
)
one_off(
    "Scarlet Witch, Chaotic Avenger",
    "c4c67dbc0016",
    when(
        DealsDamage(THIS, True, EACH_PLAYER),
        Keeping(LookAt(TopCards(YOU, 2)), THEM.name),
        Put(THEM, "exile", face_down=True, seen_by=YOU),
        CastsNow(ExiledWithThis(), (Subtype("Hero") | ~CREATURE) & SPELL, FOR_FREE),
    ),
)
_victim = target_opponent()
_shown = Picked("shown", Each(CARD, "hand", _victim), X, who=_victim)
one_off(
    "Extract Brain",
    "df469119f965",
    spell(Picking(_shown, LookAt(_shown)), CastsNow(_shown, terms=FOR_FREE, hidden=True)),
)
_spell = target(spells())
one_off(
    "Transcendent Dragon",
    "981e35ea8d8f",
    when(Enters(), CounterIt(_spell, "exile"), MayCastFree(Became(_spell, "exile")), only_if=WasCast()),
)
_doomed = target((ARTIFACT | CREATURE) & ~YOURS)
_loser = ControllerOf(_doomed)
one_off(
    "Transforming Flourish",
    "65387abc31d6",
    spell(
        Keeping(Destroy(_doomed), THEM.name),
        told(
            "if it was destroyed, its controller exiles their library down to a nonland card, which they may"
            " cast for free",
            If(
                Compares(HowMany(THEM), Limit(">=", 1)),
                steps(DigUntil(_loser, "exile", ~LAND & CARD), CastsNow(FOUND, terms=FOR_FREE, who=_loser)),
            ),
        ),
    ),
)


class _Gap(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return abs(ManaValueOf(THAT_SPELL).value(ctx) - ManaValueOf(FOUND).value(ctx)) if FOUND.select(ctx) else 0

    def describe(self, words: Words) -> str:
        return "the gap between the mana values of that spell and that card"


one_off(
    "Lady Loki, Agent of Chaos",
    "5a8782e8423a",
    when(
        CastsNth((INSTANT | SORCERY | Subtype("Villain")) & SPELL),
        exile(THAT_SPELL),
        DigUntil(YOU, "exile", ~LAND & CARD),
        DealDamage(_Gap(), OPPONENTS),
        MayCastFree(FOUND),
    ),
)


class _CastsAll(Effect, frozen=True):
    cards: Selector

    def run(self, ctx: Context) -> Play[None]:
        while permits := [Permit.free(card) for card in ctx.objects(self.cards)]:
            if (yield from offer_cast(ctx, ctx.controller, permits, must=True)) is None:
                return

    def describe(self, words: Words) -> str:
        return "cast each copy that you can, for free"


_COPIES: Final = Remembered("copies", "the copies")
_pair = target(in_your_graveyard(INSTANT | SORCERY)), target(Each(_INSTANT_OR_SORCERY, "graveyard", OPPONENTS))
_copy_them = Keeping(CopyCards(THEM), _COPIES.name)
one_off(
    "Spelltwine",
    "a8965d285e62",
    spell(Keeping(exile(Together(_pair)), THEM.name), _copy_them, _CastsAll(_COPIES), exile(SELF)),
)
_yours, _unpaid = in_your_graveyard(INSTANT | SORCERY), Untrue(Paid(OVERLOAD))
one_off(
    "Mizzix's Mastery",
    "6974685ec18c",
    spell(
        Keeping(If(_unpaid, exile(Targeted(_yours, only_if=_unpaid)), exile(_yours)), THEM.name),
        _copy_them,
        _any_of(_COPIES),
        exile(SELF),
    ),
)
_card = target(_yours)
_encore = steps(Keeping(CopyCards(THAT_CARD), _COPIES.name), MayCastFree(Remembered(_COPIES.name, "the copy")))
one_off(
    "Surge to Victory",
    "844dacf5265c",
    spell(
        Keeping(exile(_card), THAT_CARD.name),
        until_end_of_turn(Each(CREATURE & YOURS), Boost(ManaValueOf(_card), 0)),
        EachTime((), when(DealsDamage(CREATURE & YOURS, True, EACH_PLAYER), _encore), "end_of_turn"),
    ),
)
