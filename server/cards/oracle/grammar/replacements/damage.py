"""615: prevention, and static abilities that change how much damage is dealt (614.1a)."""

from typing import Final

from msgspec.structs import replace

from server.cards.notation.effects.binding import Picked
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.damage_sources import (
    ANY_SOURCE,
    ChosenSource,
    OfAChosenColor,
    SourceIn,
    TheSource,
    ToBeChosen,
)
from server.cards.notation.objects.filters import ARTIFACT, LAND, OPPOSING, PERMANENT, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    ControllerOf,
    Host,
    OwnerOf,
    Remembered,
    Together,
)
from server.cards.notation.replacements.damage import (
    Amplify,
    Prevent,
    PreventAndMore,
    PreventNext,
    PreventThisTurn,
    RaiseShields,
    WhichDamage,
)
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.grammar.triggers.triggers import remembers
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.actions.damage import Unpreventable
from server.rules.core.model.abilities import Ability
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount, Effect, Number, Selector, Target

Damages = tuple[WhichDamage, ...]


@rule("shielded", "<recipients>")
def shielded(s: Scope, recipients: tuple[Referent, ...]) -> Selector:
    to = tuple(each.within("battlefield", None) for each in recipients)
    return to[0] if len(to) == 1 else Together(to)


meanings("shielded", {"(players|a player)": EACH_PLAYER, "an opponent": OPPONENTS})
meanings("shielded", {"a permanent or player": Together((Each(PERMANENT), EACH_PLAYER))})
meanings("shielded", {"an opponent or a permanent an opponent controls": Together((OPPONENTS, Each(OPPOSING)))})


@rule("shielded", "<a_group>")
def any_that_fits(s: Scope, group: Group) -> Selector:
    return shielded(s, (group.referent(group.each(s), plural=True),))


rule("shielded", "you or <a_group>")(lambda s, group: Together((YOU, any_that_fits(s, group))))

rule("source_quality", "<adjective>")(lambda _, adjective: adjective)
meanings("source_quality", {"artifact": ARTIFACT, "land": LAND})
meanings("source_holder", {"you control": YOURS, "you don't control": ~YOURS})
meanings("source_holder", {"(an opponent controls|your opponents control)": OPPOSING})


@rule("damager", "[(a|an)] [<source_quality>] source(s) [<source_holder>]")
def any_source(s: Scope, quality: Filter | None, holder: Filter | None) -> Filter:
    return all_of(*(each for each in (quality, ANY_SOURCE, holder) if each is not None))


rule("damager", "(a|an) [<source_quality>] source of your choice")(
    lambda s, what: ChosenSource(any_source(s, what, None))
)
meanings("damager", {"sources of the color of your choice": OfAChosenColor()})
rule("damager", "<single>", "<targets>", "<those>")(lambda _, thing: TheSource(thing.known))


@rule("damager", "<a_group>")
def any_of_them(s: Scope, group: Group) -> Filter:
    if group.zone not in ("battlefield", "stack"):
        raise Unreadable("it is neither a permanent nor a spell")
    return SourceIn(group.filter(s), group.zone)


@rule("damager", "<group>")
def all_of_them(s: Scope, group: Group) -> Filter:
    require(group.plural, "numbers disagree")
    return any_of_them(s, group)


def _damage(s: Scope, combat: bool | None, to: Selector | None = None, by: Filter | None = None) -> Damages:
    require(combat or by is None or remembers(by), "the source may have left")
    return (WhichDamage(combat, to, by),)


def _by_first(s: Scope, combat: bool | None, by: Filter, to: Selector | None = None) -> Damages:
    return _damage(s, combat, to, by)


def _both_ways(s: Scope, combat: bool | None, thing: Referent) -> Damages:
    require(not isinstance(thing.known, Each), "numbers disagree")
    return WhichDamage(combat, thing.permanent), WhichDamage(combat, None, TheSource(thing.known))


rule("some_damage", "<damage_kind> that would be dealt [to <shielded>] [by <damager>]")(_damage)
rule("some_damage", "<damage_kind> [that] <damager> would deal [to <shielded>]")(_by_first)
rule("some_damage", "<damage_kind> that would be dealt to and dealt by <object>")(_both_ways)
same("damage_this_turn", "<some_damage> this turn")
rule("damage_this_turn", "<damage_kind> that would be dealt this turn to <shielded> [by <damager>]")(_damage)
rule("damage_this_turn", "<damage_kind> that would be dealt [to <shielded>] this turn by <damager>")(_damage)


def _this_turn(s: Scope, ability: Prevent | PreventAndMore) -> Effect:
    """Particular objects are fixed as it begins. A description covers whatever fits it later (611.2c)."""
    nodes = list(ability.walk(stop_at=Target))
    require(not any(isinstance(each, ControllerOf | OwnerOf | Amount) for each in nodes), "it may change meanwhile")
    fixed = dict.fromkeys(each for each in ability.walk() if isinstance(each, Target | Host | Picked | Remembered))
    require(len(fixed) <= 2, "too much would have to be remembered")
    keeps = tuple(zip(fixed, map(s.new_name, ("the one chosen", "the other one")), strict=False))
    names: dict[Node, Node] = dict(keeps)
    return PreventThisTurn(keeps, Rewriter(lambda node: names.get(node, node))(ability))


@rule("effect", "prevent all <damage_this_turn>")
def prevent_this_turn(s: Scope, damages: Damages) -> Effect:
    return steps(*(_this_turn(s, Prevent(each)) for each in damages))


@rule("effect", "the next time <damager> would deal <damage_kind> [to <shielded>] this turn , prevent that damage")
def prevent_next_time(s: Scope, by: Filter, combat: bool | None, to: Selector | None) -> Effect:
    require(isinstance(by, ChosenSource | TheSource), "several sources may deal damage at once")
    return _this_turn(s, PreventAndMore(_damage(s, combat, to, by)[0], once=True))


@rule("sentence", "you gain life equal to the damage prevented this way")
def gain_what_is_prevented(s: Scope) -> None:
    last = take_back(s)
    if not isinstance(last, PreventThisTurn):
        raise Unreadable("no damage is prevented")
    once = isinstance(last.ability, PreventAndMore) and last.ability.once
    s.steps += (replace(last, ability=PreventAndMore(last.ability.damage, once, gains_life=True)),)


@rule(
    "effect",
    "prevent the next <figure> damage that would be dealt (to <recipient> this turn|this turn to <recipient>)",
)
def prevent_next(s: Scope, amount: Number, to: Referent) -> Effect:
    return RaiseShields(to.within("battlefield", None), PreventNext(amount))


def _standing(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    unchosen = any(isinstance(node, ToBeChosen) for each in abilities for node in each.walk())
    require(not unchosen, "a choice is never made")
    return abilities


rule("static", "prevent all <some_damage>")(lambda _, damages: _standing(tuple(map(Prevent, damages))))
rule("if_damage", "if <damager> would deal <damage_kind> [to <shielded>] ,")(
    lambda s, by, combat, to: _damage(s, combat, to, by)[0]
)
rule("static", "<if_damage> prevent <#number> of that damage")(
    lambda _, damage, most: _standing((Prevent(damage, int(most)),))
)
_TO_THE_SAME: Final = "[to that (permanent or player|player or permanent|player|creature|permanent)]"
rule("static", f"<if_damage> it deals <:double|triple> that damage {_TO_THE_SAME} instead")(
    lambda _, damage, word: _standing((Amplify(damage, 2 if word == "double" else 3),))
)
rule("static", f"<if_damage> it deals that much damage plus <#number> {_TO_THE_SAME} instead")(
    lambda _, damage, more: _standing((Amplify(damage, more=int(more)),))
)
meanings("static", {"damage can't be prevented": (Unpreventable(),)})
meanings("effect", {"damage can't be prevented this turn": Lasting(Unpreventable(), "end_of_turn")})
