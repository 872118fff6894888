"""Which lines of which card each one-off stands for.

Lines are known by their digests, so a card whose Oracle text has changed is refused, and not played as it once read.
"""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2s
from importlib import import_module
from pkgutil import walk_packages
from typing import Final, NamedTuple

from server.cards import one_offs
from server.rules.core.model.abilities import Ability


class OneOff(NamedTuple):
    digests: tuple[str, ...]
    abilities: tuple[Ability, ...]


_BY_FACE: Final[dict[str, list[OneOff]]] = {}


def one_off(face: str, digests: str, *abilities: Ability) -> None:
    """`digests` are those of one line, or of several in a row, as `python -m tests.line_digests NAME` prints them."""
    _BY_FACE.setdefault(face, []).append(OneOff(tuple(digests.split()), abilities))


def line_digest(line: str) -> str:
    return blake2s(line.encode(errors="replace"), digest_size=6).hexdigest()


@cache
def all_one_offs() -> dict[str, list[OneOff]]:
    """By the name of the face."""
    for module in walk_packages(one_offs.__path__, f"{one_offs.__name__}."):
        import_module(module.name)
    return _BY_FACE


def with_one_offs(face: str, lines: Sequence[str]) -> list[str | OneOff]:
    """The lines, with each one-off in place of those that it stands for."""
    parts: list[str | OneOff] = list(lines)
    for each in all_one_offs().get(face, ()):
        digests = tuple(line_digest(part) if isinstance(part, str) else None for part in parts)
        size = len(each.digests)
        start = next((at for at in range(len(parts)) if digests[at : at + size] == each.digests), None)
        if start is not None:
            parts[start : start + size] = [each]
    return parts
