"""A player whom a sentence has named only in passing."""

from server.cards.notation.objects.filters import OPPOSING
from server.cards.notation.objects.references import OPPONENTS, ControllerOf, OwnerOf
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.objects.players import that_player
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named_player, require


@rule("other_player", "that player", "they", weak=True)
def implied_by_a_target(s: Scope) -> Referent:
    """As in "target land an opponent controls. That player ...", and after "to its owner's hand"."""
    require(len(s.targets) == 1 and not any(each.is_player for each in s.mentions), '"that player" stands for nothing')
    (target,) = s.targets
    if not isinstance(target, Targeted) or target.objects is None or target.plural or target.players:
        raise Unreadable('"that player" stands for nothing')
    controlled = OPPOSING in getattr(target.objects.filter, "filters", ())
    returned = any(each.known is target and each.zone == "hand" for each in s.mentions)
    owned = target.objects.whose is OPPONENTS or returned
    require(controlled != owned, '"that player" stands for nothing')
    return s.mention(named_player(ControllerOf(target) if controlled else OwnerOf(target)))


@rule("recipient", "them", weak=True)
def them_a_player(s: Scope) -> Referent:
    require(not any(each.plural for each in s.mentions), "a pronoun stands for nothing")
    return that_player(s)
