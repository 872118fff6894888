"""From a frame to a message, or to the reason that it is refused."""

import re
from contextlib import suppress
from itertools import accumulate
from typing import Annotated, Final, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError

from server.limits import Limits
from server.protocol.requests import by_hand, cards, judges, players, reviews, seats, tables, tournaments
from server.rules.projector.projector import Refused

Request: TypeAlias = (
    tables.TableRequest
    | seats.Move
    | seats.Setting
    | seats.Aside
    | by_hand.ByHand
    | judges.Entry
    | judges.Act
    | tournaments.EventRequest
    | players.PlayerRequest
    | cards.Lookup
    | reviews.Review
    | reviews.VerifyFile
)

REQUESTS: Final[TypeAdapter[Request]] = TypeAdapter(Annotated[Request, Field(discriminator="type")])

# A string need not be closed, or a frame full of quotes would be searched again from each one.
_ALL_BUT_BRACKETS: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def parse_request(frame: str | bytes, limits: Limits) -> Request:
    if isinstance(frame, bytes):
        raise Refused("bad_message", "Send JSON in text frames, not binary ones.")
    encoded = frame.encode()
    may_be_deep = frame.count("[") + frame.count("{") > limits.nesting
    if len(encoded) > limits.message_bytes:
        # An answer has an id for each pick, so on a crowded board it may need the whole frame.
        with suppress(ValidationError):
            if not may_be_deep and '"answer"' in frame:
                return seats.Answer.model_validate_json(encoded, context=limits)
        raise Refused("too_large", f"A message may have {limits.message_bytes} bytes, not {len(encoded)}.")
    if may_be_deep and _depth(frame) > limits.nesting:
        raise Refused("bad_message", f"A message may be nested {limits.nesting} deep.")
    try:
        return REQUESTS.validate_json(encoded, context=limits)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        if first["type"] == "union_tag_invalid":
            raise Refused("bad_message", "type: no message has that type.") from None
        # The place starts with the message's type. Both it and the reason may quote the client, so they are cut short.
        place = ".".join(map(str, first["loc"]))[:80] or "message"
        code = "too_large" if first["type"] in ("string_too_long", "too_long") else "bad_message"
        raise Refused(code, f"{place}: {first['msg'].removeprefix('Value error, ')[:240]}") from None


def _depth(frame: str) -> int:
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", frame)), default=0)
