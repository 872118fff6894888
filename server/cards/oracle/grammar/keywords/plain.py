"""702: keywords that are just a name."""

from server.cards.keywords.attack_triggers import BATTLE_CRY, DECAYED, EXALTED, MENTOR, TRAINING
from server.cards.keywords.block_triggers import FLANKING
from server.cards.keywords.cascade import CASCADE
from server.cards.keywords.changeling import CHANGELING
from server.cards.keywords.death_triggers import UNDYING
from server.cards.keywords.devoid import DEVOID
from server.cards.keywords.evasion import EVASION
from server.cards.keywords.evergreen import (
    DEATHTOUCH,
    DEFENDER,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLASH,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    PROWESS,
    REACH,
    SHROUD,
    TRAMPLE,
    VIGILANCE,
)
from server.cards.keywords.evolve import EVOLVE
from server.cards.keywords.persist import PERSIST
from server.cards.keywords.poison import INFECT, WITHER
from server.cards.keywords.rebound import REBOUND
from server.cards.oracle.parser.patterns import meanings
from server.rules.core.model.abilities import Keyword


def plain_keywords(*keywords: Keyword) -> None:
    meanings("keyword", {keyword.name: keyword for keyword in keywords})
    meanings("keyword_name", {keyword.name: keyword.name for keyword in keywords})


plain_keywords(DEATHTOUCH, DEFENDER, DOUBLE_STRIKE, FIRST_STRIKE, FLASH, FLYING, HASTE, HEXPROOF, INDESTRUCTIBLE)
plain_keywords(LIFELINK, MENACE, REACH, SHROUD, TRAMPLE, VIGILANCE, PROWESS, PERSIST, CASCADE, REBOUND)
plain_keywords(*EVASION, CHANGELING, DEVOID)

plain_keywords(BATTLE_CRY, DECAYED, EVOLVE, EXALTED, FLANKING, INFECT, MENTOR, TRAINING, UNDYING, WITHER)
