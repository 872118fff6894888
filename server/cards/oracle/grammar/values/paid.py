"""Conditional alternative costs, and what refers back to a keyword's cost."""

from typing import TypeVar

from msgspec.structs import replace

from server.cards.keywords.gift import GIFT
from server.cards.notation.costs.casting_terms import CastUsing, NoneInYourHand, PayInsteadIf
from server.cards.notation.costs.cost_changes import NotBeingCast
from server.cards.notation.effects.sequencing import If, parts_of
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF, Itself
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.entering import Manner, ThisEnters
from server.cards.notation.values.amounts import AnnouncedX, HandSize, TimesPaid, X
from server.cards.notation.values.conditions import Paid, Untrue
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Number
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

meanings("cast_so", {"kicked": "kicker", "bargained": "bargain", "cast using teamwork": "teamwork"})
meanings("cost_name", {name: name for name in "blitz dash evoke madness sneak spectacle warp".split()})


def _its(thing: Referent, keyword: str) -> Paid:
    require(thing.known is SELF, "it asks how another spell was cast")
    return Paid(keyword)


rule("paid", "<single> was <cast_so>", "<object's> <cost_name> cost was paid")(lambda _, thing, name: _its(thing, name))
rule("paid", "<single> escaped")(lambda _, thing: CastUsing(_its(thing, "escape").keyword))
rule("paid", "<single> was cast using web-slinging")(lambda _, thing: CastUsing(_its(thing, "web-slinging").keyword))
meanings("paid", {"the gift was promised": Paid(GIFT)})
same("fact", "<paid>")
rule("fact", "<single> wasn't <cast_so>")(lambda _, thing, name: Untrue(_its(thing, name)))
meanings("fact", {"the gift wasn't promised": Untrue(Paid(GIFT))})
rule("countable", "time <single> was kicked")(lambda _, thing: TimesPaid(_its(thing, "multikicker").keyword))
rule("term", "the number of times <single> was kicked")(lambda _, thing: TimesPaid(_its(thing, "multikicker").keyword))


@rule("static", "<self> escapes with <count> <counter> counter(s) on it")
def escapes_with(s: Scope, itself: Referent, count: Number, counter: str) -> tuple[Ability, ...]:
    if not isinstance(count, int):
        raise Unreadable("the number is not fixed")
    return (ThisEnters(Manner(counter=counter, count=count), CastUsing("escape")),)


@rule("sentence", "if <paid> , (instead <&statement>|<&statement> instead)")
def other_targets_instead(s: Scope, paid: Paid, statement: Phrase) -> None:
    """601.2c: it has one set of targets or the other."""
    require(len(s.steps) == 1, 'it is unclear what "instead" replaces')
    old, before = take_back(s), s.targets
    s.mentions = (s.itself,)
    new = statement.read(s)
    require(before and len(s.targets) > len(before), "the targets stay the same")
    require(len(parts_of(old)) == 1, 'it is unclear what "instead" replaces')

    def only_if(node: Node) -> Node:
        if not isinstance(node, Targeted):
            return node
        require(node.only_if is None, "a target depends on two costs")
        return replace(node, only_if=Untrue(paid) if node in before else paid)

    effect = s.rewrite(Rewriter(only_if), If(paid, new, old))
    s.steps, s.mentions = (effect,), ()
