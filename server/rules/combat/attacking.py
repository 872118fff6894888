"""508: declaring attackers."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack, Option
from server.rules.actions.tapping import can_pay_tap, tap
from server.rules.core.game import Game
from server.rules.core.questions import Ask, Play

CANT_ATTACK: Final = "can't attack"
CANT_ATTACK_ALONE: Final = "can't attack alone"
IGNORES_DEFENDER: Final = "can attack despite defender"
MUST_ATTACK: Final = "attacks each combat if able"


def able_to_attack(game: Game) -> list[GameObject]:
    own = game.permanents(game.state.active)
    return [each for each in own if "Creature" in each.traits.types and _can_attack(game, each)]


def declare_attackers(game: Game) -> Play[None]:
    seat = game.state.active
    able = able_to_attack(game)
    if not able:
        return
    possible = _possible_attacks(game, able)
    timid = {each.id for each in able if CANT_ATTACK_ALONE in game.traits(each).restrictions}
    if len(possible) == 1 and timid.issuperset(possible):
        return
    objects = game.state.objects
    ask: Ask[Attack] = Ask(game, seat, "attackers")
    for attacker, choices in possible.items():
        for attack in choices:
            assert attack.target is not None
            name = objects[attacker].traits.name
            ask.add(Option(f"{attacker}>{attack.target}", "attack", (attacker, attack.target), name), attack)
    # 508.1d: no creature's choice limits another's, so each must obey as many of its own requirements as it can.
    best = {attacker: max(attacks, key=attacks.__getitem__) for attacker, attacks in possible.items()}
    required = {attacker: most for attacker, attack in best.items() if (most := possible[attacker][attack])}

    def check(attacks: list[Attack]) -> str | None:
        obeyed = {attack.attacker: possible[attack.attacker][attack] for attack in attacks}
        if len(obeyed) < len(attacks):
            return "A creature can attack only one player or planeswalker."
        if len(obeyed) == 1 and timid.issuperset(obeyed):
            return f"{objects[attacks[0].attacker].traits.name} can't attack alone (508.1c)."
        for attacker, most in required.items():
            if obeyed.get(attacker, 0) < most:
                duty = "must attack another player" if attacker in obeyed else "must attack"
                return f"{objects[attacker].traits.name} {duty} if able (508.1d)."
        return None

    default = [best[attacker] for attacker in required]
    if len(required) == 1 and timid.issuperset(required):
        default.append(next(attack for attacker, attack in best.items() if attacker not in required))
    attacks = yield from ask.pick(len(default), len(possible), default, check)
    if attacks:
        attackers = game.in_zone([attack.attacker for attack in attacks])
        tap(game, [each for each in attackers if "vigilance" not in game.traits(each).keywords])
        game.emit(ev.AttackersDeclared(seat, tuple(attacks)))


def _possible_attacks(game: Game, able: list[GameObject]) -> dict[int, dict[Attack, int]]:
    """For each creature that has any: its legal attacks, each with the number of requirements that it obeys."""
    seat = game.state.active
    # 802.2: every opponent is a defending player.
    defenders = [(other, other) for other in game.apnap() if other != seat]
    walkers = (each for each in game.permanents() if "Planeswalker" in each.traits.types)
    defenders += [(each.id, each.controller) for each in walkers if each.controller != seat]
    possible: dict[int, dict[Attack, int]] = {}
    for creature in able:
        traits = game.traits(creature)
        for target, defender in defenders:
            attack = Attack(creature.id, target, defender)
            if not any(held.rule.forbids_attack(held, attack) for held in traits.rules):
                obeyed = sum(held.rule.attack_requirements(held, attack) for held in traits.rules)
                possible.setdefault(creature.id, {})[attack] = obeyed + (MUST_ATTACK in traits.restrictions)
    return possible


def _can_attack(game: Game, permanent: GameObject) -> bool:
    if not can_pay_tap(game, permanent):
        return False
    traits = game.traits(permanent)
    held_back = "defender" in traits.keywords and IGNORES_DEFENDER not in traits.restrictions
    return not held_back and CANT_ATTACK not in traits.restrictions
