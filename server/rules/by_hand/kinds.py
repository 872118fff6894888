"""The kinds of change, with the fields that each needs and may have, and the values that those can take."""

import re
from typing import Final, NamedTuple, NoReturn

from events.changes import Change, given_fields
from server.rules.core.context import GREATEST_NUMBER
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.refusal import Refused


class Shape(NamedTuple):
    """`zones` are where its `objects` can be. Of the fields that are joined by `|`, it needs exactly one."""

    needs: str
    takes: str = ""
    zones: str = "battlefield"


_ANYWHERE: Final = "battlefield stack graveyard exile command hand library"
# Hidden cards can also go by their place: the `amount` on top of a library, or a whole hand.
_CARDS: Final = "objects|origin"
_HIDDEN: Final = "hand library battlefield stack exile"
_OF_BOTH: Final = {
    "move": Shape(f"{_CARDS} zone", "seat amount bottom tapped controller target", _ANYWHERE),
    "tap": Shape("objects"),
    "untap": Shape("objects"),
    "attach": Shape("objects", "target"),
    "turn_over": Shape("objects", zones="battlefield exile"),
    "change_control": Shape("objects seat", "until"),
    "create_token": Shape("token", "seat amount tapped power toughness colors keywords"),
    "add_mana": Shape("mana", "seat"),
    "remove_from_combat": Shape("objects"),
    "reveal": Shape(_CARDS, "seat amount", _HIDDEN),
    "show": Shape(f"{_CARDS} target", "seat amount", _HIDDEN),
}
_HOLDERS: Final = "battlefield exile graveyard command"
CORRECTIONS: Final = {
    "set_life": Shape("seat life"),
    "set_poison": Shape("seat amount"),
    "set_counters": Shape("objects|seat counter amount", zones=_HOLDERS),
    **_OF_BOTH,
    "create_token": Shape("token seat", "amount tapped power toughness colors keywords"),
    "add_mana": Shape("mana seat"),
    "remove_token": Shape("objects"),
    "remove_from_stack": Shape("objects", zones="stack"),
    "shuffle": Shape("seat", "keep_top keep_bottom"),
}
_OF_A_PLAYER: Final = Shape("amount", "seat")
ACTIONS: Final = {
    **dict.fromkeys(("draw", "mill", "scry", "gain_life", "lose_life"), _OF_A_PLAYER),
    "surveil": Shape("amount"),
    "discard": Shape("objects|amount", "seat", "hand"),
    "sacrifice": Shape("objects|amount", "seat"),
    "search": Shape("zone", "seat origin amount depth reveal tapped bottom"),
    "shuffle": Shape("", "seat"),
    "damage": Shape("objects|seat amount", "source"),
    "destroy": Shape("objects"),
    "exile": Shape(_CARDS, "seat amount", _ANYWHERE),
    "counter": Shape("objects", zones="stack"),
    "add_counters": Shape("objects|seat counter amount", zones=_HOLDERS),
    "remove_counters": Shape("objects|seat counter amount", zones=_HOLDERS),
    "copy": Shape("objects", "amount", "battlefield stack graveyard exile"),
    "cast": Shape("objects", zones="hand graveyard exile command"),
    "modify": Shape("objects", "power toughness base keywords loses until"),
    **_OF_BOTH,
}
ENTER: Final = {"enter": Shape("", "tapped counter amount target power toughness")}
ANNOUNCE: Final = {"announce": Shape("line", "cost tapped life loyalty sacrifice triggered mana")}

MOST_OBJECTS: Final = 500
_MOST_AT_ONCE: Final = 1000
_DURATIONS: Final = ("", "end_of_turn", "end_of_combat", "your_next_turn", "source_leaves")
_TEXTS: Final = {
    "counter": (r"[+-]\d/[+-]\d|[a-z]+(?:[ '-][a-z]+){0,2}", "a counter's name, such as +1/+1 or charge"),
    "mana": (r"[WUBRGC]{1,100}", "a letter of WUBRGC for each mana"),
    "colors": (r"W?U?B?R?G?", "letters of WUBRG, in that order"),
    "token": (r"[A-Za-z' —-]{1,80}", "a type line, or a name such as Treasure"),
    "cost": (r"(?:\{[0-9A-Z/]{1,5}\}){1,20}", "mana symbols, such as {2}{R}"),
}
_LONGEST_COUNTER: Final = 30


def refuse(message: str) -> NoReturn:
    raise Refused("bad_change", message)


def check_shape(change: Change, shapes: dict[str, Shape]) -> Shape:
    """All that can be told without a game."""
    if (shape := shapes.get(change.kind)) is None:
        refuse(f"The kinds of change that can be made here are {', '.join(shapes)}.")
    given = given_fields(change)
    for names in (each.split("|") for each in shape.needs.split()):
        if sum(name in given for name in names) != 1:
            refuse(f"{change.kind} needs {'either ' * (len(names) > 1)}{' or '.join(names)}.")
    if extra := given.keys() - {*re.split("[ |]", shape.needs), *shape.takes.split()}:
        refuse(f"{change.kind} takes no {min(extra)}.")
    _check_numbers(change, given)
    for name, (pattern, wanted) in _TEXTS.items():
        if name in given and not re.fullmatch(pattern, str(given[name]), re.ASCII):
            refuse(f"{name} must be {wanted}.")
    if len(change.counter) > _LONGEST_COUNTER:
        refuse(f"A counter's name has up to {_LONGEST_COUNTER} letters.")
    if change.until not in _DURATIONS:
        refuse(f"until is one of {', '.join(_DURATIONS[1:])}, or left out.")
    if len(set(change.objects)) < len(change.objects) or len(change.objects) > MOST_OBJECTS:
        refuse(f"Name up to {MOST_OBJECTS} objects, each once.")
    try:
        parse_mana(change.cost)
    except ValueError:
        refuse(f"cost must be {_TEXTS['cost'][1]}.")
    return shape


def _check_numbers(change: Change, given: dict[str, object]) -> None:
    signed = {"power", "toughness", "loyalty"} | ({"life"} if change.kind == "set_life" else set())
    makes_objects = change.kind in ("create_token", "copy")
    for name in sorted(given.keys() & {"amount", "life", "depth", "keep_top", "keep_bottom", *signed}):
        most = _MOST_AT_ONCE if makes_objects and name == "amount" else GREATEST_NUMBER
        least = -most if name in signed else 0 if change.kind.startswith(("set_", "shuffle")) else 1
        if not least <= getattr(change, name) <= most:
            refuse(f"{name} must be from {least:,} to {most:,}.")
