"""Damage and life."""

from server.cards.notation.life import AtOnce, DealDamage, Fight, GainsLife, LosesLife
from server.cards.notation.references import Together
from server.cards.oracle.parsing import Phrase
from server.cards.oracle.patterns import listing, rule, same
from server.cards.oracle.scope import Referent, Scope, Unreadable, require
from server.rules.model.parts import Effect, Number

same("dealer", "<self>", "<host>", "<targets>")


@rule("dealer", "<&that>")
def dealer(s: Scope, that: Phrase) -> Referent:
    """ "It deals" goes on with the source of the damage before, whatever that was dealt to."""
    if that.first_word == "it" and s.dealer is not None:
        return s.mention(s.dealer)
    thing: Referent = that.read(s)
    return thing


listing("recipient_list", "recipient", "and")
rule("recipients", "<recipient>")(lambda _, recipient: (recipient,))
rule("recipients", "<recipient_list>", weak=True)(lambda _, recipients: recipients)


def _deal(s: Scope, source: Referent, amount: Number, recipients: tuple[Referent, ...]) -> DealDamage:
    require(not source.plural, "several sources would each deal it")
    s.dealer = source
    to = tuple(each.within("battlefield", None) for each in recipients)
    return DealDamage(amount, to[0] if len(to) == 1 else Together(to), source.known)


rule("effect", "<dealer> deal(s) <figure> damage to <recipients>")(_deal)
rule("effect", "<dealer> deal(s) damage equal to <amount> to <recipients>")(_deal)


@rule("effect", "<dealer> deal(s) damage to <recipients> equal to <amount>")
def deal_equal_to(s: Scope, source: Referent, recipients: tuple[Referent, ...], amount: Number) -> Effect:
    return _deal(s, source, amount, recipients)


@rule("effect", "<dealer> deals <figure> damage to <recipients> and <figure> damage to <recipients>")
def deal_twice(
    s: Scope, source: Referent, amount: Number, to: tuple[Referent, ...], more: Number, also: tuple[Referent, ...]
) -> Effect:
    return AtOnce((_deal(s, source, amount, to), _deal(s, source, more, also)))


@rule("effect", "<dealer> deals <figure> damage")
def deal_to_the_same(s: Scope, source: Referent, amount: Number) -> Effect:
    """Only before "instead"."""
    last = s.steps[-1] if s.steps and s.replacing else None
    if not isinstance(last, DealDamage) or getattr(last.to, "dividing", None) is not None:
        raise Unreadable("the damage is dealt to nothing")
    return DealDamage(amount, last.to, source.known)


@rule("effect", "<object> fight(s) <object>")
def fight(s: Scope, first: Referent, second: Referent) -> Effect:
    require(not first.plural and not second.plural, "more than two would fight")
    return Fight(first.permanent, second.permanent)


same("life", "<figure> life", "life equal to <amount>")
rule("action", "gain(s) <life>")(lambda s, amount: GainsLife(amount, s.actor))
rule("action", "lose(s) <life>")(lambda s, amount: LosesLife(amount, s.actor))
