"""614.1a: exile in place of a graveyard."""

from events.values import Zone
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import TOKEN, Among
from server.cards.notation.objects.references import SELF, THE_AFFECTED
from server.cards.notation.replacements.exile_instead import ExileInstead, ExileThisInstead, HurtByThis
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.sentences import instruct
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Selector


@rule("doomed", "<a_group>")
def any_permanent(s: Scope, group: Group) -> Filter:
    require(group.zone == "battlefield", "only a permanent dies")
    return group.filter(s)


@rule("doomed", "<a_group> dealt damage by <self> [<:this turn>]", weak=True)
def hurt_by_this(s: Scope, group: Group, itself: Referent, this_turn: str | None) -> Filter:
    require(this_turn or s.is_spell, "it may have been damaged in another turn")
    return any_permanent(s, group) & HurtByThis()


@rule("doomed", "<a_group> dealt damage this way")
def hurt_this_way(s: Scope, group: Group) -> Filter:
    require(
        s.is_spell and s.dealer is not None and s.dealer.known is SELF, "the damage cannot be told from other damage"
    )
    return any_permanent(s, group) & HurtByThis()


@rule("sentence", "if <doomed> would die this turn , exile it instead")
def any_this_turn(s: Scope, filter: Filter) -> None:
    instruct(s, Lasting(ExileInstead(filter, dying=True), "end_of_turn"))


@rule("sentence", "if <single> would die this turn , exile it instead")
def that_this_turn(s: Scope, thing: Referent) -> None:
    instruct(s, Lasting(ExileInstead(Among(THE_AFFECTED), dying=True), "end_of_turn", thing.permanent, False))


rule("static", "if <doomed> would die , exile (it|that creature|that card) instead")(
    lambda _, filter: (ExileInstead(filter, dying=True),)
)
rule("static", "if (<self>|<host>) would die , exile it instead")(
    lambda _, thing: (ExileInstead(Among(thing.permanent), dying=True),)
)
rule("static", "if <self> would be put into a graveyard from anywhere , exile it instead")(
    lambda *_: (ExileThisInstead(),)
)
meanings("buried", {"a card": CARD, "a card or token": CARD | TOKEN})


@rule("static", "if <buried> would be put into <zone> from anywhere , exile (it|that card) instead")
def from_anywhere(s: Scope, filter: Filter, place: tuple[Zone, Selector]) -> tuple[Ability, ...]:
    require(place[0] == "graveyard", "it is no graveyard")
    return (ExileInstead(filter, False, place[1]),)
