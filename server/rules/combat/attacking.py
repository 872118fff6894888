"""508: declaring attackers."""

from collections.abc import Callable
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack
from server.rules.actions.card_types.battles import attackable
from server.rules.actions.tapping import is_ready, untap
from server.rules.combat.attack_costs import AttackTax, cannot_afford, pay_to_attack, tap_attackers, taxes_on, total_tax
from server.rules.combat.limited_attacks import LimitedAttack, is_limited
from server.rules.combat.optional_costs import choose_optional_costs
from server.rules.combat.pairs import AskPairs
from server.rules.core.game import Game
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.questions import Play, afresh

CANT_ATTACK: Final = "can't attack"
CANT_ATTACK_ALONE: Final = "can't attack alone"
IGNORES_DEFENDER: Final = "can attack despite defender"
MUST_ATTACK: Final = "attacks each combat if able"


def able_to_attack(game: Game) -> list[GameObject]:
    own = game.permanents(game.state.active)
    return [each for each in own if "Creature" in each.traits.types and _can_attack(game, each)]


def declare_attackers(game: Game) -> Play[None]:
    def choose() -> Play[tuple[list[Attack], list[Callable[[], Play[None]]]]]:
        attacks = yield from _choose_attacks(game)
        return attacks, (yield from choose_optional_costs(game, attacks)) if attacks else []

    attacks, payments = yield from afresh(game, choose)
    if attacks:
        tax = total_tax(game, attacks)
        tap_attackers(game, attacks)
        if tax is not None:
            paid = yield from pay_to_attack(game, *tax)
            # 508.1k: paying may have taken one of them, or a player may have left.
            attacks = [
                each for each in attacks if each.attacker in game.state.objects and not game.has_left(each.defender)
            ]
            if not paid:
                untap(game, game.in_zone([each.attacker for each in attacks if taxes_on(game, each)]))
                attacks = [each for each in attacks if not taxes_on(game, each)]
            if not attacks:
                return
        game.emit(ev.AttackersDeclared(game.state.active, tuple(attacks)))
        for pay in payments:
            yield from pay()


def _choose_attacks(game: Game) -> Play[list[Attack]]:
    seat = game.state.active
    able = able_to_attack(game)
    if not able:
        return []
    possible = _possible_attacks(game, able, defenders := attackable(game))
    timid = {each.id for each in able if CANT_ATTACK_ALONE in game.traits(each).restrictions}
    if len(possible) == 1 and timid.issuperset(possible):
        return []
    if is_limited(game):
        return (yield from LimitedAttack(game, possible, timid, defenders).choose())
    objects = game.state.objects
    # 508.1d: no creature's choice limits another's, so each must obey as many of its own requirements as it can.
    best = {attacker: max(targets, key=targets.__getitem__) for attacker, targets in possible.items()}
    required = {attacker: most for attacker, target in best.items() if (most := possible[attacker][target])}
    for attacker in list(required) if game.standing(AttackTax) else ():
        # 508.1d: nobody has to pay in order to obey a requirement.
        targets = possible[attacker]
        free = [each for each in targets if not taxes_on(game, Attack(attacker, each, defenders[each]))]
        best[attacker] = max(free, key=targets.__getitem__, default=best[attacker])
        required[attacker] = targets[best[attacker]] if free else 0
    required = {attacker: most for attacker, most in required.items() if most}

    def check(attacks: list[tuple[int, int]]) -> str | None:
        obeyed = {attacker: possible[attacker][target] for attacker, target in attacks}
        if len(obeyed) < len(attacks):
            return "A creature can attack only one player or planeswalker."
        if len(obeyed) == 1 and timid.issuperset(obeyed):
            return f"{objects[attacks[0][0]].traits.name} can't attack alone (508.1c)."
        for attacker, most in required.items():
            if obeyed.get(attacker, 0) < most:
                duty = "must attack another player" if attacker in obeyed else "must attack"
                return f"{objects[attacker].traits.name} {duty} if able (508.1d)."
        return cannot_afford(game, [Attack(attacker, target, defenders[target]) for attacker, target in attacks])

    default = [(attacker, best[attacker]) for attacker in required]
    if len(required) == 1 and timid.issuperset(required):
        default.append(next(pair for pair in best.items() if pair[0] not in required))
    ask = AskPairs(game, seat, "attackers", possible)
    ask.offer("attack", ((attacker, target) for attacker, targets in possible.items() for target in targets), default)
    picked = yield from ask.pick(len(default), len(possible), default, check)
    return [Attack(attacker, target, defenders[target]) for attacker, target in picked]


def _possible_attacks(game: Game, able: list[GameObject], defenders: dict[int, int]) -> dict[int, dict[int, int]]:
    """For each creature that has any: what it can attack, each with the number of requirements that this obeys."""
    possible: dict[int, dict[int, int]] = {}
    unruled = [dict.fromkeys(defenders, must) for must in (0, 1)]
    for creature in able:
        traits = game.traits(creature)
        must = MUST_ATTACK in traits.restrictions
        targets = {} if traits.rules else unruled[must]
        for target, defender in defenders.items() if traits.rules else ():
            attack = Attack(creature.id, target, defender)
            if _is_held_back(traits) and not any(held.rule.waives_defender(held, target) for held in traits.rules):
                continue
            if not any(held.rule.forbids_attack(held, attack) for held in traits.rules):
                targets[target] = must + sum(held.rule.attack_requirements(held, attack) for held in traits.rules)
        if targets:
            possible[creature.id] = targets
    return possible


def _can_attack(game: Game, permanent: GameObject) -> bool:
    if not is_ready(game, permanent):
        return False
    traits = game.traits(permanent)
    waivers = (held.rule.waives_defender(held, seat) for held in traits.rules for seat in game.apnap())
    return (not _is_held_back(traits) or any(waivers)) and CANT_ATTACK not in traits.restrictions


def _is_held_back(traits: Characteristics) -> bool:
    return "defender" in traits.keywords and IGNORES_DEFENDER not in traits.restrictions
