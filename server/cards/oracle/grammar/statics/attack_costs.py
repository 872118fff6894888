"""508.1h: creatures that can attack you only for a price."""

from typing import Final

from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.statics.attack_costs import PaysToAttack
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Number

meanings(
    "taxed_for",
    {
        "you": (True, False),
        "you or planeswalkers you control": (True, True),
        "planeswalkers you control": (False, True),
    },
)
_EACH: Final = "for each (of those creatures|creature they control that's attacking (you|a planeswalker you control))"


@rule("attack_tax", f"<group> can't attack <taxed_for> unless their controller pays <generic> {_EACH}")
@rule(
    "attack_tax", f"<group> can't attack <taxed_for> unless their controller pays {{X}} {_EACH} , where X is <amount>"
)
def attack_tax(s: Scope, group: Group, whom: tuple[bool, bool], amount: Number) -> Ability:
    require(group.plural and group.zone == "battlefield" and "creature" in group.nouns, "they are no creatures")
    return PaysToAttack(group.filter(s), amount, *whom)


rule("static", "<attack_tax>")(lambda _, tax: (tax,))


@rule("effect", "<attack_tax>")
def for_a_time(s: Scope, tax: PaysToAttack) -> Effect:
    if s.until is None or not isinstance(tax.amount, int):
        raise Unreadable("it needs a duration and a fixed price")
    return Lasting(tax, s.until)
