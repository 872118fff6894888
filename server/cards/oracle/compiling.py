from functools import lru_cache

from events.values import OracleCard
from server.cards.notation.building import card
from server.rules.model.card import Card


class Unsupported(Exception):
    """`clauses` are the parts of the card that could not be read, with its own name written as `~`."""

    def __init__(self, *clauses: str) -> None:
        super().__init__(f'the rules cannot yet do "{clauses[0]}"')
        self.clauses = clauses


@lru_cache(maxsize=4096)
def compile_card(oracle: OracleCard) -> Card:
    face = oracle.faces[0]
    if oracle.layout != "normal":
        raise Unsupported(f"the {oracle.layout} layout")
    if face.text:
        raise Unsupported(*face.text.splitlines())
    stats = f"{face.power}/{face.toughness}" if face.power else ""
    return card(face.name, face.mana_cost, face.type_line, stats)


def compile_carried(oracle: OracleCard) -> Card:
    return compile_card(oracle)
