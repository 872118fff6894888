"""Many decks in one file: JSON Lines, each with a `mainboard` and a `sideboard` of counts and names."""

from collections.abc import Iterable, Iterator
from itertools import chain

import msgspec

from server.cards.decklists.report import Remark, Unreadable


class _Entry(msgspec.Struct):
    count: int
    name: str


class _Deck(msgspec.Struct):
    mainboard: list[_Entry]
    sideboard: list[_Entry] = []


def decklists(lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            deck = msgspec.json.decode(line, type=_Deck)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Unreadable(Remark(number, f"this is not a deck ({error}).")) from None
        main, sideboard = ((f"{each.count} {each.name}" for each in part) for part in (deck.mainboard, deck.sideboard))
        yield "\n".join(chain(main, ["Sideboard"], sideboard))
