"""How the greedy bot attacks and blocks."""

from collections.abc import Iterable, Sequence
from typing import Final

from events import Decision, GameObject, GameState, is_player
from server.bots.appraisal import could_block, creatures, kills, opponents, power, threat, worth
from server.rules.variants.commander import DEADLY_DAMAGE, damage_from

# Below this much life, creatures are thrown in the way.
_DANGER: Final = 4

Attacks = dict[str, GameObject]


def attack(view: GameState, decision: Decision) -> list[str]:
    """Finishes off a player if it can. Otherwise it goes where it does most harm, and rather for the leader."""
    forced = {option.objects[0]: option.id for option in decision.options if option.id in decision.default}
    plans = []
    for victim, able in possible_attacks(view, decision).items():
        able = {key: each for key, each in able.items() if each.id not in forced}
        blockers = creatures(view, victim)
        if _is_lethal(view, victim, list(able.values()), blockers):
            plans.append(((True, threat(view, victim)), able))
            continue
        swarming = len(able) > 2 * sum(not each.tapped for each in blockers) + 1
        going = {key: each for key, each in able.items() if swarming or _is_safe(each, blockers)}
        going = _leaving_a_guard(view, decision.seat, going)
        harm = _damage_through(going.values(), blockers) + sum(map(power, going.values()))
        appeal = harm * (20 + threat(view, victim)) * 100 // (20 + max(0, view.players[victim].life))
        plans.append(((False, appeal), going))
    best: Attacks = max(plans, key=lambda plan: plan[0])[1] if plans else {}
    return list(dict.fromkeys((*decision.default, *best)))


def possible_attacks(view: GameState, decision: Decision) -> dict[int, Attacks]:
    """For each player, the creatures that could hurt them, by their options' ids."""
    found: dict[int, Attacks] = {}
    for option in decision.options:
        attacker, target = option.objects
        if is_player(target) and power(view.objects[attacker]):
            found.setdefault(target, {})[option.id] = view.objects[attacker]
    return found


def _damage_through(attackers: Iterable[GameObject], blockers: Sequence[GameObject]) -> int:
    """At least this much, however they block."""
    total, stoppable = 0, []
    for each in attackers:
        total += power(each)
        if any(could_block(blocker, each) for blocker in blockers):
            stoppable.append(power(each))
    return total - sum(sorted(stoppable, reverse=True)[: sum(not each.tapped for each in blockers)])


def _is_lethal(view: GameState, victim: int, attackers: list[GameObject], blockers: list[GameObject]) -> bool:
    return _damage_through(attackers, blockers) >= view.players[victim].life or any(
        _is_deadly_commander(view, each, victim) and not _can_be_blocked(each, blockers) for each in attackers
    )


def _can_be_blocked(attacker: GameObject, blockers: list[GameObject]) -> bool:
    return any(could_block(each, attacker) for each in blockers)


def _is_deadly_commander(view: GameState, attacker: GameObject, victim: int) -> bool:
    counts = view.format == "commander" and bool(attacker.role)
    return counts and damage_from(attacker, view.players[victim]) + power(attacker) >= DEADLY_DAMAGE


def _is_safe(attacker: GameObject, blockers: list[GameObject]) -> bool:
    killers = (each for each in blockers if could_block(each, attacker) and kills(each, attacker))
    return all(kills(attacker, each) and worth(each) >= worth(attacker) for each in killers)


def _leaving_a_guard(view: GameState, seat: int, going: Attacks) -> Attacks:
    """Keeps home as few as stop any one opponent from winning by attacking back. If none would do, all go."""
    life, gone = (
        view.players[seat].life,
        {each.id for each in going.values() if "vigilance" not in each.traits.keywords},
    )
    guards = sum(each.id not in gone and not each.tapped for each in creatures(view, seat))
    needed = 0
    for other in opponents(view, seat):
        blows = sorted(power(each) for each in creatures(view, other) if "defender" not in each.traits.keywords)
        total, stopped = sum(blows), 0
        while blows and total >= life:
            total, stopped = total - blows.pop(), stopped + 1
        needed = max(needed, stopped - guards)
    if needed > len(gone):
        return going
    staying = sorted((key for key in going if going[key].id in gone), key=lambda key: power(going[key]))[:needed]
    return {key: each for key, each in going.items() if key not in staying}


def block(view: GameState, decision: Decision) -> list[str]:
    """Blocks where that costs nothing or trades well, and with anything when life runs low."""
    seat = decision.seat
    incoming = [view.objects[each.attacker] for each in view.combat.attacks.values() if each.target == seat]
    life_after = view.players[seat].life - sum(map(power, incoming))
    chosen = {option.objects[0]: option.id for option in decision.options if option.id in decision.default}
    by_attacker: dict[int, list[tuple[GameObject, str]]] = {}
    for option in decision.options:
        by_attacker.setdefault(option.objects[1], []).append((view.objects[option.objects[0]], option.id))
    for attacker in sorted(incoming, key=power, reverse=True):
        free = [pair for pair in by_attacker.get(attacker.id, ()) if pair[0].id not in chosen]
        needed = 2 if "menace" in attacker.traits.keywords else 1
        best = sorted(free, key=lambda pair: -_gain(pair[0], attacker))[:needed]
        desperate = life_after < _DANGER or _is_deadly_commander(view, attacker, seat)
        if len(best) == needed and (desperate or all(_gain(blocker, attacker) >= 0 for blocker, _ in best)):
            chosen.update((blocker.id, key) for blocker, key in best)
            life_after += power(attacker)
    return list(chosen.values())


def _gain(blocker: GameObject, attacker: GameObject) -> int:
    return worth(attacker) * kills(blocker, attacker) - worth(blocker) * kills(attacker, blocker)
