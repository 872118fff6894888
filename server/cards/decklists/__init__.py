"""Decklists as people have them, read and checked against a format."""

from server.cards.decklists.allow_and_ban_lists import BadRules, deck_rules
from server.cards.decklists.deck_check import check_deck
from server.cards.decklists.formats import FORMATS, DeckRules
from server.cards.decklists.report import DeckReport, Remark

__all__ = ["FORMATS", "BadRules", "DeckReport", "DeckRules", "Remark", "check_deck", "deck_rules"]
