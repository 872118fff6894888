"""Prints the digest of each line of a real card, for a one-off to name: `python -m tests.line_digests NAME`."""

import typer

from server.cards.one_offs.index import line_digest
from server.cards.oracle.assembly.lines import lines_of
from tests.shared_cards import oracle_index


def line_digests(name: str):
    card = oracle_index().find(name)
    if card is None:
        raise SystemExit(f"No card is named {name}.")
    for face in card.faces:
        print(face.name, *(f"  {line_digest(line)}  {line}" for line in lines_of(face)), sep="\n")


if __name__ == "__main__":
    typer.run(line_digests)
