"""118.12: `option` is what a player may do or pay for. "Unless" is here too."""

from msgspec.structs import replace

from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.optional import May, MayHave, MayPay, Unless
from server.cards.notation.effects.sequencing import ForEachPlayer
from server.cards.notation.objects.references import ANY_PLAYER, Players
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.clauses import (
    by_player,
    core_of,
    is_third_person,
    orders_in_a_row,
    with_picks,
)
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Number, Selector


@rule("option", "<player> may <&actions>")
def may(s: Scope, who: Referent, actions: Phrase) -> Effect:
    """The word covers the rest of the sentence."""
    require(not is_third_person(actions), "a verb does not agree with its subject")
    return by_player(s, who, lambda: May(actions.read(s), who=s.actor))


@rule("option", "<player> may <&mana_payment>")
def may_pay(s: Scope, who: Referent, payment: Phrase) -> Effect:
    with s.paying():
        return MayPay(payment.read(s), who=one(who))


@rule("option", "you may have <effect>")
def may_have(s: Scope, effect: Effect) -> Effect:
    return MayHave(with_picks(s, effect))


@rule("option", "you may have <other_player> <&actions>")
def may_have_player(s: Scope, who: Referent, actions: Phrase) -> Effect:
    return MayHave(by_player(s, who, lambda: actions.read(s)))


@rule("clause", "<&plain_clause> unless <&player> <&payment>")
def unless_paid(s: Scope, clause: Phrase, payer: Phrase, payment: Phrase) -> Effect:
    require(not orders_in_a_row(clause), 'it covers only what follows "then"')
    effect = clause.read(s)
    with s.before_moves(len(s.steps)):
        who = one(payer.read(s))
        with s.paying():
            cost = payment.read(s)
    require(
        not isinstance(effect, ForEachPlayer) and not isinstance(getattr(effect, "who", None), Players),
        "each would pay",
    )
    return _discard_either(effect, who, cost) or Unless(effect, who, cost)


rule("clauses", "<&option> unless <&player> <&payment>")(unless_paid)


@rule("clause", "<&plain_clause> unless <&player> <&scaled_payment>")
def unless_paid_for_each(s: Scope, clause: Phrase, payer: Phrase, payment: Phrase) -> Effect:
    """The amount is fixed first, since "you" is the payer while a cost is paid."""
    effect = unless_paid(s, clause, payer, payment)
    defined, s.x = s.x, None
    assert isinstance(defined, DefinedX)
    return Defining(effect, defined)


def _discard_either(effect: Effect, who: Selector, cost: Cost) -> Effect | None:
    """ "Discard two cards unless you discard a land card" is one pick from the hand."""
    discard, (part, *others) = core_of(effect), cost.parts or (None,)
    if type(discard) is not Discard or type(part) is not DiscardCost or others or cost.mana or part.count != 1:
        return None
    plain = discard.who is who and discard.count == 2 and not (discard.filter or discard.up_to or discard.at_random)
    return swapping(discard, replace(discard, or_one=part.filter))(effect) if plain else None


@rule("option", "you may draw <cards> unless <other_player> <&payment>")
def draw_unless_paid(s: Scope, count: Number, payer: Referent, payment: Phrase) -> Effect:
    with s.paying():
        return Unless(May(DrawCards(count)), one(payer), payment.read(s))


@rule("statement", "any player may <mana_payment> . if no one does , <statement>")
def unless_anyone_pays(s: Scope, cost: Cost, effect: Effect) -> Effect:
    return Unless(effect, ANY_PLAYER, cost)


@rule("option", "you may <&mana_payment> and <&payment_part>", weak=True)
def may_pay_both(s: Scope, first: Phrase, second: Phrase) -> Effect:
    require(second.first_word in ("sacrifice", "discard"), "it may be an instruction")
    with s.paying():
        price = first.read(s) + second.read(s)
    require(not price.has_x, "the cost is not fixed")
    return MayPay(price)
