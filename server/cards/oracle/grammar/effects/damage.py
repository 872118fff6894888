"""120: damage, also divided or spilling over, and fighting (701.14)."""

from collections.abc import Callable

from msgspec.structs import astuple

from server.cards.notation.effects.damage import (
    DAMAGE_DEALT,
    AnyNumberSharing,
    AtOnce,
    DealDamage,
    DealEvenly,
    DealToEachPlayer,
    DealWithExcess,
    Fight,
)
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, YOURS, ControlledBy
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import blur
from server.cards.oracle.grammar.sentences.sentences import has_done, take_back
from server.cards.oracle.grammar.values.amounts import measure_of
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.parts import Effect, Number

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


def deal(s: Scope, source: Referent, amount: Number, recipients: tuple[Referent, ...]) -> DealDamage:
    require(not source.plural, "several sources would each deal it")
    require(not any(each.known is source.known for each in recipients), "a word stands for the wrong object")
    s.dealer = source
    if source is not s.itself and any(not each.is_player and not each.plural for each in recipients):
        blur(s)
    to = tuple(each.within("battlefield", None) for each in recipients)
    return DealDamage(amount, to[0] if len(to) == 1 else Together(to), source.known)


def _recipients(s: Scope, source: Referent, phrase: Phrase) -> tuple[Referent, ...]:
    """In "this creature deals 1 damage to it", "it" is something from before, if there is anything."""
    earlier = any(each is not source and each.by_pronoun and not each.is_player for each in s.mentions)
    if phrase.first_word in ("it", "its") and source is s.itself and earlier:
        s.forget(source)
    recipients: tuple[Referent, ...] = phrase.read(s)
    return recipients


@rule(
    "effect",
    "<dealer> [also] deal(s) <figure> damage to <&recipients>",
    "<dealer> deal(s) damage equal to <amount> to <&recipients>",
)
def deal_to(s: Scope, source: Referent, amount: Number, to: Phrase) -> Effect:
    return deal(s, source, amount, _recipients(s, source, to))


@rule("effect", "<dealer> deal(s) damage to <&recipients> equal to <&amount>")
def deal_equal_to(s: Scope, source: Referent, to: Phrase, amount: Phrase) -> Effect:
    recipients = _recipients(s, source, to)
    return deal(s, source, amount.read(s), recipients)


@rule("effect", "<dealer> deals <figure> damage to <recipients> and <figure> damage to <recipients>")
def deal_twice(
    s: Scope, source: Referent, amount: Number, to: tuple[Referent, ...], more: Number, also: tuple[Referent, ...]
) -> Effect:
    return AtOnce((deal(s, source, amount, to), deal(s, source, more, also)))


@rule("effect", "<dealer> deals <figure> damage")
def deal_to_the_same(s: Scope, source: Referent, amount: Number) -> Effect:
    """Only before "instead"."""
    last = s.steps[-1] if s.steps and s.replacing else None
    if not isinstance(last, DealDamage) or getattr(last.to, "dividing", None) is not None:
        raise Unreadable("the damage is dealt to nothing")
    return DealDamage(amount, last.to, source.known)


@rule("effect", "<dealer> deals damage to itself equal to <amount>")
def deal_to_itself(s: Scope, source: Referent, amount: Number) -> Effect:
    require(not source.plural, "several sources would each deal it")
    return DealDamage(amount, source.permanent, source.known)


@rule("term", "the damage dealt this way")
def damage_dealt(s: Scope) -> Number:
    require(has_done(s, DealDamage), "no damage was dealt")
    return DAMAGE_DEALT


meanings("shares", {"one or two": (2, False), "one , two , or three": (3, False), "any number of": (ANY_NUMBER, True)})
rule("shares", "up to <spelled>")(lambda _, most: (most, True))
meanings("sharers", {"targets": Targeted(Each(CREATURE | PLANESWALKER), EACH_PLAYER)})


@rule("sharers", "target <group>")
def sharers(s: Scope, group: Group) -> Targeted:
    require(group.plural and group.zone == "battlefield", "they are no permanents")
    return Targeted(group.each(s))


def _targets(s: Scope, target: Targeted) -> tuple[Referent]:
    return (s.mention(named(s.target(target), "permanent", "creature", plural=True)),)


@rule("effect", "<dealer> deal(s) <figure> damage divided as you choose among <shares> <sharers>")
def divided(s: Scope, source: Referent, amount: Number, shares: tuple[int, bool], among: Targeted) -> Effect:
    most, or_none = shares
    target = (AnyNumberSharing if or_none else Targeted)(among.objects, among.players, most, dividing=amount)
    return deal(s, source, amount, _targets(s, target))


@rule("effect", "<dealer> deal(s) <figure> damage divided evenly , rounded down , among any number of <sharers>")
def divided_evenly(s: Scope, source: Referent, amount: Number, among: Targeted) -> Effect:
    target = Targeted(among.objects, among.players, ANY_NUMBER, up_to=True)
    return DealEvenly(*astuple(deal(s, source, amount, _targets(s, target))))


@rule("recipients", "<players> and each <group> they control")
def players_and_theirs(s: Scope, who: Referent, group: Group) -> tuple[Referent, ...]:
    require(group.zone == "battlefield" and not group.plural, "they are no permanents")
    return who, group.referent(Each(group.filter(s) & ControlledBy(who.known)), plural=True)


@rule("effect", "<dealer> deals damage to <players> equal to <&amount>")
def to_each_player(s: Scope, source: Referent, who: Referent, phrase: Phrase) -> Effect:
    each = s.mention(named_player(EACH_ONE))
    amount = phrase.read(s)
    s.forget(each)
    require(not isinstance(amount, int) and EACH_ONE in amount.walk(), "the amount is the same for all")
    return DealToEachPlayer(*astuple(deal(s, source, amount, (who,))))


@rule(
    "sentence",
    "[if the creature you control has <keyword_name> ,] excess damage is dealt to that creature 's controller instead",
)
def excess(s: Scope, keyword: str | None) -> None:
    last = take_back(s)
    if type(last) is not DealDamage or not isinstance(last.to, Targeted) or last.to.players or last.to.plural:
        raise Unreadable("no damage is dealt to one creature")
    require(last.to.objects and PLANESWALKER not in last.to.walk(), "it may be no creature")
    require(keyword is None or (isinstance(last.by, Targeted) and YOURS in last.by.walk()), "you may not control it")
    only_if = None if keyword is None else Matches(last.by, WithKeyword(keyword))
    s.steps += (DealWithExcess(last.amount, last.to, last.by, only_if),)


@rule("effect", "<object> fight(s) <&object>")
def fight(s: Scope, first: Referent, phrase: Phrase) -> Effect:
    if phrase.first_word in ("that", "the", "it"):
        # It stands for something from before the first fighter was named.
        s.forget(first)
    second: Referent = phrase.read(s)
    require(not first.plural and not second.plural, "more than two would fight")
    require(first.known is not second.known, "it would fight itself")
    return Fight(first.permanent, second.permanent)


@rule("effect", "<objects> fight each other")
def fight_each_other(s: Scope, both: Referent) -> Effect:
    fighters = both.permanent.selectors if isinstance(both.permanent, Together) else ()
    require(len(fighters) == 2 and not any(each.plural for each in fighters), "it is not two that would fight")
    return Fight(*fighters)


def _each_deals(s: Scope, sources: Referent, build: Callable[[Referent], Effect]) -> Effect:
    require(sources.plural and sources.zone == "battlefield", "they are not several permanents")
    before, name = s.mentions, s.new_name("it")
    effect = build(s.mention(named(name, *sources.nouns)))
    s.mentions, s.dealer = before, None
    blur(s)
    return ForEach(sources.now, name, effect)


@rule("effect", "(<everything>|<those>|<targets>) [each] deal(s) <figure> damage to <&recipients>", weak=True)
def each_deals(s: Scope, sources: Referent, amount: Number, to: Phrase) -> Effect:
    return _each_deals(s, sources, lambda one: deal(s, one, amount, to.read(s)))


@rule(
    "effect",
    "(<everything>|<those>|<targets>) [each] deal(s) damage equal to (its|their) <:power|toughness> to <&recipients>",
    "(<everything>|<those>|<targets>) [each] deal(s) damage to itself equal to its <:power|toughness>",
    weak=True,
)
def each_deals_its_size(s: Scope, sources: Referent, measure: str, to: Phrase | None = None) -> Effect:
    def build(one: Referent) -> Effect:
        amount = measure_of(s, one, measure)
        return deal_to_itself(s, one, amount) if to is None else deal(s, one, amount, to.read(s))

    return _each_deals(s, sources, build)


rule("effect", "<dealer> deals damage equal to <amount> to itself", "<dealer> deal(s) <figure> damage to itself")(
    deal_to_itself
)
