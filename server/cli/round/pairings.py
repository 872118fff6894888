"""A round's pairings as a CSV file: a line for each table, with its players' names."""

import csv
import io
from typing import Final

from server.rules.projector.projector import SEATS

# Over twice what the largest round takes, with the longest names.
MOST_CHARACTERS: Final = 1_000_000


class BadPairings(Exception):
    pass


def read_pairings(text: str) -> list[list[str]]:
    pairings, lines = [], dict[str, int]()
    rows = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True, strict=True)
    try:
        for row in rows:
            # A spreadsheet pads short rows with empty cells.
            if names := [cell.strip() for cell in row if cell.strip()]:
                _check(names, rows.line_num, lines)
                pairings.append(names)
    except csv.Error as error:
        raise BadPairings(f"line {rows.line_num}: {error}.") from error
    if not pairings:
        raise BadPairings('it has no pairings. Write a line for each table, like "Ann, Bob".')
    return pairings


def _check(names: list[str], line: int, lines: dict[str, int]) -> None:
    if len(names) not in SEATS:
        wanted = f"{SEATS[0]} to {SEATS[-1]} names with commas between them"
        raise BadPairings(f"line {line}: a table has {wanted}, and this has {len(names)}. Leave out a bye.")
    for name in names:
        if name in lines:
            raise BadPairings(f"line {line}: {name[:80]} is already paired on line {lines[name]}.")
        lines[name] = line
