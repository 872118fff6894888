"""Decklists as people have them, read and checked against a format."""

from server.cards.decklists.checking import check_deck
from server.cards.decklists.formats import FORMATS, DeckRules
from server.cards.decklists.lists import BadRules, deck_rules
from server.cards.decklists.report import DeckReport, Remark

__all__ = ["FORMATS", "BadRules", "DeckReport", "DeckRules", "Remark", "check_deck", "deck_rules"]
