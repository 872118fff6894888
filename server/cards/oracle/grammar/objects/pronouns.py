"""For words that leave two objects equally likely to be "it"."""

from dataclasses import replace

from server.cards.oracle.parser.scope import Scope


def blur(s: Scope) -> None:
    """Until something is named again, "it" stands for nothing. "That creature" still does."""
    others = (each for each in s.mentions if each is not s.itself)
    s.mentions = tuple(each if each.is_player else replace(each, by_pronoun=False) for each in others)
