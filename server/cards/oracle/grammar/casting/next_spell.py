"""611.2f: "the next spell you cast this turn"."""

from server.cards.notation.casting.next_spell import NextSpellHasFlash
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.spells.targets import NextTime
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import THAT_SPELL, Remembered
from server.cards.notation.triggers.players import Casts
from server.cards.oracle.grammar.costs.cost_changes import cast_spells
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Amount, Effect, Target


@rule("next_spell", "the next <group> you cast this turn")
def next_spell(s: Scope, group: Group) -> Filter:
    spells = cast_spells(s, group, YOURS, None)
    require(not any(isinstance(each, Target | Remembered | Amount) for each in spells.walk()), "it would be forgotten")
    return spells


rule("effect", "<next_spell> can be cast as though it had flash")(
    lambda _, spells: Lasting(NextSpellHasFlash(spells), "end_of_turn")
)


@rule("action", "copy the next <group> you cast this turn when you cast it")
def copy_the_next(s: Scope, group: Group) -> Effect:
    copying = Triggered(CopySpell(THAT_SPELL, retarget=False), Casts(next_spell(s, group)))
    return NextTime((), copying, "end_of_turn")
