"""Damage that is divided, differs from player to player, or spills over."""

from msgspec.structs import astuple

from server.cards.notation.effects.damage import AnyNumberSharing, DealEvenly, DealToEachPlayer, DealWithExcess
from server.cards.notation.effects.life import DealDamage
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, YOURS, ControlledBy
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.effects.damage import deal
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.parts import Effect, Number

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
