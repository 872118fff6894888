"""What the notation leaves open, settled by chance, so that a plan that fails is not tried twice."""

from typing import Final

from server.rules.core.model.abilities import Continuous, Enchant
from server.trials.plans.conditions import make
from server.trials.plans.describing import host_of
from server.trials.plans.plan import Plan
from server.trials.plans.things import Thing

_EVASIONS: Final = ("flying", "shadow", "horsemanship")


def vary(plan: Plan) -> None:
    card = plan.things[0]
    assert card.face is not None
    if card.zone == "battlefield":
        if isinstance(card.face.spell, Enchant):
            host_of(plan, card)
        if card.face.traits.toughness == 0 or ("Creature" in card.face.traits.types and plan.chance(0.2)):
            card.add_counters("+1/+1", 2)
        if plan.chance(0.2):
            plan.warm_up(card)
    for part in card.face.characteristics.parts:
        if isinstance(part, Continuous) and plan.chance(0.4):
            make(plan, part.as_long_as, truth=plan.chance(0.5))
    for blocker, attacker in plan.blocks[:]:
        _match(plan, blocker, attacker)
    if plan.attackers and plan.chance(0.3):
        plan.attack(plan.prop())
    if plan.attackers and plan.chance(0.3):
        plan.enchantment(0, "Creatures you control have vigilance.")
    _add_clutter(plan)


def _add_clutter(plan: Plan) -> None:
    for seat in (0, 1):
        for zone in ("battlefield", "hand", "graveyard"):
            for _ in range(2 * plan.chance(0.2)):
                plan.prop(seat, zone)
    plan.sides[1].lands = plan.chance(0.5)
    if plan.chance(0.25):
        plan.sides[0].mana += "WUBRG" * 4


def _match(plan: Plan, blocker: Thing, attacker: Thing) -> None:
    """Lets the one block the other."""
    for prop, other in ((blocker, attacker), (attacker, blocker)):
        keywords = other.face.traits.keywords + tuple(other.face.characteristics.keywords) if other.face else ()
        shared = [each for each in _EVASIONS if each in keywords or each.capitalize() in other.looks.lines]
        prop.looks.lines += [each.capitalize() for each in shared if prop is blocker or each == "shadow"]
    blocker.looks.lines.append("Reach")
    if plan.chance(0.3):
        blocker.looks.toughness = 1
    if plan.chance(0.3):
        attacker.looks.lines.append("Flying")
    if plan.chance(0.4):
        blocker.looks.types.append("Artifact")
    for _ in range(plan.rng.choice((0, 0, 1, 2))):
        plan.block(plan.prop(looks=blocker.looks), attacker)
