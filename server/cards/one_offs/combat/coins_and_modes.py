"""Cards that flip coins, or whose modes are chosen in an odd way."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from events.state import GameObject
from server.cards.keywords.coins_and_dice import FlipCoins, Flips, FlipWas
from server.cards.keywords.evergreen import FLYING
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.keywords.upkeep_costs import cumulative_upkeep
from server.cards.notation.building import token, when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.combat.other_players import DoesTheSame
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, YOU, Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.replacements.instead import Instead, Resize, then_do
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import THAT_MUCH, Tally, times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import CardsThisTurn
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.dice import flip_coin
from server.rules.core.context import Context
from server.rules.core.model.costs import Claim, CostPart
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.rule_changes import FREE
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.modes import RandomMode


class _DoubleOnce(Resize, frozen=True):
    def amend(self, ctx: Context, proposal: Any) -> None:
        super().amend(ctx, proposal)
        proposal.sequels += (then_do(self, None, ctx, {}, once=True),)

    def describe(self, words: Words) -> str:
        return f"The next time {self.event.one_event(words)}, it deals twice as much."


_reckless = Remembered("reckless", "that creature")
_its_blow = WhichDamage(True, by=Among(_reckless))
_gamble = If(
    FlipWas("won"),
    ReplaceFor(((IT, _reckless),), _DoubleOnce(_its_blow, times(2, THAT_MUCH))),
    ReplaceFor(((IT, _reckless),), Instead(_its_blow, prevents=True, once=True)),
)
one_off("Impulsive Maneuvers", "8d196f7ba6c7", when(Attacks(CREATURE), FlipCoins(), _gamble))


class _FlipACoin(CostPart, frozen=True):
    verb: ClassVar[str] = "flip"

    def claims(self, ctx: Context) -> Iterable[Claim]:
        return ()

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from flip_coin(ctx, ctx.controller, called=True)

    def describe(self, words: Words) -> str:
        return "flip a coin"


one_off("Karplusan Minotaur", "7d3750a89c69", cumulative_upkeep(cost(_FlipACoin())))

_fortune = Lasting(MayPlayFrom(Each(CARD, "hand", YOU), terms=CastTerms(FREE, "free")), "end_of_turn")
one_off(
    "Yusri, Fortune's Flame",
    "6fb2cd97dcca",
    when(
        Attacks(),
        told("flip one to five coins, as you choose", OneOf(tuple(FlipCoins(count) for count in range(1, 6)))),
        DrawCards(Flips("won")),
        DealDamage(times(2, Flips("lost")), YOU),
        If(Compares(Flips("won"), Limit("==", 5)), _fortune),
    ),
)

_UNLUCKY = Remembered("unlucky", "each opponent whose flip you lost")
_WON = Tally("the number of flips you won")


class _FlipForEachOpponent(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        opponents, lost = ctx.players(OPPONENTS), []
        for seat in opponents:
            if not (yield from flip_coin(ctx, ctx.controller, called=True)):
                lost.append(seat)
        ctx.values |= {_UNLUCKY.name: tuple(lost), _WON.name: len(opponents) - len(lost)}

    def describe(self, words: Words) -> str:
        return "flip a coin for each opponent, in turn order"


one_off(
    "Mutalith Vortex Beast",
    "866fe98f9a0a",
    when(
        Enters(),
        _FlipForEachOpponent(),
        told("draw a card for each flip you won", DrawCards(_WON)),
        DealDamage(3, _UNLUCKY),
    ),
)


class _NoneOrTwo(Modes, frozen=True):
    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        return [each for each in super().sets(ctx) if len(each) != 1]

    def mode_text(self, number: int, words: Words) -> str:
        return super().mode_text(number, words).replace("Another target ", "Target ", 1)

    def _how_many(self) -> str:
        return "none or two, each for a different player"


_painter, _scholar, _general = (Targeted(None, EACH_PLAYER, another=True) for _ in range(3))
_lessons = (
    CreateTokens(token("WB", "Creature — Inkling", "2/1", FLYING), who=_painter),
    steps(DrawCards(1, _scholar), LosesLife(1, _scholar)),
    told(
        "another target player puts a +1/+1 counter on each of their creatures",
        DoesTheSame(_general, AddCounters(Each(CREATURE & YOURS), "+1/+1", 1)),
    ),
)
one_off("Shadrix Silverquill", "bba519438914", when(BeginningOf("begin_combat"), _NoneOrTwo(_lessons, 0, 2)))


class _AtRandomUnless(RandomMode, frozen=True, kw_only=True):
    condition: Condition

    def is_random(self, ctx: Context) -> bool:
        return not self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return super().describe(words).replace(" —", f" unless {self.condition.describe(words)} —", 1)


_moods = (CreateTokens(TREASURE), DrawCards(1), steps(LosesLife(2, OPPONENTS), GainsLife(2)))
_discarded = Compares(CardsThisTurn(YOU, "discard"), Limit(">=", 1))
one_off("Typhoid Mary, Fractured", "a56f86b7c109", when(Attacks(), _AtRandomUnless(_moods, condition=_discarded)))
