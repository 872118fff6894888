"""401.4, 401.7: places in a library, as a `destination`."""

from server.cards.notation.effects.library_position import BOTTOM, PutBeneath, PutInLibrary
from server.cards.notation.words.english import ORDINALS
from server.cards.oracle.grammar.effects.moves import Destination, choosing, moved
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number

meanings("depth", {"on top": 0, "on the bottom": BOTTOM})
meanings("depth", {f"{ordinal} from the top": depth for depth, ordinal in enumerate(ORDINALS[1:], 1)})
same("card_order", "<:in any order|in a random order>")
same("of_library", "of <owner's> (library|libraries)", "of <:that> library")


def at_depth(depths: tuple[int, ...], order: str | None = None) -> Destination:
    def send(s: Scope, cards: Referent) -> Effect:
        require(not cards.plural or depths in ((0,), (BOTTOM,)), "each card would need a place of its own")
        effect = PutInLibrary(cards.now, depths, s.actor, order or "")
        return choosing(s, moved(s, cards, effect, "library"), "bottom" if depths == (BOTTOM,) else "top")

    return send


rule("destination", "[back] <depth> [<of_library>] [<card_order>]")(
    lambda _, depth, __, order: at_depth((depth,), order)
)
rule("destination", "back <card_order>")(lambda _, order: at_depth((0,), order))
rule("destination", "into <owner's> library <depth>")(lambda _, __, depth: at_depth((depth,)))
rule("destination", "into <owner's> library <depth> or <depth>")(lambda _, __, *depths: at_depth(depths))
rule("destination", "on [(your|their) choice of] the top or bottom <of_library>")(lambda *_: at_depth((0, BOTTOM)))


@rule("destination", "into <owner's> library just beneath the top <count> cards of that library")
def beneath(_: Scope, __: str, count: Number) -> Destination:
    def send(s: Scope, card: Referent) -> Effect:
        require(not card.plural, "each card would need a place of its own")
        return moved(s, card, PutBeneath(card.permanent, count), "library")

    return send
