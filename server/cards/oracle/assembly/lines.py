"""A face's text as lines: no reminder text or flavor words, its own name as `~`, and modes joined to their heading."""

import re
from functools import partial
from typing import Final

from events.values import OracleFace
from server.rules.core.subtypes import SUBTYPES

_REMINDER: Final = re.compile(r" ?\([^()]*\)")
# 207.2d: capitalized words before a dash, at the start of a line, a mode or a chapter.
_FLAVOR: Final = re.compile(
    r"^((?:• |[IV, ]+ — )?)((?:[A-Z][\w'!?,.-]*)(?: (?:[a-z]{1,4} ){0,2}[A-Z][\w'!?,.-]*){0,5}) — (?=[A-Z{+-])",
    re.MULTILINE,
)
# The same shape, but the rules or another line give them a meaning.
_MEANINGFUL: Final = re.compile(
    r"[IV, ]+|Boast|Companion|Exhaust|Forecast|Power-up|Prize|Solved|Visit|Max Speed|To Solve|Choose.*"
)
_MODE: Final = re.compile(r"\n(?=•|\+ \{|(?:\{P\})+ —)")
# 706.3b: a row of a results table is part of the ability above it. Its flavor word goes.
_RESULT_ROW: Final = re.compile(r"\n(\d+(?:[—-]\d+|\+)?) \| (?:[A-Z][\w' ]*[!?]? — )?(.+)")
# What shows that the first word of a legend's name stands for all of it.
_SAID_OF_IT: Final = r" (?:enters|attacks|blocks|deals|dies|gets|gains|has|can't|becomes|leaves)\b|'s power| is in the"
_NAMED_TOKEN: Final = re.compile(r"[Cc]reates? ([A-Z][\w' ]*), a legendary ")
_QUOTED: Final = re.compile(r'"[^"]*"')
_PLAIN: Final = str.maketrans({"−": "-", "’": "'", "“": '"', "”": '"', "\xa0": " ", "\r": ""})


def lines_of(face: OracleFace) -> list[str]:
    text = _REMINDER.sub("", face.text.translate(_PLAIN))
    text = _FLAVOR.sub(lambda found: found[0] if _MEANINGFUL.fullmatch(found[2]) else found[1], text)
    for name in _names(face):
        # Before "target", a name that is also a verb is that verb.
        text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-]| target )", "~", text)
    if "Legendary" in face.type_line and (first := face.name.partition(" ")[0]) not in SUBTYPES:
        text = re.sub(rf"(?<![\w-])(?<!named ){re.escape(first)}(?={_SAID_OF_IT})", "~", text)
        text = re.sub(
            rf"(?:(?<=counter on )|(?<=counters on )|(?<=counter is put on )){re.escape(first)}(?=[.,])", "~", text
        )
    for name in _NAMED_TOKEN.findall(text):
        text = _QUOTED.sub(partial(_as_this_token, name), text)
    if "roll " in text.lower():
        text = _RESULT_ROW.sub(r" « \1 : \2 »", text)
    lines = (line.strip() for line in _MODE.sub(" ", text).split("\n"))
    return [line for line in lines if line]


def _as_this_token(name: str, quoted: re.Match[str]) -> str:
    """201.5: in a legendary token's own text, its name stands for itself."""
    return re.sub(rf"(?<![\w-])(?<!named ){re.escape(name)}(?![\w-])", "this token", quoted[0])


def _names(face: OracleFace) -> list[str]:
    """201.5c: a legend may go by a short form of its name."""
    name = face.name.translate(_PLAIN)
    if "Legendary" not in face.type_line:
        return [name]
    short = re.split(r", | the | of ", name)[0]
    # Some card data has a quotation mark for the ampersand in a name.
    return [name, name.replace("&", '"'), short, short.replace("&", '"')]
