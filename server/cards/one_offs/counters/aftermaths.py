"""Cards that go on to do something about the counters that they put, or with whoever put them."""

from typing import ClassVar

from server.cards.keywords.counter_actions import Proliferate
from server.cards.keywords.evergreen import DEATHTOUCH, FIRST_STRIKE, VIGILANCE
from server.cards.keywords.phasing import PhaseOut
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, spell, static, when
from server.cards.notation.costs.card_costs import ExileSelf
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.spread_costs import RemoveCountersAmong
from server.cards.notation.effects.binding import Later, Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters, Distribute, RemoveCounter, RemoveCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.doable import Doable
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import EachTime, until_end_of_turn
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import Attempt, May, MayPay
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    OTHER,
    PERMANENT,
    THIS,
    YOURS,
    Subtype,
    WithCounters,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import Among, OwnedBy
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_PLAYER,
    IT,
    SELF,
    THE_AFFECTED,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import Targeted, target, target_opponent
from server.cards.notation.replacements.instead import Cant
from server.cards.notation.replacements.would import WouldGetCounters
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.triggers.combat import AttacksWith
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Compares, TurnOf
from server.cards.notation.values.players import ACTIVE_PLAYER
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.damage import deal_damage
from server.rules.core.asking import ask_may
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Continuous, Replacement, Triggered
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage, PutCounters
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect
from server.rules.effects.replacement import tell_applied
from server.rules.effects.triggers import delay


def _since(ctx: Context, earlier: int) -> list[int]:
    return list(dict.fromkeys(each[0] for each in ctx.game.state.memory.this_turn.counters[earlier:]))


class _NotingBearers(Effect, frozen=True):
    """Binds the permanents that `effect` put counters on as `CHOSEN`."""

    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        earlier = len(ctx.game.state.memory.this_turn.counters)
        yield from self.effect.run(ctx)
        ctx.values[CHOSEN.name] = tuple(_since(ctx, earlier))

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)


_rippled = Picked("rippled", ThisWay(PERMANENT & YOURS, these=CHOSEN, verb="given counters"), ANY_NUMBER, True)
one_off(
    "Ripples of Potential", "f84daaed850e", spell(_NotingBearers(Proliferate()), Picking(_rippled, PhaseOut(_rippled)))
)


class _Lend(Distribute, frozen=True):
    """Each counter that is put has a delayed trigger of its own."""

    later: Triggered = when(BeginningOfNext("cleanup", EACH_PLAYER), RemoveCounter(IT, PLUS_ONE))

    def run(self, ctx: Context) -> Play[None]:
        before = [(each, each.counters.get(self.counter, 0)) for each in ctx.permanents(self.among)]
        yield from super().run(ctx)
        for each, had in before:
            for _ in range(min(each.counters.get(self.counter, 0) - had, MOST_PROPOSED)):
                delay(ctx, self.later, {IT.name: (each.id,)})

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)}. At the next cleanup step, remove one for each that was put on"


one_off("Bounty of the Hunt", "e4be4600f12e", spell(_Lend(Targeted(Each(CREATURE), None, 3, dividing=3), PLUS_ONE, 3)))


class _ByTheActivePlayer(Effect, frozen=True):
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(ACTIVE_PLAYER):
            yield from self.effect.run(Context(ctx.game, ctx.source, seat))

    def describe(self, words: Words) -> str:
        return "that player" + self.effect.describe(words).removeprefix("you")


_flood = Reflexive((), when(WhenYouDo(), DealDamage(6, Each(CREATURE))))
one_off(
    "Lavabrink Floodgates",
    "6cb37f5fc923",
    when(
        BeginningOf("upkeep", EACH_PLAYER, True),
        _ByTheActivePlayer(May(OneOf((AddCounters(SELF, "doom"), RemoveCounters(SELF, "doom", 1))))),
        If(Compares(CountersOn(SELF, "doom"), Limit(">=", 3)), Attempt(SacrificeIt(SELF), _flood)),
    ),
)

_pair = Remembered("pair", "those creatures")
_reward = when(DealsDamage(Among(Remembered(_pair.name, "one of them")), True, EACH_PLAYER), AddCounters(IT, PLUS_ONE))
one_off(
    "Love on the Battlefield",
    "f58c499d5570",
    when(
        AttacksWith(YOU, CREATURE, Limit("==", 2)),
        until_end_of_turn(Remembered(IT.name, "them"), grant(FIRST_STRIKE)),
        DrawCards(),
        EachTime(((IT, _pair),), _reward, "end_of_combat"),
    ),
)


class _OnePoisonAtMost(Replacement, frozen=True):
    watches: ClassVar[type] = PutCounters
    immunity: Ability = Cant(WouldGetCounters(YOU, "poison"))

    def applies(self, ctx: Context, proposal: PutCounters) -> bool:
        return (proposal.target, proposal.counter, proposal.entering) == (ctx.controller, "poison", None)

    def amend(self, ctx: Context, proposal: PutCounters) -> None:
        tell_applied(ctx, proposal)
        proposal.amount = 1
        start_effect(ctx, self.immunity, "end_of_turn", {})

    def describe(self, words: Words) -> str:
        return "If you would get poison counters, you get just one, and can get no more this turn."


one_off("Melira, the Living Cure", "6e2d3ca1bcef", _OnePoisonAtMost())
_cured, _patient = target(OTHER & (CREATURE | ARTIFACT)), Remembered("patient")
one_off(
    "Melira, the Living Cure",
    "90280a799596",
    activated(
        cost(ExileSelf()),
        Later(((_cured, _patient),), when(Dies(Among(_patient)), Put(IT, "battlefield")), "end_of_turn"),
    ),
)

_rally = when(
    WhenYouDo(),
    AddCounters(Each(CREATURE & YOURS), PLUS_ONE),
    until_end_of_turn(Each(CREATURE & YOURS), grant(VIGILANCE)),
)
one_off(
    "Overseer of Vault 76",
    "c17c5795e201",
    when(
        BeginningOf("begin_combat"),
        MayPay(cost(RemoveCountersAmong(PERMANENT & YOURS, "quest", 3)), Reflexive((), _rally)),
    ),
)


class _ItOrItsController(Effect, frozen=True):
    amount: Number
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.subject):
            amount = ctx.count(self.amount)
            shields = yield from ask_may(
                ctx.game, each.controller, ctx.source, f"take {amount} damage in place of {each.traits.name}"
            )
            yield from deal_damage(ctx.game, [Damage(ctx.source, each.controller if shields else each.id, amount)])

    def describe(self, words: Words) -> str:
        return f"{DealDamage(self.amount, self.subject).describe(words)}, or to its controller if they so choose"


_shot = when(WhenYouDo(), _ItOrItsController(CountersOn(SELF, "quest"), target(CREATURE, up_to=True)))
one_off(
    "Craig Boone, Novac Guard",
    "c5a6c752cef4",
    when(
        AttacksWith(YOU, CREATURE, Limit(">=", 2)), Attempt(Doable(AddCounters(SELF, "quest", 2)), Reflexive((), _shot))
    ),
)


class _HandOver(GainControl, frozen=True):
    def possible(self, ctx: Context) -> bool | None:
        return any(
            seat != each.controller for each in ctx.permanents(self.subject) for seat in ctx.players(self.player)
        )


_thanks = Reflexive((), when(WhenYouDo(), DrawCards(2), AddCounters(SELF, "quest")))
_hand_over = _HandOver(SELF, Continuous(THE_AFFECTED, (UnderYourControl(),)), "", target_opponent())
one_off(
    "Yes Man, Personal Securitron",
    "c440e57ba8bb",
    activated(
        TAP,
        told(
            "give ~ to target opponent. When they get it, draw two cards and put a quest counter on it",
            Attempt(_hand_over, _thanks),
        ),
        only_if=TurnOf(YOU),
    ),
)

_marked = Picked("marked", Each(CARD & OwnedBy(THE_PLAYER) & WithCounters("hit"), "exile"))
_contract = when(
    DealsDamage(THIS, True, EACH_PLAYER),
    May(Picking(_marked, RemoveCounters(_marked, "hit", 1)), steps(DrawCards(), CreateTokens(TREASURE, 2))),
)
_killers = (Subtype("Assassin") | Subtype("Mercenary") | Subtype("Rogue")) & YOURS
one_off("Mari, the Killing Quill", "a47ffa6e725b", static(Each(_killers), grant(DEATHTOUCH, _contract)))
