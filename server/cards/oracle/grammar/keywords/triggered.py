"""Keywords that are triggered abilities, or change what damage does."""

from server.cards.keywords.attacking import BATTLE_CRY, DECAYED, EXALTED, MENTOR, TRAINING, annihilator, mobilize
from server.cards.keywords.blocking import FLANKING, afflict, bushido, rampage
from server.cards.keywords.dying import UNDYING, modular, soulshift
from server.cards.keywords.evolve import EVOLVE
from server.cards.keywords.poison import INFECT, WITHER, toxic
from server.cards.keywords.renown import Renowned, renown
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.parser.patterns import meanings, rule

plain_keywords(BATTLE_CRY, DECAYED, EVOLVE, EXALTED, FLANKING, INFECT, MENTOR, TRAINING, UNDYING, WITHER)
for numbered in (afflict, annihilator, bushido, mobilize, modular, rampage, renown, soulshift, toxic):
    rule("keyword", f"{numbered.__name__} <#number>")(lambda _, number, build=numbered: build(int(number)))
meanings("quality", {"renowned": Renowned()})
