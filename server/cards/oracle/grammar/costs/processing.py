"""118: "put a card an opponent owns from exile into that player's graveyard", as a cost."""

from typing import Final

from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.processing import ProcessCost
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import OPPONENTS
from server.cards.oracle.parser.patterns import rule, same

_THEIRS: Final = CARD & OwnedBy(OPPONENTS)
rule("processing", "put a card an opponent owns from exile into that player 's graveyard")(
    lambda _: cost(ProcessCost(_THEIRS))
)
rule("processing", "put <spelled> cards your opponents own from exile into their owners' graveyards")(
    lambda _, count: cost(ProcessCost(_THEIRS, count))
)
same("payment_part", "<processing>")
rule("option", "you may <processing>", weak=True)(lambda _, price: MayPay(price))
