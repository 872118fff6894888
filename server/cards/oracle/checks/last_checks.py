"""The last checks on an ability, which catch a builder that dropped or doubled something."""

from typing import TypeVar

from server.cards.notation.costs.open_amounts import AmountPaid
from server.cards.notation.effects.binding import Keeping, Noting, Picked, Those
from server.cards.notation.effects.choices.paying_x import PAID_X, MayPayX
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.mana import AddMana
from server.cards.notation.effects.optional import Attempt, May, MayPay
from server.cards.notation.objects.filters import CREATURE, OTHER
from server.cards.notation.objects.matching import AllOf
from server.cards.notation.objects.references import Remembered
from server.cards.notation.statics.combat_rules import TowardsAttacker
from server.cards.notation.statics.mana_rules import TappedForMana
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.words.english import pluralised
from server.cards.oracle.checks.hidden_information import keep_secrets
from server.cards.oracle.checks.processes import close_processes
from server.cards.oracle.checks.reference_order import check_order
from server.cards.oracle.checks.tallies import keep_tallies
from server.cards.oracle.parser.rewriting import Rewriter, swapping
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Resolving, targets_in
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Target

N = TypeVar("N", bound=Node)


def finish(scope: Scope, ability: N) -> N:
    ability = close_processes(keep_secrets(keep_tallies(ability)))
    for those in dict.fromkeys(each.name for each in ability.walk() if isinstance(each, Those)):
        ability = _note(ability, those)
    nodes = list(ability.walk(stop_at=Card))
    require(not scope.picks, "a choice is never made")
    require(scope.announces_x or not any(isinstance(each, AnnouncedX) for each in nodes), "X is not defined")
    require(not any(map(_aims_by_a_later_x, nodes)), "X is chosen after the targets")
    check_order(ability)
    # 605.1b
    on_mana = any(isinstance(each, TappedForMana) for each in nodes)
    require(not (on_mana and any(isinstance(each, AddMana) for each in nodes)), "it would be a mana ability")
    require(not any(map(_meets_itself, nodes)), "a creature would block itself")
    require(not _may_spare_its_host(scope, ability), 'it is unclear what "other" leaves out')
    require(not any(map(_may_be_half_paid, nodes)), "a cost might be paid in part")
    require(all(each.then or each.otherwise for each in nodes if isinstance(each, MayPay)), "a payment buys nothing")
    chosen = [
        target for each in dict.fromkeys(nodes) if isinstance(each, Resolving) for target in targets_in(each.effect)
    ]
    aimed = targets_in(ability.effect) if isinstance(ability, Resolving) else ()
    require(not any(isinstance(node, AmountPaid) for each in aimed for node in each.walk()), "X is chosen too late")
    present = {each for each in nodes if isinstance(each, Target)}
    require(len(chosen) == len(present) and present.issuperset(scope.targets), "a target is never chosen, or twice")
    # The rewriting reaches the abilities of its tokens and emblems too.
    used = {each.name for each in ability.walk() if isinstance(each, Remembered)}
    return Rewriter(lambda node: node.effect if isinstance(node, Keeping) and node.name not in used else node)(ability)


def _meets_itself(node: Node) -> bool:
    """In "target creature blocks it", the pronoun is not the latest thing named."""
    return isinstance(node, Modify) and any(
        isinstance(each, TowardsAttacker) and each.attacker is node.subject for each in node.effect.modifications
    )


def _may_spare_its_host(scope: Scope, ability: Node) -> bool:
    """On an Aura or Equipment, "other creatures" are those that it is not attached to."""
    if scope.granted or "Creature" in scope.traits.types or {"Aura", "Equipment"}.isdisjoint(scope.traits.subtypes):
        return False
    nodes = ability.walk(stop_at=Ability)
    return any(isinstance(each, AllOf) and OTHER in each.filters and CREATURE in each.filters for each in nodes)


def _may_be_half_paid(node: Node) -> bool:
    """118.12: what "if you can't" follows is a cost, but an instruction does as much as it can."""
    if not isinstance(node, Attempt) or isinstance(node, May):
        return False
    return any(isinstance(each, Picked) and each.count != 1 and not each.up_to for each in node.effect.walk())


def _note(ability: N, name: str) -> N:
    """Has the effect that first used a description keep what it fitted."""
    those = next(each for each in ability.walk() if isinstance(each, Those) and each.name == name)
    ability = swapping(those, Remembered(name, f"those {pluralised(those.group.filter.noun())}"))(ability)
    users = [each for each in ability.walk() if isinstance(each, Effect) and those.group in each.walk()]
    first = next((each for each in users if not any(inner in users for inner in each.children())), None)
    if first is None:
        raise Unreadable('"those" stands for nothing that was done')
    return swapping(first, Noting(those.group, name, first))(ability)


def _aims_by_a_later_x(node: Node) -> bool:
    if not isinstance(node, Resolving) or not any(isinstance(each, MayPayX) for each in node.effect.walk(Ability)):
        return False
    return any(PAID_X in target.walk() for target in targets_in(node.effect))
