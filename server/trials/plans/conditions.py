"""Makes a condition true, or false. A plan's board is bare, so most are false already."""

from typing import Final

from server.cards.keywords.designations import Holds
from server.cards.notation.costs.cost_changes import ThisTargets
from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.objects.filters import Type
from server.cards.notation.objects.groups import Each
from server.cards.notation.values import amounts, conditions, history, mana_spent, measures, timing
from server.cards.notation.values.costs_paid import HeldAsCast, Paid
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Condition, Number
from server.trials.plans.describing import fitting, make_fit, member_of, seat_of, thing_of
from server.trials.plans.looks import give_measure
from server.trials.plans.numbers import within
from server.trials.plans.plan import Plan, Stage
from server.trials.plans.things import Looks

_LAND_WORDS: Final = ("Land", *BASIC_LAND_MANA)
_CARD_TYPES: Final = ("Creature", "Artifact", "Enchantment", "Land", "Planeswalker", "Instant", "Sorcery")


def make(plan: Plan, condition: Condition | None, *, truth: bool = True) -> None:
    match condition:
        case conditions.Untrue(inner):
            make(plan, inner, truth=not truth)
        case conditions.Both(first, second) | conditions.Either(first, second):
            both = isinstance(condition, conditions.Both) == truth
            for each in (first, second) if both else (plan.rng.choice((first, second)),):
                make(plan, each, truth=truth)
        case conditions.ForSomePlayer(who, inner):
            plan.that_player = seat_of(plan, who)
            make(plan, inner, truth=truth)
        case conditions.Compares(amount, bound):
            number = within(plan, bound, truth=truth)
            if bound.relation == "==" and isinstance(amount, amounts.Count) and number > 1:
                # The lands and the plan's other props would count too.
                _do_without_lands(plan)
                number -= plan.rng.randrange(min(number, 7))
            elif ("<" in bound.relation) == truth and plan.chance(0.5):
                # The game may add to what must stay small.
                if isinstance(amount, amounts.Count):
                    _do_without_lands(plan)
                number = plan.rng.choice((0, number))
            reach(plan, amount, number)
            if "<" in bound.relation and not isinstance(bound.number, int):
                reach(plan, bound.number, plan.rng.choice((2, 8, 45)))
        case conditions.Matches(subject, filter):
            make_fit(plan, thing_of(plan, subject), filter if truth else ~filter)
        case conditions.TurnOf(who):
            plan.active = seat_of(plan, who) if truth else 1 - seat_of(plan, who)
        case conditions.YouControl(filter):
            _count(plan, Each(filter), int(truth), 0)
        case _ if truth:
            _make_true(plan, condition)


def _make_true(plan: Plan, condition: Condition | None) -> None:
    match condition:
        case Paid(keyword):
            plan.way = keyword
            plan.cast(plan.source, Stage.SETUP)
        case ThisTargets(aim):
            plan.targets.insert(0, thing_of(plan, aim.among))
        case history.WasCast():
            plan.cast(plan.source, Stage.SETUP)
        case HeldAsCast(note):
            make(plan, note.condition)
        case conditions.AheadOfAnOpponentInLife():
            plan.sides[1].life = 20
        case timing.During(steps):
            plan.moment = plan.rng.choice(steps)
        case timing.ActivatedAtLeast(times):
            plan.repeats = times
        case history.YouAttacked():
            plan.attack(plan.prop(0))
            plan.moment = "main2"
        case Holds(who, holder):
            effect = "You become the monarch." if holder.mark == "monarch" else "You take the initiative."
            plan.bring_about(seat_of(plan, who), effect)


def reach(plan: Plan, amount: Number, number: int) -> None:
    """Sees to it that the amount comes to that number."""
    match amount:
        case amounts.Count(group):
            _count(plan, group, number)
        case amounts.AnnouncedX():
            plan.x = number
        case amounts.Plus(first, _) | DefinedX(_, first):
            reach(plan, first, number)
        case amounts.PowerOf(subject):
            give_measure(thing_of(plan, subject), "power", number)
        case amounts.ToughnessOf(subject):
            give_measure(thing := thing_of(plan, subject), "toughness", number)
            thing.looks.toughness = number
        case amounts.ManaValueOf(subject):
            give_measure(thing_of(plan, subject), "mana value", number)
        case amounts.CountersOn(subject, counter):
            thing_of(plan, subject).counters[counter] = number
        case amounts.HandSize(who):
            seat = seat_of(plan, who)
            for _ in range(number):
                plan.prop(seat, "hand")
        case amounts.LifeOf(who):
            plan.sides[seat_of(plan, who)].life = max(1, number)
        case measures.PoisonOf(who):
            plan.sides[seat_of(plan, who)].counters["poison"] = number
        case measures.Summary(_, measure, group):
            give_measure(member_of(plan, group), measure, number)
        case measures.Kinds(variety, group):
            for place in range(number):
                _vary(plan, group, variety, place)
        case measures.Devotion(colors) if number:
            plan.prop(0).looks.cost = f"{{{colors[0]}}}" * number
        case mana_spent.ManaSpentOn(spell, kind):
            thing = thing_of(plan, spell)
            give_measure(thing, "mana value", number)
            plan.sides[thing.settle()].mana += kind * number
            thing.looks.lines += [] if number else ["This spell costs {1} less to cast."]
            if kind and thing.face and plan.chance(0.5):
                _pay_only_with(plan, kind, thing.face.traits.mana_cost)
        case _ if number:
            _make_history(plan, amount, number)


def _count(plan: Plan, group: Each, number: int, seat: int | None = None) -> None:
    for _ in range(number):
        member_of(plan, group).settle(seat or 0)
    if not number and any(isinstance(each, Type) and each.name in _LAND_WORDS for each in group.walk()):
        _do_without_lands(plan)


def _do_without_lands(plan: Plan) -> None:
    plan.sides[0].lands = False
    plan.sides[0].mana += "WUBRG" * 4


def _pay_only_with(plan: Plan, kind: str, cost: str) -> None:
    """From lands, for a spell that waits until the pool has emptied. Other colors come only as the cost has them."""
    plan.sides[0].lands = False
    for mana in kind * 9 + "".join(each for each in cost if each in "WUBRG"):
        plan.prop(0, looks=Looks(types=["Land"], lines=[f"{{T}}: Add {{{mana}}}."]))


def _vary(plan: Plan, group: Each, variety: measures.Variety, place: int) -> None:
    thing = member_of(plan, group)
    match variety:
        case "card types":
            thing.looks.types.append(_CARD_TYPES[place % len(_CARD_TYPES)])
        case "colors":
            thing.looks.colors.add("WUBRG"[place % 5])
        case "different powers":
            give_measure(thing, "power", place)
        case "different mana values":
            give_measure(thing, "mana value", place)


def _make_history(plan: Plan, amount: Number, number: int) -> None:
    match amount:
        case history.LifeThisTurn(who, verb):
            plan.bring_about(seat_of(plan, who), f"You {'gain' if verb == 'gained' else 'lose'} {number} life.")
        case history.DamageThisTurn(to):
            plan.bring_about(0, f"This enchantment deals {number} damage to any target.", seat_of(plan, to))
        case history.CardsThisTurn(who, reason):
            seat = seat_of(plan, who)
            for _ in range(number):
                plan.bring_about(seat, f"{reason.capitalize()} a card.", plan.prop(seat, "hand"))
        case history.GoneThisTurn(filter):
            for thing in [fitting(plan, filter) for _ in range(number)]:
                plan.bring_about(thing.settle(), "Sacrifice a permanent.", thing)
        case history.EnteredUnder(filter, who) | history.SpellsThisTurn(who, filter):
            seat = seat_of(plan, who)
            for _ in range(number):
                plan.cast(fitting(plan, filter, "hand", seat), Stage.SETUP)
