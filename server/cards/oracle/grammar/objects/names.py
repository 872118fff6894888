"""201.2, 201.4: choosing a card name, and objects that have that name, or the name of another."""

from server.cards.notation.costs.ability_costs import ActivatedAs, OfSources
from server.cards.notation.costs.card_costs import ExileFromGraveyard, ExileSelf
from server.cards.notation.effects.linked_choices import (
    CARD_TYPES,
    Choose,
    ChooseAsItEnters,
    ChooseName,
    WithChosenName,
)
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import CARD, OPPOSING, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Named, NamedLike
from server.cards.notation.objects.references import ControllerOf, Together
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.names import ShareAName
from server.cards.oracle.grammar.costs.ability_costs import Abilities
from server.cards.oracle.grammar.costs.costs import use_up
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.objects.objects import itself_in
from server.cards.oracle.grammar.objects.suffixes import named_like_this
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Number

rule("name_types", "<card_type> [or <card_type>]")(lambda _, *words: tuple(each.title() for each in words if each))
meanings("barred_type", {f"non{word}": word.title() for word in CARD_TYPES})
rule("barred_types", "<barred_type> [, <barred_types>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("choice", "(a|an|any) [<barred_types>] [<name_types>] card name [<:other than a basic land card name>]")
def card_name(s: Scope, barred: tuple[str, ...] | None, among: tuple[str, ...] | None, no_basic: str | None) -> Choose:
    choice = ChooseName(among=among or (), barred=(*(barred or ()), *["Basic Land"] * bool(no_basic)))
    require(choice.stand_in, "no name would be the default")
    return choice


rule("static", "as <self> enters , look at an opponent's hand , then choose <choice>")(
    lambda _, itself, choice: (ChooseAsItEnters(choice, peeks=True),)
)
same("suffix", "with <the_name>")
rule("suffix", "that (has|have) <the_name>")(lambda _, named: named)
rule("suffix", "that (doesn't|don't) have <the_name>")(lambda _, named: ~named)
rule("fact", "<single> has <the_name>")(lambda _, thing, named: Matches(thing.known, named))
rule("suffix", "not named ~")(lambda s: ~named_like_this(s))


@rule("the_name", "<:the chosen|that> name")
def the_chosen_name(s: Scope, which: str) -> Filter:
    if not any("name" in each.nouns for each in s.mentions):
        require(which != "that", '"that name" stands for nothing')
        own_choice(s)
    return WithChosenName()


@rule("the_name", "the same name as (<&single>|<&targets>)")
def same_name(s: Scope, phrase: Phrase) -> Filter:
    """What it is compared with is not what a later "it" is about."""
    before, model = s.mentions, phrase.read(s)
    s.mentions = (*(each for each in s.mentions if each not in before), *before)
    require(not model.plural, "several objects have no one name")
    return NamedLike(model.known)


@rule("the_name", "the same name as <a_group>")
def same_name_as_some(s: Scope, group: Group) -> Filter:
    require(group.zone in ("battlefield", "graveyard") and not group.other, "it is unclear which are compared")
    return NamedLike(group.each(s))


@rule("object", "(<targets>|<self>|<that>) and (all|each) [other] <&group>")
def with_namesakes(s: Scope, thing: Referent, others: Phrase) -> Referent:
    if OPPOSING in thing.known.walk():
        s.mention(named_player(ControllerOf(thing.known)))
    group: Group = others.read(s)
    models = [each.model for each in group.plain.walk() if isinstance(each, NamedLike)]
    require(models == [thing.known] and not group.other, "they are not its namesakes")
    require(group.zone == "battlefield", "they are no permanents")
    both = Together((thing.permanent, Each(group.plain)))
    return s.mention(named(both, *group.nouns, plural=True))


@rule("fact", "you control <spelled> or more <group> with the same name [as one another]")
def controls_namesakes(s: Scope, least: int, group: Group) -> Condition:
    require(group.zone == "battlefield" and group.plural, "only permanents are controlled")
    return ShareAName(Each(group.filter(s) & YOURS), least)


@rule("countable", "of <those>", weak=True)
def each_of_those(s: Scope, cards: Referent) -> Number:
    return Count(Within(CARD, "exile", these=cards.within("exile")))


rule("abilities", "activated abilities of sources <suffixes>")(
    lambda s, suffixes: Abilities(ActivatedAs() & OfSources(all_of(ANY_SOURCE, *suffixes)), may_make_mana=True)
)


same("card_name", "<token_name>")
rule("card_name", "<token_name> , [<:the>] <token_name>")(
    lambda _, first, the, rest: " ".join(filter(None, (f"{first},", the, rest)))
)
rule("suffix", "named <card_name>", weak=True)(lambda _, name: Named(name))
rule("suffix", "named <card_name> or <card_name>", weak=True)(lambda _, first, second: Named(first) | Named(second))


@rule("cost", "exile this card and <spelled> other cards named ~ from your graveyard")
def exile_with_namesakes(s: Scope, count: int) -> Cost:
    use_up(s, itself_in(s, "graveyard"), "graveyard")
    return Cost(parts=(ExileSelf("graveyard"), ExileFromGraveyard(CARD & named_like_this(s), count)))
