"""Keywords that are about paying."""

from server.cards.keywords.convoke import CONVOKE, DELVE, IMPROVISE
from server.cards.oracle.grammar.keywords.plain import plain_keywords

plain_keywords(CONVOKE, DELVE, IMPROVISE)
