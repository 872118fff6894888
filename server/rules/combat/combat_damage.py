"""510: assigning and dealing combat damage."""

from collections import Counter
from operator import itemgetter
from sys import maxsize
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import is_player
from server.rules.actions.damage import deal_damage
from server.rules.core.asking import Ask, ask_may, filled
from server.rules.core.ceilings import within
from server.rules.core.game import Game
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play, afresh

STRIKES_PAST_BLOCKERS: Final = "may assign its combat damage as though it weren't blocked"
STRIKES_WITH_TOUGHNESS: Final = "assigns combat damage by toughness"
ASSIGNS_NO_DAMAGE: Final = "assigns no combat damage"


def combat_damage(game: Game) -> Play[None]:
    strikers = _strikers(game)
    yield from deal_damage(game, (yield from afresh(game, lambda: _assign_all(game, strikers))))


def _assign_all(game: Game, strikers: list[GameObject]) -> Play[list[Damage]]:
    combat = game.state.combat
    fighting = {*combat.attacks, *(block.blocker for block in combat.blocks)}
    strikers = [each for each in strikers if each.id in fighting]
    damage: list[Damage] = []
    assigned: Counter[int] = Counter()
    opposed: dict[int, list[int]] = {}
    for block in combat.blocks:
        opposed.setdefault(block.attacker, []).append(block.blocker)
        opposed.setdefault(block.blocker, []).append(block.attacker)
    for creature in _tramplers_last(game, strikers):
        traits = game.traits(creature)
        power = traits.toughness if STRIKES_WITH_TOUGHNESS in traits.restrictions else traits.power
        if power <= 0 or ASSIGNS_NO_DAMAGE in traits.restrictions:
            continue
        power, opponents = within(game, creature.controller, "damage", power), opposed.get(creature.id, [])
        if creature.id in combat.attacks:
            shares = yield from _assign(game, creature, game.in_zone(opponents), power, assigned)
        else:
            blocked = [each for each in opponents if each in combat.attacks]
            shares = yield from _assign_as_blocker(game, creature, blocked, power)
        # 702.2c
        assigned.update(dict.fromkeys(shares, maxsize) if "deathtouch" in traits.keywords else shares)
        damage += [Damage(creature, target, amount, combat=True) for target, amount in shares.items()]
    return damage


def _tramplers_last(game: Game, strikers: list[GameObject]) -> list[GameObject]:
    """Where attackers share a blocker, one that tramples can then count on the damage of the others."""
    combat = game.state.combat
    if len({block.blocker for block in combat.blocks}) == len(combat.blocks):
        return strikers

    def turn(each: GameObject) -> tuple[bool, ...]:
        keywords = game.traits(each).keywords
        return each.id not in combat.attacks, "trample" in keywords, "deathtouch" not in keywords

    return sorted(strikers, key=turn)


def _strikers(game: Game) -> list[GameObject]:
    """510.4: those that deal damage in this step."""
    combat = game.state.combat
    fighters = game.in_zone([*combat.attacks, *dict.fromkeys(block.blocker for block in combat.blocks)])
    if combat.struck_first is not None:
        return [e for e in fighters if e.id not in combat.struck_first or "double strike" in game.traits(e).keywords]
    quick = [each for each in fighters if not game.traits(each).keywords.isdisjoint(("first strike", "double strike"))]
    if quick:
        game.emit(ev.FirstStrikeBegan(tuple(each.id for each in quick)))
    return quick or fighters


def _assign_as_blocker(game: Game, blocker: GameObject, blocked: list[int], power: int) -> Play[dict[int, int]]:
    """510.1d."""
    if len(blocked) < 2:
        return dict.fromkeys(blocked, power)
    ask: Ask[int] = Ask(game, blocker.controller, "combat_damage", blocker)
    for each in blocked:
        ask.add_entity("assign", each, each)
    return (yield from ask.divide(power, [(blocked[0], power)]))


def _assign(
    game: Game, attacker: GameObject, blockers: list[GameObject], power: int, assigned: Counter[int]
) -> Play[dict[int, int]]:
    """What other attackers have `assigned` to a blocker counts towards lethal damage (702.19b)."""
    combat, keywords = game.state.combat, game.traits(attacker).keywords
    target = combat.attacks[attacker.id].target
    if target is not None and is_player(target) and game.state.players[target].left:
        target = None  # 800.4e
    if STRIKES_PAST_BLOCKERS in game.traits(attacker).restrictions and attacker.id in combat.blocked:
        text = "have it assign its combat damage as though it weren't blocked"
        if target is not None and (yield from ask_may(game, attacker.controller, attacker, text)):
            return {target: power}
    tramples = "trample" in keywords
    if not blockers:
        # 510.1b, 510.1c, 702.19d
        return {target: power} if target is not None and (tramples or attacker.id not in combat.blocked) else {}

    lethal = {each.id: max(0, game.traits(each).toughness - each.damage - assigned[each.id]) for each in blockers}
    if "deathtouch" in keywords:
        lethal = {each: min(1, amount) for each, amount in lethal.items()}  # 702.2c
    excess = power - sum(lethal.values())
    beyond = target if tramples and excess > 0 else None
    if len(blockers) == 1 and beyond is None:
        return {blockers[0].id: power}

    ask: Ask[int] = Ask(game, attacker.controller, "combat_damage", attacker)
    for each in (*lethal, *(() if beyond is None else (beyond,))):
        ask.add_entity("assign", each, each)
    rest = blockers[0].id if beyond is None else beyond
    default = filled(power, [*sorted(lethal.items(), key=itemgetter(1)), (rest, power)])

    def check(shares: dict[int, int]) -> str | None:
        if beyond in shares and any(shares.get(each, 0) < amount for each, amount in lethal.items()):
            return "Damage can trample over only once every blocker is assigned lethal damage (702.19b)."
        return None

    return (yield from ask.divide(power, default, check))
