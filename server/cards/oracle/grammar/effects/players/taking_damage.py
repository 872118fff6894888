"""Offers that any player may take up, such as to be dealt damage, and what follows if one does or none does."""

from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, Takers, can_be_in_turn
from server.cards.notation.effects.players.taking_damage import TakeDamage
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS
from server.cards.notation.values.conditions import Compares, Untrue
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.clauses import by_player, with_picks
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Effect


@rule("damage_offer", "have <dealer> deal <#number> damage to them")
def take_damage(s: Scope, source: Referent, amount: str) -> Effect:
    return TakeDamage(int(amount), s.actor, source.known)


@rule("option", "<other_player> may <&damage_offer>")
def may_take_damage(s: Scope, who: Referent, offer: Phrase) -> Effect:
    one(who)
    return by_player(s, who, lambda: May(offer.read(s), who=s.actor))


@rule(
    "statement",
    "any <:player|opponent> may (<&damage_offer>|<&action>) . if <:a player|no one> does , <&statement>",
    weak=True,
)
def anyone_may(s: Scope, noun: str, offer: Phrase, taker: str, outcome: Phrase) -> Effect:
    """101.4: each gets the offer in turn, even after one has taken it."""
    before = s.mentions
    action = by_player(s, s.mention(named_player(ONE_OF_THEM)), lambda: with_picks(s, offer.read(s)))
    require(can_be_in_turn(action), "the players could not do it at once")
    s.mentions = before
    taken = Compares(Takers(), Limit(">=", 1))
    offers = InTurn(EACH_PLAYER if noun == "player" else OPPONENTS, May(action, who=ONE_OF_THEM))
    return steps(offers, If(taken if taker == "a player" else Untrue(taken), outcome.read(s)))
