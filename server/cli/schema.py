import json

import typer


def register(app: typer.Typer) -> None:
    app.command()(schema)


def schema() -> None:
    """Print JSON Schema for the messages and events of the wire protocol."""
    from server.protocol.schema import protocol_schema

    print(json.dumps(protocol_schema(), indent=2))
