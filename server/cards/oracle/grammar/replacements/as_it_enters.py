"""614.12a: what is chosen or done as a permanent enters."""

from msgspec.structs import replace

from server.cards.notation.effects.binding import Later, Naming, Picked
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.lasting import Lasting, Modify
from server.cards.notation.effects.linked_choices import Choose, ChooseAsItEnters
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF
from server.cards.notation.replacements.as_it_enters import (
    AsItEnters,
    ChooseOneAsItEnters,
    FromTheChosenPlayer,
    NotEntering,
    TheChosen,
)
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.clauses import core_of
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect

rule("static", "as it enters , choose <choice>")(lambda _, choice: (ChooseAsItEnters(choice),))
rule("static", "as <self> enters , choose <:a player|an opponent>")(
    lambda _, itself, who: (ChooseOneAsItEnters("player", EACH_PLAYER if who == "a player" else OPPONENTS),)
)


@rule("static", "as <self> enters , choose <a_group>")
def choose_a_creature(s: Scope, itself: Referent, group: Group) -> tuple[Ability, ...]:
    require(group.zone == "battlefield" and "creature" in group.nouns, "it is no creature")
    return (ChooseOneAsItEnters("creature", group.each(s)),)


@rule("other_player", "the chosen (player|opponent)", weak=True)
def the_chosen_player(s: Scope) -> Referent:
    own_choice(s)
    return s.mention(named_player(TheChosen("player")))


@rule("that", "the chosen creature", weak=True)
def the_chosen_creature(s: Scope) -> Referent:
    own_choice(s)
    return s.mention(named(TheChosen("creature"), "creature", "permanent"))


meanings("whose_step", {"the chosen player 's": TheChosen("player")})
meanings("anyone", {"the chosen player": TheChosen("player")})
meanings("from_quality", {"from the chosen player": FromTheChosenPlayer()})


def _before_entering(s: Scope, phrase: Phrase) -> Effect:
    """614.13a: it cannot take itself, and is not there to be acted on."""
    s.mentions = ()
    effect: Effect = phrase.read(s)
    nodes = list(effect.walk(stop_at=Card))
    require(s.itself not in s.mentions and SELF not in nodes, "it asks about itself too soon")
    require(
        not any(isinstance(each, Choose | Naming | Lasting | Modify | Later) for each in nodes), "it would be forgotten"
    )
    s.announces_x = "{X}" in s.traits.mana_cost
    return Rewriter(_without_itself)(effect)


def _without_itself(node: Node) -> Node:
    if isinstance(node, Picked) and node.among.zone == "graveyard":
        return replace(node, among=replace(node.among, filter=node.among.filter & NotEntering()))
    if isinstance(node, Discard):
        return replace(node, filter=(node.filter or CARD) & NotEntering())
    return node


rule("static", "as <self> enters , <&statement>", weak=True)(
    lambda s, _, does: (AsItEnters(_before_entering(s, does)),)
)


@rule(
    "static",
    "if <self> would enter , <&statement> instead . if you do , put <single> onto the battlefield ."
    " if you don't , put it into its owner's graveyard",
)
def only_at_a_price(s: Scope, itself: Referent, price: Phrase, again: Referent) -> tuple[Ability, ...]:
    effect = _before_entering(s, price)
    action = core_of(effect.effect if isinstance(effect, May) else effect)
    require(again is itself and isinstance(action, Discard | Sacrifice), "the rules cannot tell whether it was done")
    return (AsItEnters(effect, if_done=True),)


@rule("static", "as <self> enters , <&statement> . [<:if you do> ,] (it|~|this (creature|artifact)) enters <&manner>")
def then_enters(
    s: Scope, itself: Referent, statement: Phrase, if_done: str | None, manner: Phrase
) -> tuple[Ability, ...]:
    effect = _before_entering(s, statement)
    require(not if_done or type(effect) is May, "the rules cannot tell whether it was done")
    return (AsItEnters(effect, manner.read(s), bool(if_done)),)
