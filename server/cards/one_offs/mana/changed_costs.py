"""118.7, 118.9: cards that cost less, or something else, on conditions of their own."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Option
from server.cards.keywords.kicker import KICKED, kicker
from server.cards.notation.building import activated, when
from server.cards.notation.costs.casting_terms import AlsoPay, PayInsteadIf
from server.cards.notation.costs.cost_changes import NotBeingCast, ThisCosts, ThisTargets
from server.cards.notation.costs.costs import TAP, XIs, cost
from server.cards.notation.costs.spread_costs import RemoveCountersAmong
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.linked_choices import OfChosenColor, chosen_color
from server.cards.notation.effects.mana import OfTheChosenColor, Repeated
from server.cards.notation.effects.permanents import Attach
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ABILITY, ARTIFACT, CARD, CREATURE, SPELL, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import fits
from server.cards.notation.objects.qualities import ColorCount, Measuring
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.statics.spending import OnlyToCast
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, X, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.history import CardsThisTurn
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import COLOR_NAMES
from server.cards.one_offs.index import one_off
from server.rules.core.asking import Ask
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.marks import Mark
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Amount, Condition
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters

_discarded = Compares(CardsThisTurn(YOU, "discard"), Limit(">=", 1))
one_off("Asmoranomardicadaistinaculdacar", "ad3944999150", PayInsteadIf(Cost("{B/R}"), only_if=_discarded))
_dead = Count(Each(CREATURE & CARD & NotBeingCast(), "graveyard"))
one_off("Avatar of Woe", "22d20ca66839", ThisCosts(6, -1, Compares(_dead, Limit(">=", 10))))
_threat = Each((SPELL | ABILITY) & AimedAt(Each(CREATURE & YOURS & Measuring("power", Limit(">=", 7)))), "stack")
one_off("Not of This World", "93cbacd46247", ThisCosts(7, -1, ThisTargets(AimedAt(_threat))))


class _AllCounters(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        game = ctx.game
        held = [
            *(game.state.players[seat].counters for seat in game.apnap()),
            *(it.counters for it in game.permanents()),
        ]
        return sum(sum(counters.values()) for counters in held)

    def things(self, words: Words, plural: bool) -> str:
        return f"counter{'s' * plural} on a player or permanent"


one_off("Lumbering Megasloth", "c0144da04ff4", ThisCosts(_AllCounters(), -1))


class _RemoveXCounters(RemoveCountersAmong, frozen=True):
    """The player announces how many, as X."""

    has_x: ClassVar[bool] = True

    def _sized(self, ctx: Context) -> CostPart:
        return RemoveCountersAmong(self.filter, self.counter, ctx.choices.x or 0)

    def payable(self, ctx: Context) -> bool:
        return self._sized(ctx).payable(ctx)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        return self._sized(ctx).pay(ctx, picked)

    def describe(self, words: Words) -> str:
        return f"remove X {self.counter} counters from among {self.filter.phrase(words, plural=True)} you control"


class _ProposedX(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return (ctx.source.choices or NO_CHOICES).x or 0

    def describe(self, words: Words) -> str:
        return "X"


one_off(
    "Hierophant Bio-Titan",
    "d049d86ed0de",
    AlsoPay(cost(_RemoveXCounters(CREATURE, PLUS_ONE, 0))),
    ThisCosts(times(2, _ProposedX()), -1),
)
_loot = target(ARTIFACT & Measuring("mana value", Limit("<=", X)))
one_off("Thieving Skydiver", "385d2c93083b", kicker(cost("{X}", XIs(Limit(">=", 1)))))
one_off(
    "Thieving Skydiver",
    "f4a92ebcc104",
    when(
        Enters(),
        modify(_loot, UnderYourControl(), until=""),
        If(Matches(_loot, Subtype("Equipment")), Attach(_loot, SELF)),
        only_if=KICKED,
    ),
)

_TWO_COLORS: Final = Mark("chosen colors", str)


class _ChoosesTwoColors(AsThisEnters, frozen=True):
    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[str] = Ask(ctx.game, proposal.new_controller, "choose", ctx.source, "choose two colors")
        for name in (COLOR_NAMES[each] for each in COLORS):
            ask.add(Option(name, "choose", value=name, text=name), name)
        proposal.marks[_TWO_COLORS.name] = " and ".join((yield from ask.pick(2, 2)))

    def describe(self, words: Words) -> str:
        return f"Two colors are chosen as {words.itself} enters."


class _LessForEachChosenColor(CostChange, frozen=True):
    def change(self, ctx: Context, spell: GameObject) -> int:
        chosen = (_TWO_COLORS.get(ctx.source) or "").split()
        shared = sum(COLOR_NAMES[each] in chosen for each in ctx.game.traits(spell).colors)
        return -shared if spell.controller == ctx.controller else 0

    def describe(self, words: Words) -> str:
        return "Your spells cost {1} less for each of those colors that they have."


one_off("Seal of the Guildpact", "7c3fd2c31ae9 b51b13c42548", _ChoosesTwoColors(), _LessForEachChosenColor())


class _AttackedYouLastTurn(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return any(ctx.controller in seats for seats in ctx.game.state.memory.attacked_last_turn.values())

    def describe(self, words: Words) -> str:
        return "a player attacked you in their last turn"


class _OpponentsAttacked(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        state = ctx.game.state
        return (
            len({seat for _, seat in state.memory.this_turn.players_attacked}) if state.active == ctx.controller else 0
        )

    def things(self, words: Words, plural: bool) -> str:
        return f"opponent{'s' * plural} whom you have attacked this turn"


one_off("Avenge", "3d2ef06d6a4e", ThisCosts(2, -1, _AttackedYouLastTurn()))
one_off("Fast Forward", "88737a051cd9", ThisCosts(_OpponentsAttacked(), -1))


class _InTheChosenColor(CostPart, frozen=True):
    def payable(self, ctx: Context) -> bool:
        return bool(chosen_color(ctx))

    def sole_mana(self, ctx: Context) -> str:
        return chosen_color(ctx)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from ()

    def describe(self, words: Words) -> str:
        return "spend no mana but of the chosen color"


one_off(
    "Throne of Eldraine",
    "95256cbada19",
    ManaAbility(
        Repeated(OfTheChosenColor(), 4), restriction=OnlyToCast(ColorCount("monocolored") & SPELL & OfChosenColor())
    ),
)
one_off("Throne of Eldraine", "003a7ddca559", activated(cost("{3}", TAP, _InTheChosenColor()), DrawCards(2)))


class _LostANoncreature(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        find, lost = ctx.game.state.find, ctx.game.state.memory.this_turn.destroyed
        causes = (find(cause) for each, cause in lost if fits(ctx, ~CREATURE & YOURS, each))
        return any(cause is not None and cause.controller != ctx.controller for cause in causes)

    def describe(self, words: Words) -> str:
        return "an opponent's spell or ability has destroyed a noncreature permanent of yours this turn"


one_off("Cobra Trap", "22f31845d0ba", PayInsteadIf(Cost("{G}"), only_if=_LostANoncreature()))
