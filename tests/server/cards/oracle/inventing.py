"""Invented cards, for tests of the grammar."""

from events.values import OracleCard, OracleFace
from server.cards.oracle import compile_card


def invented(text, type_line="Sorcery", mana_cost="{1}{R}"):
    size = "2" if "Creature" in type_line else None
    face = OracleFace("Tin Omen", type_line, mana_cost, text.replace("~", "Tin Omen"), "", size, size)
    return OracleCard("Tin Omen", (face,))


def compiled(text, type_line="Sorcery", mana_cost="{1}{R}"):
    return compile_card(invented(text, type_line, mana_cost))


def told(text, type_line="Sorcery", mana_cost="{1}{R}"):
    """What the card says that it will do."""
    return compiled(text, type_line, mana_cost).faces[0].text.replace("Tin Omen", "~")
