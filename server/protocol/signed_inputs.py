"""The words that a player signs for a message. They are those of the events that it becomes."""

from collections.abc import Mapping
from typing import Any, Final

import msgspec

from events import statements
from events.changes import Change, as_pick
from events.statements import Words
from server.rules.turn.priority import PASS
from server.rules.turn.shortcuts import ACCEPT

_SETTINGS: Final = frozenset(
    "set_stops set_auto_pass set_full_control hold_priority set_yield clear_yields stop_skipping".split()
)


def change_from(fields: Any) -> Change:
    """From a message's `change`, as a model, a mapping or already a `Change`."""
    return fields if isinstance(fields, Change) else msgspec.convert(dict(fields), Change)


def words_for(type: str, fields: Mapping[str, Any]) -> Words | None:
    """None for a message that is not signed."""
    match type:
        case "answer":
            return statements.answering(fields["decision"], fields["choice"], fields.get("review", False))
        case "cancel":
            return statements.cancelling(fields["decision"])
        case "pass_turn":
            return statements.PASSING + statements.answering(fields["decision"], [PASS.id])
        case "repeat":
            return statements.repeating(fields["times"], fields["since"])
        case "shorten":
            return statements.shortening(fields["after"]) + statements.answering(fields["decision"], [ACCEPT.id])
        case "act":
            return statements.answering(fields["decision"], [as_pick(change_from(fields["change"]))])
        case "propose":
            return statements.proposing(change_from(fields["change"]), None, fields.get("text", ""))
        case "take_back":
            return statements.proposing(None, fields["seq"], fields.get("text", ""))
        case "answer_proposal":
            return statements.answering_proposal(fields["proposal"], fields["agrees"])
        case "object":
            return statements.OBJECTING
        case "concede":
            return statements.CONCEDING
        case "offer_draw":
            return statements.OFFERING_A_DRAW
    return statements.PASSING if type in _SETTINGS else None
