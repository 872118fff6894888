"""603.8: state triggers."""

import re
from typing import Final

from server.cards.notation.values.conditions import TurnOf
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words
from server.rules.effects.state_triggers import WhenItIsSo

_PAST: Final = re.compile(r"\b(turn|was|were|cast|attacking|blocking|blocked|tapped)\b")


@rule("trigger", "when <fact>", weak=True)
def when_it_is_so(s: Scope, state: Condition) -> Triggers:
    """A fact about this turn would be an event, and stay true."""
    told = state.describe(Words(""))
    require(not isinstance(state, TurnOf) and not _PAST.search(told), "it is an event, and no state")
    require(not s.targets and not s.granted, "two instances of it could not be told apart")
    return (WhenItIsSo(state),)
