"""608.2g: "you may cast", with no duration, in an effect."""

from __future__ import annotations

from events.values import HIDDEN_ZONES
from server.cards.notation.casting.casting_now import CastsNow, MayCast
from server.cards.notation.casting.terms import AS_USUAL, CastTerms
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.piles import Remaining
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.references import YOU
from server.cards.oracle.grammar.casting.playable import Playable, note_cast
from server.cards.oracle.grammar.effects.piles import left_over
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Effect


@rule(
    "movable",
    "(the|all) (exiled cards|cards exiled this way) (that weren't cast|not cast) [this way]",
    "all revealed cards not cast this way",
)
def not_cast(s: Scope) -> Referent:
    rest, zone, _ = left_over(s)
    while isinstance(rest, Remaining):
        rest = rest.pile
    require(not has_done(s, PutInLibrary), "some were put back")
    return named(Remaining(rest), "card", zone=zone, plural=True)


@rule("option", "<player> may <playable> [<terms>] [if it 's <a_group>]")
def may_cast(s: Scope, who: Referent, playable: Playable, terms: CastTerms | None, sort: Group | None) -> Effect:
    require(s.until is None and playable.lands is None and playable.face is None, "it is no cast during the resolution")
    require(sort is None or (sort.zone == "stack" and playable.thing is not None), "it is no spell")
    origin, player = playable.origin, one(who)
    hidden = origin.zone in HIDDEN_ZONES
    require(player is YOU or not hidden, "the player may not see the cards")
    spells = sort.filter(s) if sort else None if playable.spells is SPELL else playable.spells
    times = 1 if playable.thing is not None and not playable.thing.plural else playable.times
    note_cast(s, playable)
    return MayCast(CastsNow(origin.cards, spells, terms or AS_USUAL, times, player, hidden), who=player)
