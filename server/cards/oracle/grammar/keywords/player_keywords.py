"""A player's hexproof, shroud and protection, alone or shared with permanents."""

from typing import Final

from server.cards.keywords.player_keywords import YouHaveHexproof, YouHaveProtection, YouHaveShroud
from server.cards.keywords.protection import ProtectionFromTheChosenColor, ProtectionFromTheChosenType, qualities_of
from server.cards.notation.effects.linked_choices import OfChosenColor, OfChosenType, WithChosenName
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.statics.modifications import Grant
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.grammar.statics.prohibitions import for_a_while
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration

_FROM_A_CHOICE: Final = {"color": OfChosenColor(), "card type": OfChosenType()}


def _for_a_player(keyword: Ability) -> tuple[Ability, ...]:
    if isinstance(keyword, Keyword):
        match keyword.name:
            case "hexproof":
                return (YouHaveHexproof(),)
            case "shroud":
                return (YouHaveShroud(),)
            case "hexproof from":
                return tuple(map(YouHaveHexproof, qualities_of(keyword)))
            case "protection":
                return tuple(map(YouHaveProtection, qualities_of(keyword)))
    raise Unreadable("a player cannot have that")


def _shared(s: Scope, modifications: Modifications) -> tuple[Ability, ...]:
    """What the player has, where their permanents get these."""
    abilities: tuple[Ability, ...] = ()
    for each in modifications:
        if isinstance(each, Grant):
            abilities += tuple(ability for keyword in each.abilities for ability in _for_a_player(keyword))
        else:
            require(isinstance(each, ProtectionFromTheChosenColor | ProtectionFromTheChosenType), "no player has that")
            kind = "card type" if isinstance(each, ProtectionFromTheChosenType) else "color"
            abilities += (YouHaveProtection(_FROM_A_CHOICE[kind]),)
    return abilities


rule("player_has", "<predicate>")(_shared)
meanings("player_has", {"(gain|have) protection from each of your opponents": (YouHaveProtection(),)})
meanings("player_has", {"have protection from the chosen card name": (YouHaveProtection(WithChosenName()),)})
same("static", "you <player_has>")
rule("effect", "you <player_has> [<duration>]")(for_a_while)


@rule("static", "you and <object> <predicate>")
def you_and_yours(s: Scope, things: Referent, modifications: Modifications) -> tuple[Ability, ...]:
    return *_shared(s, modifications), continuous(s, things, modifications)


@rule("effect", "you and <object> [each] <predicate> [<duration>]")
def you_and_yours_gain(s: Scope, things: Referent, modifications: Modifications, until: Duration | None) -> Effect:
    return steps(for_a_while(s, _shared(s, modifications), until), lasting(s, things, modifications, until))
