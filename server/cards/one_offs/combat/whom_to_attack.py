"""Cards that say whom creatures must attack, or keep them from attacking someone."""

from collections.abc import Sequence

from events.values import Attack, Bound
from server.cards.notation.building import loyalty, static, when
from server.cards.notation.combat.aims import MustAttack, MustSpare
from server.cards.notation.combat.other_players import DoesTheSame, LastingAbout, in_their_next_turn
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.linked_choices import Choose, ChooseAsItEnters
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.multiplayer.attacked_players import Side
from server.cards.notation.objects.filters import (
    CREATURE,
    LAND,
    OPPOSING,
    PLANESWALKER,
    THIS,
    YOURS,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Named
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Untrue, YouControl
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import Told
from server.rules.actions.dice import roll_dice
from server.rules.combat.blocking import CANT_BLOCK
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.effects.lasting import start_effect
from server.rules.effects.linked_choices import CHOSEN, chosen
from server.rules.layers.continuous_effect import locked_name


class _RichestOpponents(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        life = {seat: ctx.game.state.players[seat].life for seat in ctx.players(OPPONENTS)}
        return [seat for seat in life if life[seat] == max(life.values())]

    def describe(self, words: Words) -> str:
        return "an opponent whom no other opponent beats in life"


_heralded = YouControl(CREATURE & Named("Silver Surfer, Galactus's Herald"))
one_off(
    "Galactus, Devourer of Worlds",
    "cc5d8371bc17",
    static(SELF, MustAttack(_RichestOpponents()), as_long_as=Untrue(_heralded)),
)

_favored = Picked("favored", Each(CREATURE & ControlledBy(ONE_OF_THEM)), who=ONE_OF_THEM)
_bribe = DoesTheSame(ONE_OF_THEM, AddCounters(_favored, "+1/+1", 2))
_bribed = Remembered("bribed", "that player")
_peace = static(Each(CREATURE & ControlledBy(_bribed)), MustSpare(YOU, PLANESWALKER))
_offer = May(
    Picking(_favored, Told(_bribe, "put two +1/+1 counters on a creature under their control"), "counters"),
    LastingAbout(_peace, "your_next_turn", model=ONE_OF_THEM, name=_bribed.name),
    who=ONE_OF_THEM,
)
one_off("Orzhov Advokist", "75d272c26c43", when(BeginningOf("upkeep"), InTurn(EACH_PLAYER, _offer)))


_taunt = in_their_next_turn(
    target_opponent(), MustAttack(SELF), "{}'s creatures must attack ~ in their next turn if able"
)
one_off("Gideon Jura", "c4ad7791ce18", loyalty(2, _taunt))

one_off(
    "Varchild, Betrayer of Kjeldor",
    "1e4429e8c40a",
    static(Each(Subtype("Survivor") & OPPOSING), Restrict(CANT_BLOCK), MustSpare(YOU, PLANESWALKER)),
)


class _Retaliates(ObjectRule, frozen=True):
    def waives_defender(self, held: Held, target: int) -> bool:
        return held.ctx.controller in held.ctx.game.state.memory.attacked_last_turn.get(target, ())

    def predicate(self, words: Words, plural: bool) -> str:
        return "can attack, despite defender, any player who attacked you in their last turn"


one_off("Weathered Sentinels", "4a57cfade813", static(SELF, _Retaliates()))

_LUCKIEST = Remembered("luckiest", "those opponents")


class _RollOff(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        results = {seat: sum(roll_dice(ctx.game, seat, 20, 1)) for seat in ctx.game.apnap()}
        ctx.values[_LUCKIEST.name] = tuple(e for e in ctx.players(OPPONENTS) if results[e] == max(results.values()))

    def describe(self, words: Words) -> str:
        return "each player rolls a d20, and note the opponents whose result nobody beat"


_cowed = modify(SELF, MustSpare(_LUCKIEST, PLANESWALKER), until="end_of_combat")
one_off("Chaos Dragon", "6806a99549b5", when(BeginningOf("begin_combat"), _RollOff(), _cowed))


class _OnlyTheNeighbor(ObjectRule, frozen=True):
    """101.4: turns pass to the left."""

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        game = held.ctx.game
        if (side := chosen(held.ctx, "side")) is None:
            return False
        neighbor = Remembered("neighbor")
        ctx = held.ctx.with_values({neighbor.name: (game.apnap()[1 if side == "left" else -1],)})
        return not Side(neighbor, planeswalkers=True).is_under(ctx, attack)

    def predicate(self, words: Words, plural: bool) -> str:
        return "can attack only their controller's nearest opponent on the chosen side, and that player's planeswalkers"


_direction = Choose("side", among=("left", "right"))
_one_way = static(Each(CREATURE), _OnlyTheNeighbor())
one_off("Pramikon, Sky Rampart", "acf6fdb6c169 08b39f331051", ChooseAsItEnters(_direction), _one_way)
one_off(
    "Mystic Barrier",
    "6cfc246f185f 1ab8a105aeb0",
    when(Enters(), _direction),
    when(BeginningOf("upkeep"), _direction),
    _one_way,
)


class _UntilYourTurnGoOneWay(Lasting, frozen=True):
    def apply(self, ctx: Context) -> None:
        # The source's own mark then says which side was chosen last.
        if ctx.game.exists(ctx.source):
            ctx.values.pop(CHOSEN["side"].name, None)
        super().apply(ctx)


one_off(
    "Teyo, Geometric Tactician",
    "06190e62d28c",
    loyalty(-2, _direction, _UntilYourTurnGoOneWay(_one_way, "your_next_turn")),
)


class _SitsOutTheAddedCombat(ObjectRule, frozen=True):
    def measure(self, ctx: Context) -> Bound:
        return ctx.game.cause or 0

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return held.ctx.game.state.step_added_by == held.measured

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't attack in the added combat phase"


class _OnlyLandsAttack(Effect, frozen=True):
    rule: Continuous = static(Each(CREATURE & ~LAND), _SitsOutTheAddedCombat())

    def apply(self, ctx: Context) -> None:
        start_effect(ctx, self.rule, "end_of_turn", {locked_name(0): self.rule.modifications[0].measure(ctx)})

    def describe(self, words: Words) -> str:
        return "nonland creatures can't attack in that phase"


one_off(
    "Bumi, Unleashed",
    "b7a7e2a13f5c",
    when(DealsDamage(THIS, True, EACH_PLAYER), Untap(Each(LAND & YOURS)), AddCombat(False), _OnlyLandsAttack()),
)
