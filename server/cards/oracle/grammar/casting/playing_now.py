"""608.2g: "you may play the exiled card", with no duration, and "you may look at and play" with one."""

from server.cards.notation.casting.playing_now import MayPlayNow
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.faces.turning import LookAtFaces
from server.cards.notation.effects.sequencing import If, steps
from server.cards.oracle.grammar.casting.permissions import may_play_from
from server.cards.oracle.grammar.casting.playable import these_cards
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Effect
from server.rules.effects.durations import Duration


@rule("play_now", "you may play <that> <terms>")
def play_now(s: Scope, card: Referent, terms: CastTerms) -> Effect:
    require(s.until is None and terms.cost is not None, "it is no play during the resolution")
    effect = MayPlayNow(card.within("exile"), terms)
    # It may be gone, and nothing tells whether it is.
    s.forget(card)
    return effect


same("option", "<play_now>")


@rule("statement", "<play_now> if <condition>")
def play_now_if(s: Scope, effect: Effect, condition: Condition) -> Effect:
    return If(condition, effect, trailing=True)


@rule("clause", "you may look at and play <object> <play_time> [<terms>]")
def look_and_play(s: Scope, cards: Referent, until: Duration, terms: CastTerms | None) -> Effect:
    permission = may_play_from(s, THE_CONTROLLER, these_cards(s, "play", None, cards), until, terms)
    return steps(LookAtFaces(cards.within("exile")), permission)


rule(
    "clause",
    "for as long as (it remains|they remain|that card remains|those cards remain) exiled ,"
    " you may look at and play <object> [<terms>]",
)(lambda s, cards, terms: look_and_play(s, cards, "", terms))
