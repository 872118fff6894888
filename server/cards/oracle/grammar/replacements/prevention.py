"""615, 614.9: preventing and redirecting damage."""

from collections.abc import Callable

from msgspec.structs import replace

from server.cards.notation.effects.damage import AnyNumberSharing
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import EACH_PLAYER, THE_AFFECTED, Players, You
from server.cards.notation.replacements.damage import (
    CantBePrevented,
    Prevent,
    PreventNext,
    RaiseShields,
    Redirect,
    Shared,
    WhichDamage,
)
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.replacements.instead import PREVENTED, Instead, Resize
from server.cards.notation.replacements.would import ITS_SOURCE
from server.cards.notation.values.amounts import THAT_MUCH, Plus, times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.effects.repeating.for_each import repeated
from server.cards.oracle.grammar.replacements.damage import Damages
from server.cards.oracle.grammar.replacements.instead import PREVENTION, Outcome, at_the_event, for_a_while, standing
from server.cards.oracle.grammar.replacements.would import Expected
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import Rewriter, swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.actions.damage import Unpreventable
from server.rules.core.model.abilities import Replacement, targets_in
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.effects.durations import Duration


@rule("timed_damage", "<some_damage> [<duration>]", weak=True)
def for_that_long(s: Scope, damages: Damages, until: Duration | None) -> tuple[Damages, Duration]:
    require((until is None) != (s.until is None), "it needs one duration")
    return damages, until or s.until or ""


rule("timed_damage", "<damage_this_turn>")(lambda _, damages: (damages, "end_of_turn"))
rule("static", "prevent all <some_damage>")(lambda _, damages: standing(tuple(map(Prevent, damages))))
rule("effect", "prevent all <timed_damage>")(
    lambda s, timed: steps(*(for_a_while(s, Prevent(each), timed[1]) for each in timed[0]))
)
rule("static", "double all <some_damage>")(
    lambda _, damages: standing(tuple(Resize(each, times(2, THAT_MUCH)) for each in damages))
)
rule("portion", "<figure> of that damage")(lambda _, most: most)
rule("portion", "all but <#number> of that damage")(lambda _, rest: Plus(THAT_MUCH, -int(rest)))
rule("portion", "half that damage , rounded <:up|down>")(lambda _, way: Half(THAT_MUCH, way == "up"))
rule("portion", "X of that damage <where>")(lambda _, defined: defined.amount)


@rule("outcome", "prevent <&portion>")
def prevent_some(_: Scope, portion: Phrase) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        require(expected.stuff == "damage" and more is None, "there is no damage to prevent")
        return Prevent(expected.event, portion.read(s))

    return outcome


@rule(
    "effect",
    "prevent the next <figure> damage that would be dealt (to <recipient> this turn|this turn to <recipient>)",
)
def prevent_next(s: Scope, amount: Number, to: Referent) -> Effect:
    return RaiseShields(to.within("battlefield", None), PreventNext(amount))


@rule("effect", "prevent the next <figure> <damage_this_turn>", weak=True)
def shield(s: Scope, amount: Number, damages: Damages, to: Referent | None = None) -> Effect:
    damage, *others = damages
    shielded = damage.to
    is_one = isinstance(shielded, Shared | You) or not (
        shielded is None or shielded.plural or isinstance(shielded, Players)
    )
    require(is_one and not others, "it is unclear whether each has a shield of its own")
    return for_a_while(s, PreventNext(amount, damage, None if to is None else _one_recipient(to)), "end_of_turn")


def _one_recipient(to: Referent) -> Selector:
    require(not to.plural, "it is dealt to several")
    return to.within("battlefield", None)


rule("effect", "the next <figure> <damage_this_turn> is dealt to <recipient> instead")(shield)
rule("static", "all <some_damage> is dealt to <recipient> instead")(
    lambda _, damages, to: standing(tuple(Redirect(each, _one_recipient(to)) for each in damages))
)
rule("effect", "all <timed_damage> is dealt to <recipient> instead")(
    lambda s, timed, to: steps(*(for_a_while(s, Redirect(each, _one_recipient(to)), timed[1]) for each in timed[0]))
)
rule("that", "that source")(lambda s: s.that("source"))


@rule("outcome", "(that damage is dealt|(it|that (source|spell|creature)) deals that damage) to <&recipient> instead")
def redirected(_: Scope, recipient: Phrase) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        require(expected.stuff == "damage" and more is None, "there is no damage to redirect")
        if recipient.first_word == "its":
            s.that("source")
        return Redirect(expected.event, _one_recipient(recipient.read(s)))

    return outcome


@rule("term", "the [amount of] damage prevented this way")
@rule("countable", "1 damage prevented this way")
def prevented(s: Scope) -> Number:
    require(PREVENTION in s.mentions, "no damage is prevented")
    return PREVENTED


def _with_rider(s: Scope, read: Callable[[Scope], Effect]) -> None:
    """615.5: it is part of the prevention effect of the sentence before."""
    last = take_back(s)
    with at_the_event(s, (named(ITS_SOURCE, "source", by_pronoun=False), PREVENTION), PREVENTED) as inner:
        rider = read(inner)
    if isinstance(last, RaiseShields):
        rider = swapping(last.to, THE_AFFECTED)(rider)
        require(not targets_in(rider) and last.shield.then is None, "a target would be forgotten")
        s.steps += (replace(last, shield=replace(last.shield, then=rider)),)
        return
    if not isinstance(last, ReplaceFor):
        raise Unreadable("no damage is prevented")
    selectors: dict[Node, Node] = {name: selector for selector, name in last.keeps}
    ability = Rewriter(lambda node: selectors.get(node, node))(last.ability)
    if isinstance(ability, PreventNext) and ability.prevents and ability.then is None:
        ability = replace(ability, then=rider)
    elif isinstance(ability, Prevent) and ability.most is None:
        ability = Instead(ability.event, rider, prevents=True)
    elif isinstance(ability, Instead) and ability.prevents and ability.effect is None:
        ability = replace(ability, effect=rider)
    else:
        raise Unreadable("no damage is prevented")
    s.steps += (for_a_while(s, ability, last.until),)


rule("sentence", "you gain life equal to the damage prevented this way")(
    lambda s: _with_rider(s, lambda _: GainsLife(PREVENTED))
)
rule("sentence", "for each 1 damage prevented this way , <&clauses>")(
    lambda s, clauses: _with_rider(s, lambda inner: repeated(inner, PREVENTED, clauses))
)
rule("sentence", "if damage is prevented this way , <&statement>")(
    lambda s, does: _with_rider(s, lambda inner: If(Compares(PREVENTED, Limit(">=", 1)), does.read(inner)))
)

meanings("static", {"damage can't be prevented": (Unpreventable(),)})
meanings("static", {"combat damage can't be prevented": (CantBePrevented(WhichDamage(True)),)})
meanings("effect", {"damage can't be prevented this turn": Lasting(Unpreventable(), "end_of_turn")})
rule("static", "<some_damage> can't be prevented")(lambda _, damages: standing(tuple(map(CantBePrevented, damages))))


@rule(
    "effect",
    "prevent the next <figure> damage that would be dealt this turn to any number of targets , divided as you choose",
)
def divided_shields(s: Scope, amount: Number) -> Effect:
    among = AnyNumberSharing(Each(CREATURE | PLANESWALKER), EACH_PLAYER, ANY_NUMBER, dividing=amount)
    return RaiseShields(s.target(among), PreventNext(amount))


rule("option", "you may <&prevention>")(lambda s, prevention: May(prevention.read(s)))
rule("prevention", "prevent the next <figure> damage that would be dealt to <recipient> this turn")(prevent_next)
