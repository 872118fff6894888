"""What creatures that were named before go on to do in combat, and how damage is dealt."""

from server.cards.notation.effects.lasting import EachTime, Modify, modify
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.qualities import Among
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.lines.trigger_lines import watch
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.actions.damage import AllDamageWithers
from server.rules.combat.blocking import UNBLOCKABLE
from server.rules.core.model.parts import Effect, Target
from server.rules.effects.durations import Duration

meanings("static", {"all damage is dealt as though its source had wither": (AllDamageWithers(),)})


def _whenever_they(s: Scope, things: Referent, happening: Happening, statement: Phrase, until: Duration) -> Effect:
    name = s.new_name("one of them" if things.plural else "it")
    s.forget(things)
    watched = watch(s, lambda inner: happening(inner, Subject(Among(name), things.nouns)), statement)
    require(len(watched) == 1, "it would trigger twice")
    keeps, ability = watched[0]
    return EachTime(((things.permanent, name), *keeps), ability, until)


@rule("statement", "<duration> , whenever (any|either) of <those> <happening> , <&statement>")
def whenever_any_of(s: Scope, until: Duration, things: Referent, happening: Happening, statement: Phrase) -> Effect:
    require(until in ("end_of_turn", "your_next_turn"), "a trigger cannot last so long")
    return _whenever_they(s, things, happening, statement, until)


@rule("statement", "whenever <that> <happening> this combat , <&statement>")
def whenever_this_combat(s: Scope, thing: Referent, happening: Happening, statement: Phrase) -> Effect:
    return _whenever_they(s, thing, happening, statement, "end_of_combat")


@rule("plain_clause", "<effect> and can't be blocked <duration>", weak=True)
def and_unblockable(s: Scope, effect: Effect, until: Duration) -> Effect:
    if not isinstance(effect, Modify) or not isinstance(effect.subject, Target) or not effect.until:
        raise Unreadable("it is unclear what can't be blocked")
    return steps(effect, modify(effect.subject, Restrict(UNBLOCKABLE), until=until))
