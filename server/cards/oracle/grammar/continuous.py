"""`predicates`: what a continuous effect does to its objects, as a tuple of modifications."""

from msgspec.structs import replace

from server.cards.notation.amounts import X, times
from server.cards.notation.binding import DefinedX, Picked
from server.cards.notation.conditions import TurnOf
from server.cards.notation.flow import steps
from server.cards.notation.groups import Each
from server.cards.notation.lasting import Lasting, modify
from server.cards.notation.modifications import Boost, Grant, Restrict
from server.cards.notation.references import YOU, Remembered
from server.cards.oracle.grammar.numbers import stats
from server.cards.oracle.patterns import listing, meanings, rule, same
from server.cards.oracle.rewriting import swapping
from server.cards.oracle.scope import Referent, Scope, require
from server.rules.combat.attacking import CANT_ATTACK, MUST_ATTACK
from server.rules.combat.blocking import CANT_BLOCK, UNBLOCKABLE
from server.rules.lasting import Duration
from server.rules.model.abilities import Ability, Continuous
from server.rules.model.parts import Amount, Condition, Effect, Layer, Modification, Number, Target

meanings(
    "duration",
    {"until end of turn": "end_of_turn", "this turn": "end_of_turn", "until your next turn": "your_next_turn"},
)
same("predicates", "<predicate>")
listing("predicate_list", "predicate", "and")
rule("predicates", "<predicate_list>")(lambda _, groups: sum(groups, ()))


@rule("predicate", "get(s) [an additional] <#stats> [for each <countable>]")
def gets(s: Scope, text: str, each: Number | None = None) -> tuple[Modification, ...]:
    require(text[0] in "+-", "it is no change")
    power, toughness = stats(s, text)
    return (Boost(power, toughness) if each is None else Boost(times(power, each), times(toughness, each)),)


rule("predicate", "(gain(s)|has|have) <granted>")(lambda _, abilities: (Grant(abilities),))
meanings("predicate", {words: (Restrict(words),) for words in (CANT_ATTACK, CANT_BLOCK, UNBLOCKABLE)})
meanings("predicate", {"can't attack or block": (Restrict(CANT_ATTACK), Restrict(CANT_BLOCK))})
meanings("predicate", {"attack(s) each combat if able": (Restrict(MUST_ATTACK),)})


def lasting(s: Scope, thing: Referent, modifications: tuple[Modification, ...], until: Duration | None) -> Effect:
    require(until is None or s.until is None, "it has two durations")
    subject, duration = thing.permanent, until or s.until or ""
    if not any(isinstance(each, Each) for each in (subject, *getattr(subject, "selectors", ()))):
        return modify(subject, *modifications, until=duration)
    # 611.2c: what changes no characteristic also applies to objects that come later.
    rules = tuple(each for each in modifications if each.layer is Layer.RULES)
    others = tuple(each for each in modifications if each.layer is not Layer.RULES)
    effects: list[Effect] = [modify(subject, *others, until=duration)] if others else []
    if rules:
        fixed = not any(isinstance(each, Target | Remembered | Picked | Amount) for each in subject.walk())
        require(fixed and duration, "the group would have to be remembered")
        effects.append(Lasting(Continuous(subject, rules), duration))
    return steps(*effects)


rule("effect", "<objects> [each] <predicates> [<duration>]")(lasting)


@rule("effect", "<object> [each] <predicates> <duration> and <predicates> <duration>")
def two_durations(
    s: Scope,
    thing: Referent,
    first: tuple[Modification, ...],
    until: Duration,
    second: tuple[Modification, ...],
    then: Duration,
) -> Effect:
    return steps(lasting(s, thing, first, until), lasting(s, thing, second, then))


@rule("effect", "<object> [each] get(s) <#stats> <duration> for each <countable>")
def gets_for_each(s: Scope, thing: Referent, text: str, until: Duration, each: Number) -> Effect:
    return lasting(s, thing, gets(s, text, each), until)


@rule("continuous", "<object> [each] <predicates>")
def continuous(s: Scope, thing: Referent, modifications: tuple[Modification, ...]) -> Continuous:
    return Continuous(thing.permanent, modifications)


@rule("continuous", "<object> [each] <predicates> <where>")
def continuous_x(s: Scope, thing: Referent, modifications: tuple[Modification, ...], defined: DefinedX) -> Continuous:
    return swapping(X, defined)(continuous(s, thing, modifications))


rule("static", "<continuous>")(lambda _, ability: (ability,))


@rule("static", "as long as <condition> , <continuous>")
def as_long_as(s: Scope, condition: Condition, ability: Continuous) -> tuple[Ability, ...]:
    return (replace(ability, as_long_as=condition),)


rule("static", "<continuous> as long as <condition>")(lambda s, ability, condition: as_long_as(s, condition, ability))
rule("static", "during your turn , <continuous>")(lambda s, ability: as_long_as(s, TurnOf(YOU), ability))
