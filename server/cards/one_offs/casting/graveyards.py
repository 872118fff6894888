"""Cards that bring others back from graveyards, or count what went there."""

from collections.abc import Sequence
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from server.cards.keywords.coins_and_dice import ResultsTable, RollDice, Row
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import activated, spell, static, token, when
from server.cards.notation.costs.costs import PickedCost, cost
from server.cards.notation.effects.binding import Keeping, Later, Picked, Picking
from server.cards.notation.effects.choices.search import WasIn
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import StillExiled, Within
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.ability_kinds import WithCycling
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, PERMANENT, YOURS, Subtype
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.origins import CameFrom
from server.cards.notation.objects.qualities import TOKEN, Measuring, OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, IT, SELF, YOU, Remembered
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, DefineOneStat, StandingX
from server.cards.notation.triggers.players import Sacrifices
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import PutIntoGraveyardFrom
from server.cards.notation.values.amounts import Count, ToughnessOf, X
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.earlier import CardsMovedThisTurn
from server.cards.notation.values.measures import PoisonOf, Summary
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.casting.selectors import THEM, AcrossZones, Described, one_for_each_opponent
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import discard
from server.rules.actions.zone_changes import KeepsCounters, move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Scope
from server.rules.core.model.parts import Selector
from server.rules.core.model.rule_changes import SpecialAction
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


def _if_corrupted(who: Selector) -> Targeted:
    corrupted = Compares(PoisonOf(who), Limit(">=", 3))
    return Targeted(Each(CREATURE & CARD, "graveyard", who), up_to=True, only_if=corrupted)


one_off(
    "Geth's Summons",
    "9131fec11fa5 a4f0ffb4bc12",
    spell(
        Put(target(in_your_graveyard(CREATURE), up_to=True), "battlefield", yours=True),
        told(
            "take up to one target creature card from the graveyard of each opponent who had at least three poison"
            " counters as this was cast, and put them onto the battlefield",
            Put(one_for_each_opponent(_if_corrupted), "battlefield", yours=True),
        ),
    ),
)
_buried = Described(CameFrom("hand") | CameFrom("library"), "from your hand or library")
one_off(
    "Welcome the Dead",
    "aa73e605a48a",
    spell(
        DrawCards(2),
        Discard(),
        LosesLife(2),
        CreateTokens(
            token("B", "Creature — Zombie Druid", "2/2"), CardsMovedThisTurn(CARD & _buried, YOU), tapped=True
        ),
    ),
)
_DESERT: Final = Subtype("Desert")
_comes_back = Later((), when(BeginningOfNext("end"), Put(Remembered(IT.name, "that card"), "battlefield", yours=True)))
one_off(
    "Desert Warfare",
    "e7d207da0c3b",
    when(Sacrifices(YOU, _DESERT), _comes_back),
    *(when(PutIntoGraveyardFrom(_DESERT & CARD & OwnedBy(YOU), origin), _comes_back) for origin in ("hand", "library")),
)
_offered = Picked("offered", Within(CREATURE & CARD & WasIn("graveyard"), "graveyard", these=THEM))
_two = replace(_offered, count=2, up_to=True)
_yours = ThisWay(CREATURE & YOURS, these=THEM, verb="sacrificed", as_they_were=True)
one_off(
    "Danse Macabre",
    "161b152b1330",
    spell(
        Keeping(Sacrifice(~TOKEN & CREATURE, EACH_PLAYER), THEM.name),
        RollDice(20, plus=ToughnessOf(_yours)),
        ResultsTable(
            (
                Row(1, 14, Picking(_offered, Put(_offered, "battlefield", yours=True), "battlefield")),
                Row(15, None, Picking(_two, Put(_two, "battlefield", yours=True), "battlefield")),
            )
        ),
    ),
)
one_off(
    "Coram, the Undertaker",
    "47ac5acea779",
    static(SELF, Boost(StandingX(Summary("greatest", "power", Each(CREATURE & CARD, "graveyard"))), 0)),
)
_relics = AcrossZones(~CREATURE & PERMANENT & YOURS, others=(in_your_graveyard(~CREATURE),))
one_off(
    "Dragon Man, Reformed Robot",
    "72df96185f92",
    static(SELF, DefineOneStat("power", Summary("greatest", "mana value", _relics))),
)
_PREY: Final = StillExiled(CREATURE & CARD, "exile", these=ExiledWithThis())


class _ReleasePrey(PickedCost, frozen=True):
    verb: ClassVar[str] = "graveyard"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return ctx.objects(_PREY)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "graveyard", "put")

    def describe(self, words: Words) -> str:
        return f"return one of {words.itself}'s creature cards to its owner's graveyard"


_thralled = target(replace(_PREY, filter=_PREY.filter & Measuring("mana value", Limit("==", X))))
one_off(
    "Shelob, Dread Weaver",
    "e51207a9c8ca b5e30c43fa44",
    activated(cost("{2}{B}", _ReleasePrey(CARD)), AddCounters(SELF, PLUS_ONE, 2), DrawCards()),
    activated("{X}{1}{B}", Put(_thralled, "battlefield", yours=True, tapped=True)),
)


class _ExiledUnlessCycled(Replacement, frozen=True):
    watches: ClassVar[type] = Move

    def applies(self, ctx: Context, proposal: Move) -> bool:
        card = proposal.subject
        yours = proposal.destination == "graveyard" and card.owner == ctx.controller
        return yours and not proposal.cycled and (CARD & WithCycling()).matches(ctx, card)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return "A card with cycling is exiled in place of going to your graveyard, unless it was cycled."


one_off("Abandoned Sarcophagus", "975c967ccec4", _ExiledUnlessCycled())


class _MayBeDiscarded(SpecialAction, frozen=True):
    """116.2e."""

    action: ClassVar[str] = "discard"

    @property
    def scope(self) -> Scope:
        return "hand"

    def available(self, ctx: Context) -> bool:
        return True

    def take(self, ctx: Context) -> Play[None]:
        yield from discard(ctx.game, [ctx.source], "116.2e")
        ctx.game.emit(ev.SpecialActionTaken(ctx.controller, ctx.source.card, self.action))

    def describe(self, words: Words) -> str:
        return "Whenever you have priority, you may discard this card."


one_off("Circling Vultures", "2938e113d3c9", _MayBeDiscarded())


_deserts = Count(Each(_DESERT & YOURS))
one_off(
    "Desert Warfare",
    "0a40bf03897a",
    when(
        BeginningOf("begin_combat"),
        Keeping(CreateTokens(token("WRG", "Creature — Sand Warrior", "1/1"), _deserts), THEM.name),
        modify(THEM, grant(HASTE), until=""),
        only_if=Compares(_deserts, Limit(">=", 5)),
    ),
)


one_off("Skullbriar, the Walking Grave", "5efd9aa66ef8", KeepsCounters())
