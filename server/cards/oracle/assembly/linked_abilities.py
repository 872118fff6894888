"""607: the lines of a face that depend on one another: on what one exiled, or on the cost of a keyword."""

from collections.abc import Iterable

from msgspec.structs import replace

from server.cards.keywords.alternative_costs import CLEAVE
from server.cards.keywords.escalate import Escalates
from server.cards.keywords.gift import Gives
from server.cards.keywords.overload import OVERLOAD
from server.cards.notation.costs.casting_terms import AlsoDoes, PayInstead
from server.cards.notation.costs.costs import XIs
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.exile import ExiledWithThis, ExileWhileHere
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.as_it_enters import (
    AsItEnters,
    ChooseOneAsItEnters,
    FromTheChosenPlayer,
    TheChosen,
)
from server.cards.notation.replacements.instead import Instead, Reroute
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.statics.stats import DefineOneStat, DefineStats
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.values.conditions import Either, Untrue
from server.cards.notation.values.costs_paid import HeldAsCast, Paid, TimesPaid
from server.cards.oracle.parser.rewriting import Rewriter, swapping
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.abilities import Ability, Activated, Keyword, Replacement, Spell, targets_in
from server.rules.core.model.card import Card, Face
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost
from server.rules.core.model.costs import CostPart
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect, Modal
from server.rules.core.model.words import Words


def link_exiles(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    nodes = {node for ability in abilities for node in ability.walk()}
    if not any(isinstance(node, ExiledWithThis) for node in nodes):
        return abilities
    if not any(map(_exiles, nodes)) or any(map(_exiles_unmarked, nodes)):
        raise Unsupported("exiled cards that cannot be traced to the ability that exiled them")
    return Rewriter(lambda node: replace(node, linked=True) if _exiles(node) else node)(abilities)


def _exiles(node: Node) -> bool:
    if isinstance(node, Reroute):
        return node.zone == "exile"
    return isinstance(node, Put) and node.zone == "exile" and node.subject is not SELF


def _exiles_unmarked(node: Node) -> bool:
    if isinstance(node, Instead | AsItEnters | XIs) or (isinstance(node, CostPart) and node.spends_source):
        return False
    suspect = isinstance(node, CostPart | Replacement | DigUntil | ExileWhileHere)
    return suspect and "exile" in node.describe(Words("")).lower()


def has_keyword(abilities: Iterable[Ability], name: str) -> bool:
    return any(isinstance(each, Keyword) and each.name == name for each in abilities)


def overloaded(spell: Spell, changed: Spell) -> Spell:
    """702.96: `changed` is the text with "each" for "target"."""
    if changed.targets(()) or isinstance(spell.effect, Modal):
        raise Unsupported("overload on this text")
    unpaid = Untrue(Paid(OVERLOAD))
    plain = Rewriter(lambda node: replace(node, only_if=unpaid) if isinstance(node, Targeted) else node)(spell.effect)
    return Spell(If(unpaid, plain, changed.effect))


def cleaved(spell: Spell, changed: Spell) -> Spell:
    """702.148: `changed` is the text without the words in brackets."""

    def only_if(paid: Condition, effect: Effect) -> Effect:
        if any(isinstance(each, Modal) or (isinstance(each, Targeted) and each.only_if) for each in effect.walk()):
            raise Unsupported("cleave on this text")
        own = targets_in(effect)
        return Rewriter(lambda n: replace(n, only_if=paid) if isinstance(n, Targeted) and n in own else n)(effect)

    paid = Paid(CLEAVE)
    return Spell(If(paid, only_if(paid, changed.effect), only_if(Untrue(paid), spell.effect)))


def _with_term(face: Face, term: AlsoDoes | Escalates) -> Face:
    spell = face.spell
    if isinstance(term, Escalates) and spell is not None and type(modal := spell.effect) is Modal:
        return swapping(modal, Modes(modal.modes, modal.least, modal.most, escalate=term.cost))(face)
    if not isinstance(term, AlsoDoes) or not isinstance(spell, Spell) or isinstance(spell.effect, Modal):
        raise Unsupported("a keyword that does not fit what the spell does")
    return swapping(spell, Spell(steps(spell.effect, term.effect)))(face)


def _with_two_kickers(face: Face) -> Face:
    """702.33d."""
    names = (term.keyword or "" for term in face.own_terms if isinstance(term, AdditionalCost))
    if len(kickers := [Paid(name) for name in names if name.startswith("kicker ")]) != 2:
        return face
    return Rewriter(lambda n: Either(*kickers) if isinstance(n, Paid) and n.keyword == "kicker" else n)(face)


def _with_named_cost(face: Face) -> Face:
    """607.1: an alternative cost that the text asks about goes by its mana, so that no other passes for it."""
    asked = {node.keyword for node in face.walk() if isinstance(node, Paid)}
    for term in face.own_terms:
        if type(term) is PayInstead and term.cost.mana in asked:
            return swapping(term, replace(term, keyword=term.cost.mana))(face)
    return face


def linked(face: Face) -> Face:
    face = _with_named_cost(_with_two_kickers(face))
    if has_keyword(face.abilities, "multikicker"):
        # 702.33d
        face = Rewriter(lambda n: Paid("multikicker") if isinstance(n, Paid) and n.keyword == "kicker" else n)(face)
    for term in face.own_terms:
        if isinstance(term, Gives):
            face = _giving_first(face, term)
        elif isinstance(term, AlsoDoes | Escalates):
            face = _with_term(face, term)
    _check_costs(face)
    _check_references(face)
    _check_choices(face)
    return face


def _giving_first(face: Face, gift: Gives) -> Face:
    if face.spell is None or isinstance(face.spell.effect, Modal):
        raise Unsupported("a gift beside modes")
    return swapping(face.spell, Spell(steps(gift.effect, face.spell.effect)))(face)


def _check_costs(face: Face) -> None:
    terms, effect = face.own_terms, face.spell and face.spell.effect
    names = [term.keyword for term in terms if isinstance(term, AdditionalCost | AlternativeCost) and term.keyword]
    if len(set(names)) < len(names):
        raise Unsupported("two costs that go by one name")
    if has_keyword(face.abilities, "eternalize") and any(isinstance(node, DefineStats) for node in face.walk()):
        raise Unsupported("eternalize on a card whose text defines its size")  # 707.9d
    if "offspring" in names and any(isinstance(node, DefineStats | DefineOneStat) for node in face.walk()):
        raise Unsupported("offspring on a card whose text defines its size")
    if "entwine" in names and not isinstance(effect, Modal):
        raise Unsupported("entwine without modes")
    if has_keyword(face.abilities, "splice"):
        nodes = () if effect is None else tuple(effect.walk())
        divides = any(isinstance(node, Targeted) and node.dividing is not None for node in nodes)
        if not nodes or divides or any(isinstance(node, Modal | AnnouncedX | Paid) for node in nodes):
            raise Unsupported("splicing text that takes choices")


def _check_references(face: Face) -> None:
    """A spell and its permanent remember what was paid. Tokens, other objects and activated abilities do not."""
    names = {each.name for each in face.abilities if isinstance(each, Keyword)}
    names |= {term.keyword for term in face.own_terms if isinstance(term, AdditionalCost) and term.keyword}
    names |= {term.keyword for term in face.own_terms if isinstance(term, PayInstead)}
    for node in face.walk():
        if isinstance(node, Paid | TimesPaid) and node.keyword not in names:
            raise Unsupported(f"a reference to a {node.keyword} cost that the card lacks")
        if isinstance(node, Activated | ManaAbility | Card | Grant) and any(
            isinstance(each, Paid | TimesPaid | HeldAsCast) for each in node.walk()
        ):
            raise Unsupported("a reference to a cost from an ability that would not know of it")


def _check_choices(face: Face) -> None:
    nodes = list(face.walk())
    asked = {each.noun for each in nodes if isinstance(each, TheChosen)}
    asked |= {"player" for each in nodes if isinstance(each, FromTheChosenPlayer)}
    if missing := asked - {each.noun for each in nodes if isinstance(each, ChooseOneAsItEnters)}:
        raise Unsupported(f"a chosen {min(missing)} that the card does not choose as it enters")
