"""Artifacts that turn exiled cards, deaths, scrying or mana into something more."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, token, when
from server.cards.notation.casting.casting_now import CastsNow, MayCast
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.binding import Naming, Picked, Picking
from server.cards.notation.effects.exile import ExiledWithThis, ExileWhileHere
from server.cards.notation.effects.moves import EXILED_WITH, Put
from server.cards.notation.effects.piles import LookAt, TopCards, Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import TOKEN, Measuring
from server.cards.notation.objects.references import IT_BEFORE, MOVED, SELF, YOU, Remembered
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.once_each_turn import OnceEachTurn, TheOneTime, UnlessDone
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.tallies import SummaryOfThose
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _Caging(ExileWhileHere, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        yield from super().run(ctx)
        for card in ctx.objects(MOVED):
            EXILED_WITH.set(ctx.game, card.id, (ctx.source.id,))


class _Caged(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        return ExiledWithThis().select(ctx)

    def describe(self, words: Words) -> str:
        return ExiledWithThis().describe(words)


_small = (ARTIFACT | CREATURE) & Measuring("mana value", Limit("<=", 2))
_buried = Count(ThisWay(CARD, verb="put into a graveyard", arrived="graveyard"))
one_off(
    "Pinnacle Starcage",
    "4e84f026aaab 83f26fddfe06",
    when(Enters(), _Caging(Each(_small))),
    activated(
        "{6}{W}{W}",
        Put(_Caged(), "graveyard"),
        CreateTokens(token("", "Artifact Creature — Robot", "2/2"), _buried),
        SacrificeIt(SELF),
    ),
)

_stored = Picked("card", Within(CARD, "exile", these=ExiledWithThis()))
_card = Remembered(_stored.name)
one_off(
    "Currency Converter",
    "aa1628404a2c",
    activated(
        TAP,
        Picking(_stored, Put(_stored, "graveyard"), "graveyard"),
        If(Matches(_card, LAND), CreateTokens(TREASURE)),
        If(Matches(_card, ~LAND & CARD), CreateTokens(token("B", "Creature — Rogue", "2/2"))),
    ),
)

_mass = SummaryOfThose("total", "power", Remembered(IT_BEFORE.name, "them"))
one_off(
    "The Skullspore Nexus",
    "e94b7281423a",
    when(
        OneOrMore(Dies(~TOKEN & CREATURE & YOURS)),
        told(
            "create an X/X green Fungus Dinosaur creature token, where X is their total power",
            CreateTokens(token("G", "Creature — Fungus Dinosaur", "0/0"), size=(_mass, _mass)),
        ),
    ),
)


class _ScriesOrSurveils(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        return [{}] if event.seat == ctx.controller and event.action in ("scry", "surveil") else ()

    def describe(self, words: Words) -> str:
        return "whenever you scry or surveil"


_offer = told(
    "look at your library's top card, which you may cast for free",
    LookAt(TopCards(YOU)),
    MayCast(CastsNow(MOVED, terms=FOR_FREE, hidden=True), TheOneTime(Naming(SELF))),
)
one_off("Planetarium of Wan Shi Tong", "48b0c55a0b80", when(UnlessDone(_ScriesOrSurveils()), OnceEachTurn(_offer)))
