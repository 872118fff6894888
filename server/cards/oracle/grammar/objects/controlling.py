"""What only the players who control something do."""

from server.cards.notation.effects.sequencing import Steps
from server.cards.notation.objects.references import WhoControl
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.clauses import by_player, is_third_person, with_picks
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Effect


@rule("statement", "<players> who controls <a_group> <&action>")
def those_who_control(s: Scope, among: Referent, group: Group, action: Phrase) -> Effect:
    require(group.zone == "battlefield" and is_third_person(action), "only permanents are controlled")
    who = named_player(WhoControl(among.known, group.filter(s)), plural=True)
    effect = by_player(s, who, lambda: with_picks(s, action.read(s)))
    require(not isinstance(effect, Steps), "who they are could change between the steps")
    return effect
