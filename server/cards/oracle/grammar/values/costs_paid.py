"""607.2i: words that refer back to a cost: "the sacrificed creature", "if it was kicked"."""

from typing import Final

from server.cards.keywords.gift import GIFT
from server.cards.notation.costs.card_costs import RevealFromHand
from server.cards.notation.objects.filters import Subtype
from server.cards.notation.objects.references import SACRIFICED, SELF, Remembered
from server.cards.notation.values.conditions import Either, Untrue, YouControl
from server.cards.notation.values.costs_paid import (
    DISCARDED,
    EXILED,
    SHOWN,
    TAPPED,
    CastUsing,
    HeldAsCast,
    NoteAsCast,
    Paid,
    Spent,
    TimesPaid,
)
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Number, Target

# The keyword of an optional additional cost that has no name of its own.
ADDITIONAL: Final = "additional"
_NAMES: Final = {
    "sacrificed": SACRIFICED,
    "discarded": DISCARDED,
    "exiled": EXILED,
    "revealed": SHOWN,
    "tapped": TAPPED,
}


def spend(s: Scope, name: Remembered, count: Number) -> None:
    """Lets the effect ask about what a cost took. No pronoun finds it."""
    s.mention(Referent(name, None, frozenset(), "exile", count != 1, by_pronoun=False))


@rule("that", "the <:sacrificed|discarded|exiled|revealed|tapped> (<noun>|card)", weak=True)
def the_spent(s: Scope, how: str, noun: Noun | None = None) -> Referent:
    name = _NAMES[how]
    require(noun is None or not noun.plural, "numbers disagree")
    found = [each for each in s.mentions if each.known is name]
    require(len(found) <= 1 and not any(each.plural for each in found), "a cost took several")
    # A spell's additional cost is on a line of its own.
    require(found or (s.is_spell and s.zone == "stack"), "no cost took it")
    rivals = (each for each in s.mentions if each.known is not name and each is not s.itself and "card" in each.nouns)
    require(
        name is SACRIFICED or all(isinstance(each.current, Target) for each in rivals), "an effect may have done it"
    )
    return _asked_about(name, f"the {how} {'card' if noun is None else noun.word}")


def _asked_about(name: Remembered, phrase: str) -> Referent:
    return Referent(Spent(name.name, phrase), None, frozenset(), "exile")


@rule("that", "the creature you chose or the card you revealed")
def the_shown(s: Scope) -> Referent:
    require(s.is_spell, "no cost took it")
    return _asked_about(SHOWN, "the chosen creature or revealed card")


meanings("fact", {"(evidence was collected|this spell's additional cost was paid)": Paid(ADDITIONAL)})
rule("fact", "(a|an) <#subtype> was beheld")(lambda *_: Paid(ADDITIONAL))


def _note(subtype: str) -> NoteAsCast:
    return NoteAsCast(subtype, YouControl(Subtype(subtype)))


def noting_what_is_controlled(payment: Cost) -> tuple[Ability, ...]:
    """Controlling a permanent of a type can do in place of revealing a card of it."""
    revealed = (node for part in payment.parts if isinstance(part, RevealFromHand) for node in part.walk())
    return tuple(_note(node.name) for node in revealed if isinstance(node, Subtype))


@rule("fact", "you revealed (a|an) <#subtype> card or controlled (a|an) <#subtype> as you cast this spell")
def revealed_or_controlled(s: Scope, revealed: str, controlled: str) -> Condition:
    require(revealed == controlled, "nothing notes what was controlled")
    return Either(Paid(ADDITIONAL), HeldAsCast(_note(controlled)))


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


rule("fact", "the <#mana> cost was paid")(lambda _, mana: Paid(mana))
