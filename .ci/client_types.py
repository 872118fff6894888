"""Prints the protocol's schema as TypeScript, so that tsc checks the client against what the server really sends."""

import json
from typing import Any

from server.protocol.schema import protocol_schema

PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def typescript(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices} | {"oneOf": choices}:
            return " | ".join(map(typescript, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(typescript, items))}]"
        case {"items": item}:
            return f"({typescript(item)})[]"
        case {"properties": fields}:
            required = schema.get("required", ())
            lines = (f"{name}{'' if name in required else '?'}: {typescript(each)};" for name, each in fields.items())
            return f"{{ {' '.join(lines)} }}"
        case {"additionalProperties": value}:
            return f"{{ [key: string]: {typescript(value)} }}"
    return PLAIN[schema["type"]]


print("declare namespace Wire {")
for name, definition in protocol_schema()["$defs"].items():
    print(f"  type {name} = {typescript(definition)};")
print("}")
