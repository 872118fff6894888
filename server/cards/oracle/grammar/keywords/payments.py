"""702: keywords that are about paying, such as convoke, crew, echo and a ward that costs more than mana."""

from msgspec.structs import replace

from server.cards.keywords.attachments import equip
from server.cards.keywords.convoke import CONVOKE, DELVE, IMPROVISE
from server.cards.keywords.crew import crew
from server.cards.keywords.exploit import EXPLOIT, EXPLOITED, Exploits
from server.cards.keywords.extort import EXTORT
from server.cards.keywords.outlast import outlast
from server.cards.keywords.upkeep_costs import cumulative_upkeep, echo
from server.cards.keywords.ward import ward
from server.cards.notation.building import activated
from server.cards.notation.costs.costs import PayLife, cost_label
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, YOURS
from server.cards.notation.objects.targets import target
from server.cards.oracle.grammar.costs.mana_costs import pay_mana
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Kind, alternatives
from server.cards.oracle.grammar.triggers.triggers import Subject
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words

plain_keywords(CONVOKE, DELVE, IMPROVISE, EXPLOIT, EXTORT)
rule("keyword", "crew <#number>")(lambda _, power: crew(int(power)))
rule("keyword", "outlast <#mana>")(lambda _, mana: outlast(mana))


@rule("dashed_cost", "— <&cost>")
def dashed_cost(s: Scope, phrase: Phrase) -> Cost:
    """It is read apart, so that the line goes on as if nothing had been paid."""
    apart = Scope.of(s.traits, granted=s.granted)
    price: Cost = phrase.read(apart)
    own = price.tap or any(part.spends_source for part in price.parts)
    require(not (own or price.has_x or apart.targets) and price.loyalty is None, "a keyword cannot cost that")
    return price


rule("upkeep_cost", "<#mana>")(pay_mana)
same("upkeep_cost", "<dashed_cost>")
rule("keyword", "ward <dashed_cost>")(lambda _, price: ward(price))
rule("keyword", "echo <upkeep_cost>")(lambda _, price: echo(price))


@rule("keyword", "equip <dashed_cost>")
def equip_for(s: Scope, price: Cost) -> Keyword:
    keyword = equip("")
    return Keyword(keyword.name, tuple(replace(part, cost=price) for part in keyword.parts), cost_label(price))


@rule("keyword", "equip (<kind>|<kinds_or>) <#mana>")
def equip_some(s: Scope, kinds: Kind | tuple[Kind, ...], mana: str) -> Keyword:
    """702.6c."""
    quality = kinds.filter if isinstance(kinds, Kind) else alternatives(kinds)
    require(PLANESWALKER not in quality.walk(), "it equips no creature")
    wearer = (quality if CREATURE in quality.walk() else quality & CREATURE) & YOURS
    ability = activated(mana, AttachTo(target(wearer)), as_sorcery=True)
    return Keyword("equip", (ability,), f"{quality.phrase(Words(''))} {mana}")


@rule("keyword", "cumulative upkeep <upkeep_cost>")
def cumulative(s: Scope, price: Cost) -> Keyword:
    require(all(isinstance(part, PayLife) for part in price.parts), "each age counter would take a choice")
    return cumulative_upkeep(price)


@rule("event", "<subject> exploits <a_group>")
def exploits(s: Scope, subject: Subject, group: Group) -> tuple[Trigger, ...]:
    s.mention(Referent(EXPLOITED, None, frozenset({"exploited"}), "graveyard", by_pronoun=False))
    return (Exploits(subject.filter, group.filter(s)),)


rule("that", "the exploited creature")(lambda s: s.that("exploited"))
