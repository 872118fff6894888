"""601.3b: flash that depends on what the spell will target."""

from server.cards.notation.costs.casting_terms import FlashAtAPrice
from server.cards.notation.costs.flash_by_target import FlashNeedsTarget
from server.cards.notation.effects.stack import AimedAt
from server.cards.oracle.parser.patterns import rule

rule("static", "you may cast this spell as though it had flash if it targets <aimed_at>")(
    lambda _, among: (FlashAtAPrice(), FlashNeedsTarget(aim=AimedAt(among)))
)
