"""A face's text as lines: without reminder text, with its own name as `~`, and with modes joined to their heading."""

import re
from typing import Final

from events.values import OracleFace

_REMINDER: Final = re.compile(r" ?\([^()]*\)")
_PLAIN: Final = str.maketrans({"−": "-", "’": "'", "“": '"', "”": '"', "\xa0": " ", "\r": ""})


def lines_of(face: OracleFace) -> list[str]:
    text = _REMINDER.sub("", face.text.translate(_PLAIN))
    for name in _names(face):
        text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", "~", text)
    lines = (line.strip() for line in text.replace("\n•", " •").split("\n"))
    return [line for line in lines if line]


def _names(face: OracleFace) -> list[str]:
    """201.5c: a legend may go by a short form of its name."""
    name = face.name.translate(_PLAIN)
    if "Legendary" not in face.type_line:
        return [name]
    return [name, re.split(r", | the | of ", name)[0]]
