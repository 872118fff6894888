"""What another player may have you do."""

from server.cards.notation.effects.players.offers import MayHaveYou
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER, one
from server.cards.oracle.grammar.sentences.clauses import by_player, is_third_person
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect


@rule("option", "<other_player> may have you <&actions>")
def may_have_you(s: Scope, who: Referent, actions: Phrase) -> Effect:
    require(not is_third_person(actions), "a verb does not agree with its subject")
    return MayHaveYou(by_player(s, THE_CONTROLLER, lambda: actions.read(s)), who=one(who))
