"""Cards that ask about commanders in ways of their own."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.designations import become_the_monarch
from server.cards.keywords.evergreen import VIGILANCE
from server.cards.notation.building import activated, loyalty, spell, when
from server.cards.notation.costs.ability_costs import AbilitiesCost, ActivatedAs, OfSources
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.binding import DefinedX, Defining, Later, Naming, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import Fight
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.multiplayer.commanders import (
    COMMANDER,
    YOUR_COMMANDER,
    CommanderCasts,
    CommandersOf,
    times_cast,
)
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, OPPOSING, OTHER, PLANESWALKER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix, fits
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, IT_BEFORE, SELF, YOU, Remembered, Together
from server.cards.notation.objects.relations import EnteredThisTurn
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.replacements.damage import Prevent, WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, LeavesFor
from server.cards.notation.values.amounts import CountersOn, ManaValueOf, Plus, X
from server.cards.notation.values.conditions import Compares, Matches, YouControl
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.counters import put_counters
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Trigger
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh

_newcomer = target(COMMANDER & EnteredThisTurn())
one_off(
    "Forge of Heroes",
    "4271c2bbd125",
    activated(
        TAP,
        Naming(_newcomer),
        If(Matches(_newcomer, CREATURE), AddCounters(_newcomer, PLUS_ONE)),
        If(Matches(_newcomer, PLANESWALKER), AddCounters(_newcomer, "loyalty")),
    ),
)


class _EasesTheTax(CostChange, frozen=True):
    def change(self, ctx: Context, spell: GameObject) -> int:
        return -times_cast(ctx, spell) if spell.owner == ctx.controller else 0

    def describe(self, words: Words) -> str:
        return "Your commander costs {1} less to cast for each time it has been cast from the command zone this game."


class _ReachesTheCommandZone(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        arrives = event.destination == "command" and event.origin != "command"
        if arrives and fits(ctx, YOUR_COMMANDER, event.new_object):
            yield {}

    def describe(self, words: Words) -> str:
        return "whenever your commander is put into the command zone from anywhere"


one_off("Myth Unbound", "6d9566d34f39", _EasesTheTax())
one_off("Myth Unbound", "29c6f6b413e9", when(_ReachesTheCommandZone(), DrawCards()))

_had = CountersOn(IT_BEFORE, PLUS_ONE)
one_off(
    "Reyhan, Last of the Abzan",
    "fd3a23639ff5",
    *(
        when(leaving, May(AddCounters(target(CREATURE), PLUS_ONE, _had)), only_if=Compares(_had, Limit(">=", 1)))
        for leaving in (Dies(CREATURE & YOURS), LeavesFor(CREATURE & YOURS, "command"))
    ),
)

_studied = Picked("studied", CommandersOf(at_hand=True))
_value = DefinedX("value", ManaValueOf(_studied))
one_off(
    "Stinging Study",
    "1b3feb7f3985",
    spell(Picking(_studied, Defining(steps(DrawCards(_value), LosesLife(_value)), _value))),
)


class _ShareWithCommanders(Effect, frozen=True):
    """608.2d: nothing is targeted, so the shares are chosen as it resolves."""

    total: Number

    def run(self, ctx: Context) -> Play[None]:
        game, total = ctx.game, ctx.count(self.total)

        def share() -> Play[dict[int, int]]:
            among = Together((SELF, Each(COMMANDER)))
            bearers = [each.id for each in ctx.permanents(among)]
            ask: Ask[int] = Ask(game, ctx.controller, "divide", ctx.source, f"{PLUS_ONE} counters")
            ask.intent = "help"
            for each in bearers:
                ask.add_entity("assign", each, each)
            return (yield from ask.divide(total, [(bearers[0], total)])) if bearers else {}

        for each, count in (yield from afresh(game, share)).items():
            yield from put_counters(ctx, each, PLUS_ONE, count)

    def describe(self, words: Words) -> str:
        return f"distribute X {PLUS_ONE} counters among {words.itself} and any number of commanders"


one_off("Stumpsquall Hydra", "2b86f2e08a60", when(Enters(), _ShareWithCommanders(X)))

_LEADS = YouControl(YOUR_COMMANDER)
_champion, _rival, _fallen = target(CREATURE & YOURS), target(CREATURE & OPPOSING), Remembered("rival", "the latter")
one_off(
    "Fight for the Throne",
    "28b9ccdd89c7",
    spell(
        AddCounters(_champion, PLUS_ONE),
        Fight(_champion, _rival),
        told(
            "when the latter dies this turn, if you control your commander, you become the monarch",
            Later(
                ((_rival, _fallen),), when(Dies(Among(_fallen)), become_the_monarch(YOU), only_if=_LEADS), "end_of_turn"
            ),
        ),
    ),
)
one_off(
    "Loyal Unicorn",
    "71a8422c8c67",
    when(
        BeginningOf("begin_combat"),
        ReplaceFor((), Prevent(WhichDamage(combat=True, to=Each(CREATURE & YOURS)))),
        until_end_of_turn(Each(OTHER & CREATURE & YOURS), grant(VIGILANCE)),
        only_if=_LEADS,
    ),
)


class _InYourGraveyard(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return (each.zone, each.owner) == ("graveyard", ctx.controller)

    def describe(self, words: Words) -> str:
        return "in your graveyard"


one_off(
    "Convergence of Dominion",
    "74571ae8f5ec",
    AbilitiesCost(2, -1, _LEADS, leaves_one=True, filter=ActivatedAs() & OfSources(CARD & _InYourGraveyard())),
)

_student = Targeted(None, EACH_PLAYER)
one_off("Commander's Insight", "b4a0e45f8b22", spell(DrawCards(Plus(X, CommanderCasts(_student)), _student)))

_offered = Picked("offered", Each(OTHER & (CREATURE | PLANESWALKER) & YOURS))
one_off(
    "Tevesh Szat, Doom of Fools",
    "419661aa3547",
    loyalty(
        1,
        May(
            Picking(_offered, SacrificeIt(_offered), "sacrifice"),
            steps(DrawCards(2), If(Matches(_offered, COMMANDER), DrawCards(), trailing=True)),
        ),
    ),
)
