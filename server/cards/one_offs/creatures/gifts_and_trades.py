"""Creatures that hand out abilities or counters, or change hands."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.evergreen import FIRST_STRIKE, FLYING, HEXPROOF, INDESTRUCTIBLE, LIFELINK, TRAMPLE, VIGILANCE
from server.cards.keywords.poison import toxic
from server.cards.keywords.protection import ProtectionFromTheChosenColor, hexproof_from
from server.cards.notation.building import activated, static, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SacrificeSelf
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.control import ExchangeControl
from server.cards.notation.effects.counters import AddCounters, GetEnergy, PassOnCounters, PayEnergy
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.linked_choices import Choose, OfChosenColor
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import Attempt, Unless
from server.cards.notation.effects.permanents import Attach
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    OPPOSING,
    OTHER,
    PERMANENT,
    YOURS,
    AttackedThisTurn,
    Color,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import SELF, YOU, ControllerOf, Remembered, Together
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.combat_rules import Evades
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.object_rules import HexproofFrom
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.counters_put import GetsFirstCounters, GotCountersFromYou
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.values.conditions import Both, Matches, TurnOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Activated, Keyword, Triggered
from server.rules.core.model.object_rules import ActivatesMore
from server.rules.core.model.parts import Effect, Target
from server.rules.core.model.words import Words, conjoined
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_BY_COLOR: Final = {"W": VIGILANCE, "U": HEXPROOF, "B": LIFELINK, "R": FIRST_STRIKE, "G": TRAMPLE}
one_off(
    "Scion of Draco",
    "6f5d9d84bda6",
    *(static(Each(Color(color) & CREATURE & YOURS), grant(keyword)) for color, keyword in _BY_COLOR.items()),
)

one_off("Kid Loki", "a1e33866bfa7", static(Each(CREATURE & YOURS & GotCountersFromYou("+1/+1")), grant(HEXPROOF)))
one_off(
    "Botanical Brawler",
    "e2db32189192",
    when(GetsFirstCounters(OTHER & PERMANENT & YOURS, "+1/+1"), AddCounters(SELF, "+1/+1")),
)

_WORN: Final = Remembered("worn", "those that it wore")


class _SacrificeDressed(SacrificeSelf, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        _WORN.bind(ctx, ctx.objects(Each(AttachedTo(SELF))))
        return super().pay(ctx, picked)


_heir, _gear = target(CREATURE & YOURS), Picked("gear", Within(Subtype("Equipment"), these=_WORN))
one_off(
    "Zack Fair",
    "4ed40d31edda",
    activated(
        cost("{1}", _SacrificeDressed()),
        until_end_of_turn(_heir, grant(INDESTRUCTIBLE)),
        PassOnCounters(SELF, _heir),
        Picking(_gear, Attach(_gear, _heir)),
    ),
)


class _HexproofFromTheChosenColor(ProtectionFromTheChosenColor, frozen=True):
    by_color: tuple[Keyword, ...] = tuple(hexproof_from(Color(color)) for color in COLORS)

    def predicate(self, words: Words, plural: bool) -> str:
        return "has hexproof from the chosen color"


_slippery = grant(toxic(1)), _HexproofFromTheChosenColor(), Evades(CREATURE & OfChosenColor())
one_off(
    "Skrelv, Defector Mite",
    "49456ebc7873",
    activated(cost("{W/P}", TAP), Choose("color"), until_end_of_turn(target(OTHER & CREATURE & YOURS), *_slippery)),
)

_LEARNED: Final = (
    *("haste", "flying", "first strike", "double strike", "deathtouch", "indestructible"),
    *("lifelink", "menace", "reach", "trample", "vigilance"),
)
_model = target(OTHER & CREATURE)
_learning = told(
    f"for each of {conjoined(_LEARNED)} that another target creature has and ~ lacks, put such a counter on ~",
    *(
        If(Both(Matches(_model, WithKeyword(each)), Matches(SELF, ~WithKeyword(each))), AddCounters(SELF, each))
        for each in _LEARNED
    ),
)
one_off("Super-Adaptoid", "b23f701ab43b", when(Enters(), _learning), when(Attacks(), _learning))


class _Stubborn(Triggered, frozen=True):
    needs_a_target: ClassVar[bool] = False

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} It resolves even if its target has become illegal."


_swap = ExchangeControl(Together((SELF, target(CREATURE & OPPOSING, up_to=True))))
one_off("Gilded Drake", "45b44e32387c", _Stubborn(Attempt(_swap, otherwise=SacrificeIt(SELF)), Enters()))

_prize = target(CREATURE & OPPOSING)
_upkeep = Unless(SacrificeIt(_prize), YOU, cost(PayEnergy(ManaValueOf(_prize))))
_of_abilities = static(SELF, HexproofFrom(True, None, "abilities"))
one_off(
    "Volatile Stormdrake",
    "835040b50c96 594877f45bb9",
    FLYING,
    Keyword("hexproof from", (_of_abilities,), "activated and triggered abilities"),
    when(Enters(), Attempt(ExchangeControl(Together((SELF, _prize))), steps(GetEnergy(4), _upkeep))),
)


class _Weld(Effect, frozen=True):
    artifact: Target
    card: Target

    def run(self, ctx: Context) -> Play[None]:
        cards = Put(self.card, "battlefield").moves(ctx)
        if cards and ctx.objects(self.artifact):
            going = SacrificeIt(self.artifact, ControllerOf(self.artifact)).theirs(ctx)
            yield from move(ctx.game, [*(Move(each, "graveyard", "sacrifice") for each in going), *cards])

    def describe(self, words: Words) -> str:
        return (
            "target artifact is sacrificed, and target artifact card in its controller's graveyard returns to the "
            "battlefield at the same time. Neither happens unless both are still legal targets"
        )


_scrap = target(ARTIFACT)
_salvage = target(Each(ARTIFACT & CARD, "graveyard", ControllerOf(_scrap)))
one_off("Goblin Welder", "5fa6c7d9312a", activated(TAP, _Weld(_scrap, _salvage)))


class _BoastsTwice(ActivatesMore, frozen=True):
    def times(self, ability: Activated) -> int:
        boast = isinstance(ability.only_if, Matches) and isinstance(ability.only_if.filter, AttackedThisTurn)
        return 2 if boast else 1

    def predicate(self, words: Words, plural: bool) -> str:
        return "can use each boast ability twice in a turn"


one_off(
    "Birgi, God of Storytelling", "17402cb5ba2d", static(Each(CREATURE & YOURS), _BoastsTwice(), as_long_as=TurnOf(YOU))
)
