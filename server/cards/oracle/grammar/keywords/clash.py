"""701.30: clashing."""

from server.cards.keywords.clash import Clash, WonTheClash
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.sequencing import steps
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, named_player, require
from server.rules.core.model.parts import Condition, Effect


@rule("action", "clash with an opponent")
def clash(s: Scope) -> Effect:
    rival = s.new_name("that opponent")
    s.mentions = (named_player(rival), *s.mentions)
    return steps(ChooseOpponent(rival.name), Clash(rival))


rule("action", "clash with <other_player>")(lambda _, rival: Clash(one(rival)))


@rule("fact", "you win")
def won(s: Scope) -> Condition:
    require(has_done(s, Clash), "there was no clash")
    return WonTheClash()
