"""603.2h: "do this only once each turn"."""

from msgspec.structs import replace

from events.values import HIDDEN_ZONES
from server.cards.notation.effects.optional import May, MayPay
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.once_each_turn import OnceEachTurn, TheOneTime, UnlessDone
from server.cards.oracle.grammar.triggers.triggers import wrapped
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Triggered


@rule("line", "[<ability_word>] <ability> do this only once each turn .")
def only_once_each_turn(s: Scope, _: None, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    require(not s.granted and s.zone not in HIDDEN_ZONES, "its use could not be remembered")
    return tuple(map(_limited, abilities))


def _limited(ability: Ability) -> Ability:
    offer = getattr(ability, "effect", None)
    if type(ability) is not Triggered or not isinstance(offer, May | MayPay) or offer.who is not YOU:
        raise Unreadable("it is unclear what is done only once")
    if isinstance(offer, May):
        offer = replace(offer, effect=TheOneTime(offer.effect))
    elif offer.then is not None:
        offer = replace(offer, then=TheOneTime(offer.then))
    return replace(ability, effect=OnceEachTurn(offer), trigger=wrapped(ability.trigger, UnlessDone))
