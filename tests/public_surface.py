"""All that programs may rely on, one item a line. `python -m tests.public_surface` adds what is new to `public.txt`."""

import inspect
from importlib import import_module
from pathlib import Path

import typer

from server.cli import build_app
from server.client.judging import Judging
from server.client.passing import Passing
from server.client.tournaments import Events
from server.limits import Limits
from server.protocol.schema import protocol_schema

RECORD = Path(__file__).with_name("public.txt")
# `server/rules/versions.toml` has the vocabulary.
PACKAGES = ("events", "replays", "server.bots", "server.client", "server.simulation")
# The classes that programs make for themselves. They get the others from Rebound.
CONSTRUCTED = (
    "Audience",
    "Bot",
    "Clock",
    "GreedyBot",
    "HostedBot",
    "Invitation",
    "RandomBot",
    "Receipt",
    "SearchBot",
    "Simulation",
    "Stops",
)


def parameters(name, function):
    yield name
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            position = "" if each.kind is each.KEYWORD_ONLY else f"{place}: "
            yield f"{name}({position}{each.replace(annotation=each.empty)})"


def members(name, kind):
    yield name
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] in ("events", "replays", "server")]
    for member in {key for base in own for key in (*vars(base), *inspect.get_annotations(base)) if key[0] != "_"}:
        value = getattr(kind, member, None)
        yield from parameters(f"{name}.{member}", value) if inspect.isroutine(value) else [f"{name}.{member}"]


def python_names():
    for package in map(import_module, PACKAGES):
        for key in package.__all__:
            name, value = f"{package.__name__}.{key}", getattr(package, key)
            if inspect.isclass(value):
                yield from members(name, value)
            yield from parameters(name, value) if inspect.isfunction(value) or key in CONSTRUCTED else [name]
    yield from members("server.client.Client.passing", Passing)
    yield from members("server.client.Client.judging", Judging)
    yield from members("server.client.Client.events", Events)


def commands(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-")
        if parameter.envvar:
            yield f"{name} ${parameter.envvar}"
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", each)


def messages():
    definitions = protocol_schema()["$defs"]

    def fields(name, schema):
        if isinstance(schema, list):
            yield from (line for each in schema for line in fields(name, each))
        elif isinstance(schema, dict) and "$ref" in schema:
            yield from fields(name, definitions[schema["$ref"].rpartition("/")[2]])
        elif isinstance(schema, dict):
            yield from fields(name, [schema.get(key) for key in ("anyOf", "items", "prefixItems")])
            for key, inner in schema.get("properties", {}).items():
                if key != "type":
                    yield f"{name}.{key}"
                    yield from fields(f"{name}.{key}", inner) if key != "events" else ()

    for side, union in (("request", "ClientMessage"), ("reply", "ServerMessage")):
        for tag, reference in definitions[union]["discriminator"]["mapping"].items():
            yield f"{side} {tag}"
            yield from fields(f"{side} {tag}", {"$ref": reference})


def today():
    limits = (f"limit {name}" for name in Limits.model_fields)
    return {*python_names(), *commands("rebound", typer.main.get_command(build_app())), *limits, *messages()}


def promised():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(promised() | today())), encoding="utf-8")
