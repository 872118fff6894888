"""Text in columns, as plain lines that no card or player name can break or steer."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Final

_NARROWEST: Final = 30
_GAP: Final = 2


def print_rows(rows: Iterable[Sequence[str]], columns: int = 2, indent: int = 2) -> None:
    """The cells of a row from the last column on are that column's lines, which alone may wrap."""
    from rich.cells import cell_len, set_cell_size

    from replays.telling.phrases import printable

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max((cell_len(row[column]) for row in cells), default=0) + _GAP for column in range(columns - 1)]
    margin = indent + sum(widths)
    # A pipe gets whole lines, which can be searched.
    room = max(_NARROWEST, shutil.get_terminal_size().columns - margin) if sys.stdout.isatty() else sys.maxsize
    for row in cells:
        lead = " " * indent + "".join(map(set_cell_size, row, widths))
        for cell in row[columns - 1 :]:
            for line in textwrap.wrap(cell, room, break_on_hyphens=False) or [""]:
                print((lead + line).rstrip())
                lead = " " * margin


def print_line(text: str) -> None:
    print_rows([[text]], columns=1, indent=0)
