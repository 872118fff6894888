"""JSON Schema for the messages and events, made from the types that read and write them."""

from typing import Any

import msgspec

from events.batches import AnyEvent
from server.protocol.parts import Part
from server.protocol.replies import AnyReply
from server.protocol.requests.parsing import REQUESTS


def protocol_schema() -> dict[str, Any]:
    """Any message is valid against the whole. `ClientMessage`, `ServerMessage` and `Event` are in its `$defs`."""
    client = REQUESTS.json_schema()
    (server, event), definitions = msgspec.json.schema_components((AnyReply | Part, AnyEvent))
    requests = client.pop("$defs")
    assert not requests.keys() & definitions.keys()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Rebound messages and events",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, "Event": event, **requests, **definitions},
    }
