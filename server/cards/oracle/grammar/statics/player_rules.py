"""613.11: who may cast what, and playing with a hand revealed."""

from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, THAT_PLAYER, YOU
from server.cards.notation.statics.player_rules import CantCast, CastAsThoughFlash, OneSpellATurn, PlaysRevealed
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Selector


def _known_beforehand(s: Scope, group: Group) -> Filter:
    """Whether a spell may be cast is settled before its targets and its X are."""
    filter = group.filter(s)
    require(group.zone == "stack" and group.plural, "it is no spell")
    require(not any(isinstance(each, Suffix) for each in filter.walk()), "it may depend on a later choice")
    return filter


@rule("static", "you may cast <group> as though they had flash")
def with_flash(s: Scope, group: Group) -> tuple[Ability, ...]:
    return (CastAsThoughFlash(_known_beforehand(s, group)),)


meanings("casters", {"players": EACH_PLAYER, "your opponents": OPPONENTS, "you": YOU})
rule("static", "<casters> can't cast <group>")(lambda s, who, group: (CantCast(who, _known_beforehand(s, group)),))
meanings("static", {"each player can't cast more than one spell each turn": (OneSpellATurn(),)})


@rule("effect", "<casters> can't cast <group> this turn")
def silenced(s: Scope, who: Selector, group: Group) -> Effect:
    return Lasting(CantCast(who, _known_beforehand(s, group)), "end_of_turn")


@rule("effect", "<other_player> can't cast <group> this turn")
def one_silenced(s: Scope, who: Referent, group: Group) -> Effect:
    return Lasting(CantCast(THAT_PLAYER, _known_beforehand(s, group)), "end_of_turn", one(who), good_for_it=False)


meanings("hands_shown", {"your opponents": OPPONENTS, "players": EACH_PLAYER})
rule("static", "<hands_shown> play with their hands revealed")(lambda _, who: (PlaysRevealed(who),))
meanings("static", {"play with your hand revealed": (PlaysRevealed(YOU),)})
