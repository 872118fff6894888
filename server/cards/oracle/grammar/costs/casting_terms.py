"""118.8, 118.9, 601.3: lines of a card about when it can be cast, for what other cost, and at which targets."""

from typing import TypeVar

from msgspec.structs import replace

from server.cards.notation.costs.casting_terms import (
    AlsoPay,
    CastOnlyIf,
    FlashAtAPrice,
    FlashIf,
    MustTarget,
    NoneInYourHand,
    OpponentsGainLife,
    PayInstead,
    PayInsteadIf,
    PriceOfFlash,
    SpendOnlyOnX,
)
from server.cards.notation.costs.cost_changes import NotBeingCast
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import Itself
from server.cards.notation.values.amounts import AnnouncedX, HandSize, X
from server.cards.notation.values.conditions import Both
from server.cards.notation.values.costs_paid import Paid
from server.cards.oracle.grammar.costs.mana_costs import pay_mana
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.values.costs_paid import ADDITIONAL, noting_what_is_controlled
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition
from server.rules.core.model.rule_changes import FREE

N = TypeVar("N", bound=Node)


def as_cast(s: Scope, about: N) -> N:
    """For a condition or an amount that is looked at while the card is still in the zone that it is cast from."""
    require(not s.targets and not s.picks, "it makes a choice")
    require(
        not any(isinstance(each, HandSize | Paid | Itself | AnnouncedX) for each in about.walk()),
        "it changes as the spell is cast",
    )

    def without_it(node: Node) -> Node:
        if isinstance(node, Each) and node.zone in ("graveyard", "exile"):
            return replace(node, filter=node.filter & NotBeingCast())
        return node

    return Rewriter(without_it)(about)


same("cast_limits", "only <timing>")
rule("cast_limits", "only <timing> and <cast_limits>")(lambda _, first, rest: Both(first, rest))
rule("static", "cast this spell <cast_limits>")(lambda s, condition: (CastOnlyIf(as_cast(s, condition)),))

rule("static", "you may cast this spell as though it had flash if <condition>")(
    lambda s, condition: (FlashIf(as_cast(s, condition)),)
)


def _of_a_spell(s: Scope, price: Cost) -> Cost:
    require(X not in price.walk() and not any(part.spends_source for part in price.parts), "a spell cannot cost that")
    return price


same("offer_condition", "<condition>")
rule("offer_condition", "you have no <kind> cards in hand")(lambda _, kind: NoneInYourHand(kind.filter & CARD))
meanings("other_way", {"cast this spell without paying its mana cost": FREE})
same("other_way", "<payment> rather than pay this spell 's mana cost")


@rule("static", "if <offer_condition> , you may <other_way>")
def instead_if(s: Scope, condition: Condition, price: Cost) -> tuple[Ability, ...]:
    return (PayInsteadIf(_of_a_spell(s, price), only_if=as_cast(s, condition)),)


rule("static", "you may <other_way> if <offer_condition>")(lambda s, price, condition: instead_if(s, condition, price))


@rule("static", "as an additional cost to cast this spell , [<:you may>] <payment>")
def additional_cost(s: Scope, optional: str | None, payment: Cost) -> tuple[Ability, ...]:
    require(not (optional and payment.has_x), "X depends on an optional cost")
    s.announces_x = True
    return (AlsoPay(payment, ADDITIONAL if optional else None), *noting_what_is_controlled(payment))


@rule("static", "you may <payment> rather than pay this spell 's mana cost")
def pay_instead(s: Scope, payment: Cost) -> tuple[Ability, ...]:
    s.announces_x = payment.has_x and "{X}" in s.traits.mana_cost
    return (PayInstead(payment),)


meanings("gift_of_life", {"each other player": True, "an opponent": False})


@rule(
    "static",
    "if <offer_condition> , rather than pay this spell 's mana cost , you may have <gift_of_life> gain <#number> life",
)
def for_a_gift_of_life(s: Scope, condition: Condition, each: bool, life: str) -> tuple[Ability, ...]:
    return instead_if(s, condition, cost(OpponentsGainLife(int(life), each)))


@rule("static", "you may cast this spell as though it had flash if you pay <#mana> more to cast it")
def flash_for_more(s: Scope, mana: str) -> tuple[Ability, ...]:
    return flash_for(s, pay_mana(s, mana))


@rule("static", "you may cast this spell as though it had flash by <paying> in addition to paying its other costs")
def flash_for(s: Scope, price: Cost) -> tuple[Ability, ...]:
    """601.3c."""
    return FlashAtAPrice(), PriceOfFlash(_of_a_spell(s, price))


@rule("static", "spend only <color> mana on X")
def spend_only_on_spell(s: Scope, color: str) -> tuple[Ability, ...]:
    require("{X}" in s.traits.mana_cost and not s.granted, "there is no X to pay for")
    return (SpendOnlyOnX(Cost(x_mana=color)),)


@rule(
    "static",
    "while an opponent is choosing targets as part of casting a spell they control or activating an ability they"
    " control , that player must choose at least one <group> if able",
)
def flagbearer(s: Scope, group: Group) -> tuple[Ability, ...]:
    return (MustTarget(group.each(s)),)
