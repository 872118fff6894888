"""605.1a: tells which activated abilities are mana abilities."""

from itertools import takewhile

from msgspec.structs import astuple, replace

from server.cards.notation.effects.binding import Defining
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.mana import AddMana, AfterDoing, Fixed, ManaIf
from server.cards.notation.effects.sequencing import If, parts_of, steps
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.timing import ActivatedAtLeast
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Unreadable, require
from server.rules.core.model.abilities import Ability, Activated, targets_in
from server.rules.core.model.mana_abilities import Mana, ManaAbility
from server.rules.core.model.parts import Effect


def as_mana_ability(ability: Activated, *, as_instant: bool = False) -> Ability:
    """Gives back any other ability as it is."""
    cost = ability.cost
    if not _adds_mana(ability.effect) or targets_in(ability.effect) or cost.loyalty is not None:
        return ability
    known = Activated(ability.effect, cost, ability.zone, ability.as_sorcery, ability.once_a_turn, ability.only_if)
    require(astuple(ability) == astuple(known), "a mana ability cannot have that limit")
    require(not cost.only_mana or cost.mana or ability.once_a_turn, "it makes mana without end")
    require(not cost.takes_snow, "a mana ability cannot take snow mana")
    before = list(takewhile(lambda each: not _adds_mana(each), parts_of(ability.effect)))
    first, *rest = parts_of(ability.effect)[len(before) :]
    mana, rider = _mana(first), steps(*rest) if rest else None
    require(rider is None or not _adds_mana(rider), "it adds mana twice")
    counts_uses = any(isinstance(node, ActivatedAtLeast) for node in ability.walk())
    require(not counts_uses, "the uses of a mana ability are not counted")
    if isinstance(first, Defining):
        require(rider is None or first.x not in rider.walk(), "X would be forgotten")
    # What a source can make is worked out before any is tapped.
    asked = (*mana.walk(), *(ability.only_if.walk() if ability.only_if else ()))
    require(not any(isinstance(node, Is) and "tapped" in node.status for node in asked), "tapping changes the mana")
    harmless = cost.parts or all(isinstance(each, DealDamage | GainsLife | LosesLife) for each in rest)
    mana = AfterDoing(steps(*before), mana) if before else mana
    outputs = mana.outputs if isinstance(mana, Fixed) else mana
    (restriction, *others) = {node.restriction for node in first.walk() if isinstance(node, AddMana)}
    require(not others, "only some of the mana is restricted")
    limits = ability.only_if, ability.once_a_turn, ability.zone
    made = ManaAbility(outputs, cost, rider, not harmless, *limits, restriction)
    return replace(made, timing="a sorcery" if ability.as_sorcery else "an instant" if as_instant else "")


def _adds_mana(effect: Effect) -> bool:
    return any(isinstance(node, AddMana) for node in effect.walk(stop_at=Ability))


def _mana(effect: Effect) -> Mana:
    if isinstance(effect, Defining):
        amount = effect.x.amount
        if not isinstance(amount, int):
            return swapping(effect.x, amount)(_mana(effect.effect))
    if isinstance(effect, If) and effect.otherwise is not None:
        return ManaIf(effect.condition, _mana(effect.then), _mana(effect.otherwise))
    if isinstance(effect, AddMana) and effect.who is YOU and not effect.kept:
        return effect.total
    raise Unreadable("a mana ability begins with something other than adding mana")
