"""107.4, 202: mana symbols, and reading a mana cost."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

COLORS: Final = "WUBRG"
# 107.4h: no type of mana, but a symbol that any mana from a snow source pays.
SNOW: Final = "S"
_SYMBOL = re.compile(r"\{(\d+|X|[WUBRGCS]|[WUBRGC2]/[WUBRG]|(?:[WUBRG]/){1,2}P)\}")


class ManaCost(NamedTuple):
    """Each symbol is the string of the mana that can pay it. Generic mana makes it up to any `floor`."""

    generic: int = 0
    x: int = 0
    pips: tuple[str, ...] = ()
    or_two: tuple[str, ...] = ()
    or_life: tuple[str, ...] = ()
    floor: int = 0

    @property
    def value(self) -> int:
        """202.3, with X as 0."""
        return self.generic + len(self.pips) + 2 * len(self.or_two) + len(self.or_life)

    @property
    def colors(self) -> str:
        symbols = "".join(self.pips + self.or_two + self.or_life)
        return "".join(color for color in COLORS if color in symbols)


@lru_cache(maxsize=4096)
def parse_mana(text: str) -> ManaCost:
    if _SYMBOL.sub("", text):
        raise ValueError(f"{text!r} is not a mana cost")
    symbols = [symbol.replace("/", "") if "/" in symbol else symbol for symbol in _SYMBOL.findall(text)]
    colored = [symbol for symbol in symbols if not symbol.isdigit() and symbol != "X"]
    return ManaCost(
        generic=sum(int(symbol) for symbol in symbols if symbol.isdigit()),
        x=symbols.count("X"),
        pips=tuple(symbol for symbol in colored if symbol[0] != "2" and symbol[-1] != "P"),
        or_two=tuple(symbol[1:] for symbol in colored if symbol[0] == "2"),
        or_life=tuple(symbol[:-1] for symbol in colored if symbol[-1] == "P"),
    )
