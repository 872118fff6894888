"""702.124, 903.3a: the abilities that say which cards can lead a deck, and commander ninjutsu (702.49d)."""

from server.cards.keywords.ninjutsu import commander_ninjutsu
from server.cards.keywords.partner import (
    CAN_LEAD,
    CHOOSE_A_BACKGROUND,
    DOCTORS_COMPANION,
    PARTNER,
    partner_among,
    partner_with,
)
from server.cards.oracle.parser.patterns import meanings, rule

meanings("keyword", {each.name: each for each in (PARTNER, CHOOSE_A_BACKGROUND, DOCTORS_COMPANION)})
meanings("keyword", {"friends forever": partner_among("Friends forever")})
rule("keyword", "partner — <:Character select|Father & son|Friends forever|Survivors>")(
    lambda _, group: partner_among(group)
)
rule("keyword", "partner with <card_name>")(lambda _, name: partner_with(name))
meanings("line", {"~ can be your commander .": (CAN_LEAD,)})
rule("keyword", "commander ninjutsu <keyword_cost>")(lambda _, price: commander_ninjutsu(price))
