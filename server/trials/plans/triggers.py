"""Brings about the event that a triggered ability waits for."""

from server.cards.keywords.counter_actions import BecomesMonstrous
from server.cards.keywords.cycling import Cycles, CyclesThis
from server.cards.keywords.exploit import Exploits
from server.cards.keywords.suspend import TIME, LastTimeCounterRemoved
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT, IT_BEFORE, OTHER_ONE
from server.cards.notation.triggers import combat as combat
from server.cards.notation.triggers import combined, zone_changes
from server.cards.notation.triggers import players as players
from server.cards.notation.triggers import status as status
from server.cards.notation.triggers.damage import DealsCombatDamageToAPlayer, DealsDamage, IsDealtDamage
from server.cards.notation.triggers.players import Casts, ChangesLife
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import LeavesYourGraveyard
from server.rules.actions.sagas import LORE, Chapter
from server.rules.core.model.parts import Trigger
from server.trials.plans.conditions import make
from server.trials.plans.describing import fitting, seat_of
from server.trials.plans.looks import aim, give_measure
from server.trials.plans.numbers import within
from server.trials.plans.plan import Errand, Plan, Stage
from server.trials.plans.things import Looks, Thing


def cause(plan: Plan, trigger: Trigger) -> None:
    if isinstance(trigger, combined.Around):
        cause(plan, trigger.trigger)
        make(plan, trigger.condition if isinstance(trigger, combined.While) else None)
        return
    for causes in (_time, _move, _spell, _combat, _damage, _status, _action):
        causes(plan, trigger)


def _it(plan: Plan, thing: Thing) -> Thing:
    plan.named[IT.name] = plan.named[IT_BEFORE.name] = thing
    return thing


def _other(plan: Plan, filter: Filter | None) -> Thing:
    thing = plan.named[OTHER_ONE.name] = plan.prop() if filter is None else fitting(plan, filter)
    return thing


def _goal(plan: Plan, seat: int, effect: str, *aims: Thing | int) -> None:
    plan.that_player = seat
    plan.bring_about(seat, effect, *aims, stage=Stage.GOAL)


def _time(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case BeginningOf() if plan.errands:
            plan.turns += 2
        case BeginningOf(step, whose):
            plan.active = plan.that_player = seat_of(plan, whose)
            plan.starts_early = step in ("upkeep", "draw", "main1")
        case LastTimeCounterRemoved() if plan.source.zone == "battlefield" and not plan.errands:
            plan.source.counters[TIME] = 1
            plan.active, plan.starts_early = 0, True
        case Chapter(numbers):
            plan.source.counters[LORE] = numbers[0] - 1
            plan.active, plan.starts_early = 0, True


def _move(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case zone_changes.Enters(filter):
            thing = _it(plan, fitting(plan, filter))
            plan.that_player = thing.settle()
            plan.cast(thing, Stage.GOAL)
            if thing.face is None and "Land" in thing.looks.card_types():
                plan.active = thing.settle()
        case zone_changes.Dies(filter) | zone_changes.Leaves(filter):
            thing = _it(plan, fitting(plan, filter))
            _goal(plan, thing.settle(), "Sacrifice a permanent.", thing)
        case players.Sacrifices(who, filter):
            thing = _it(plan, fitting(plan, filter))
            _goal(plan, thing.settle(seat_of(plan, who)), "Sacrifice a permanent.", thing)
        case zone_changes.PutIntoGraveyard(filter):
            thing = _it(plan, fitting(plan, filter, "hand"))
            thing.zone = "hand"
            _goal(plan, thing.settle(), "Discard a card.", thing)
        case players.Discards(who, filter):
            thing = _it(plan, fitting(plan, filter, "hand", seat_of(plan, who)))
            thing.zone = "hand"
            _goal(plan, thing.settle(), "Discard a card.", thing)
        case LeavesYourGraveyard(filter):
            _goal(plan, 0, "Exile target card from a graveyard.", fitting(plan, filter, "graveyard", 0))
        case players.Draws(who, nth):
            seat = seat_of(plan, who)
            for _ in range(nth or 1):
                _goal(plan, seat, "Draw a card.")


def _spell(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case Casts(filter, who):
            plan.that_player = seat_of(plan, who)
            for _ in range(trigger.nth if isinstance(trigger, players.CastsNth) else 1):
                plan.cast(_it(plan, fitting(plan, filter, "hand", plan.that_player)), Stage.GOAL)
        case players.Copies(who, filter):
            thing = _it(plan, fitting(plan, filter, "hand", seat_of(plan, who)))
            plan.cast(thing, Stage.HELD)
            _goal(plan, thing.settle(), "Copy target spell.", thing)


def _combat(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case combat.Attacks(filter) | combat.AttacksUnblocked(filter):
            thing = _it(plan, fitting(plan, filter))
            if isinstance(trigger, combat.Attacks) and trigger.whom is not None:
                thing.settle(1 - seat_of(plan, trigger.whom))
            plan.that_player = 1 - plan.attack(thing)
        case combat.AttacksWith(who, filter, limit):
            plan.active = plan.that_player = seat_of(plan, who)
            for _ in range(max(1, within(plan, limit))):
                plan.attack(_it(plan, fitting(plan, filter)))
        case combat.Blocks(filter, attacker):
            plan.block(_it(plan, fitting(plan, filter)), _other(plan, attacker))
        case combat.BecomesBlocked(filter, blocker):
            plan.block(_other(plan, blocker), _it(plan, fitting(plan, filter)))


def _damage(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case DealsCombatDamageToAPlayer():
            plan.attack(plan.source)
        case DealsDamage(filter, in_combat, whom, objects):
            thing = _it(plan, fitting(plan, filter))
            victim = _other(plan, objects) if whom is None else seat_of(plan, whom)
            if isinstance(victim, int):
                plan.that_player = victim
                thing.settle(1 - victim)
            deal_damage(plan, thing, victim, in_combat=bool(in_combat))
        case IsDealtDamage(filter, in_combat):
            deal_damage(plan, plan.prop(), _it(plan, fitting(plan, filter)), in_combat=bool(in_combat))


def deal_damage(plan: Plan, thing: Thing, victim: Thing | int, *, in_combat: bool) -> None:
    if in_combat:
        give_measure(thing, "power", max(1, thing.looks.power))
        if isinstance(victim, int):
            plan.attack(thing)
        else:
            plan.block(*plan.rng.sample([thing, victim], 2))
    elif thing.face is None and {"Instant", "Sorcery"} & {*thing.looks.types}:
        thing.looks.lines.append(f"{thing.name} deals 1 damage to any target.")
        thing.aims.append(victim)
        plan.cast(thing, Stage.GOAL)
    else:
        plan.hurt(thing, victim, Stage.GOAL)


def _status(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case status.BecomesTapped(filter):
            thing = _it(plan, fitting(plan, filter))
            thing.tapped = isinstance(trigger, status.BecomesUntapped)
            _goal(plan, thing.settle(), f"{'Untap' if thing.tapped else 'Tap'} target permanent.", thing)
        case status.GetsCounters(filter, counter):
            _goal(plan, 0, f"Put a {counter} counter on target permanent.", _it(plan, fitting(plan, filter)))
        case status.BecomesTarget(filter, by):
            spell = plan.named[OTHER_ONE.name] = fitting(plan, by, "hand")
            aim(spell, _it(plan, fitting(plan, filter)))
            plan.cast(spell, Stage.GOAL)


def _action(plan: Plan, trigger: Trigger) -> None:
    match trigger:
        case ChangesLife(who, verb):
            _goal(plan, seat_of(plan, who), f"You {verb} 1 life.")
        case players.TakesAction(who, action):
            _goal(plan, seat_of(plan, who), f"{action.capitalize()}{' 1' * (action in ('scry', 'surveil'))}.")
        case CyclesThis():
            plan.source.zone = "hand"
            plan.do(Errand(0, ("activate",), plan.source.name, Stage.GOAL))
        case Cycles(who):
            card = plan.prop(seat_of(plan, who), "hand", Looks(lines=["Cycling {0}"]))
            plan.do(Errand(card.settle(), ("activate",), card.name, Stage.GOAL))
        case BecomesMonstrous():
            plan.warm_up(plan.source, Stage.GOAL)
        case Exploits(exploiter, exploited):
            thing = fitting(plan, exploiter, seat=0)
            thing.looks.lines.append("Exploit")
            plan.fodder.append(fitting(plan, exploited, seat=0))
            plan.cast(thing, Stage.GOAL)
