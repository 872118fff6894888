"""723: controlling a player."""

from typing import Literal

from server.cards.notation.effects.players.controlling import ControlPlayer, ControlsNext
from server.cards.notation.effects.turns import TakeExtraTurn
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable
from server.rules.core.model.parts import Effect


@rule("effect", "you (control|gain control of) <other_player> during (that player's|their) next <:turn|combat phase>")
def control_player(s: Scope, who: Referent, part: Literal["turn", "combat phase"]) -> Effect:
    return ControlPlayer(one(who), ControlsNext(part))


@rule("sentence", "after that turn , that player takes an extra turn")
def then_an_extra_turn(s: Scope) -> None:
    last = take_back(s)
    if not isinstance(last, ControlPlayer) or last.control.part != "turn":
        raise Unreadable('"that turn" stands for nothing')
    s.steps += (ControlPlayer(last.who, ControlsNext("turn", TakeExtraTurn())),)
