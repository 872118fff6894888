"""The cards that hold what is made by hand: a token, a lasting effect or an announced ability."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar, Final

from events.changes import Change
from events.values import Bindings, Traits
from events.vocabulary import Event
from server.cards.by_hand.faces import PLAIN_KEYWORDS
from server.cards.by_hand.resolving import carried_out
from server.cards.keywords.predefined_tokens import PREDEFINED
from server.cards.notation.costs.card_costs import DISCARD_THIS
from server.cards.notation.costs.costs import PayLife
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import Grant, LoseKeywords, UnderYourControl
from server.cards.notation.statics.stats import Boost, SetStats
from server.rules.by_hand.kinds import refuse
from server.rules.by_hand.made import recipe_in
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Activated, Continuous, Keyword, Spell, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.parts import Modification, Trigger
from server.rules.core.model.words import Words
from server.rules.core.subtypes import ARTIFACT_TYPES, CREATURE_TYPES, LAND_TYPES

# Abilities on the stack have no traits to mark them by.
MARK: Final = "By hand: "
_SUBTYPES: Final = {
    "Artifact": ARTIFACT_TYPES,
    "Creature": CREATURE_TYPES,
    "Enchantment": frozenset[str](),
    "Land": LAND_TYPES,
}
_SUPERTYPES: Final = ("Legendary", "Snow")


class _ActivatedByHand(Activated, frozen=True, kw_only=True):
    line: str

    def describe(self, words: Words) -> str:
        return MARK + self.line


class _TriggeredByHand(Triggered, frozen=True, kw_only=True):
    line: str

    def describe(self, words: Words) -> str:
        return MARK + self.line


class _WhenAnnounced(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = ()

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return ()


def holder_named(name: str) -> Card | None:
    return None if (recipe := recipe_in(name)) is None else _holder(name, *recipe)


@lru_cache(maxsize=1024)
def _holder(name: str, change: Change, text: str) -> Card:
    held: Ability
    if change.kind == "create_token":
        held = Spell(CreateTokens(_token(change)))
    elif change.kind == "announce":
        held = _announced(change, text)
    else:
        held = Continuous(THE_AFFECTED, (UnderYourControl(),) if change.kind == "change_control" else _changes(change))
    return Card(name, (Face(Traits("it"), (held,)),))


def _keywords(names: tuple[str, ...]) -> tuple[Keyword, ...]:
    if not PLAIN_KEYWORDS.keys() >= set(names) or len(set(names)) < len(names):
        refuse(f"Name each keyword once. They are {', '.join(PLAIN_KEYWORDS)}.")
    return tuple(PLAIN_KEYWORDS[name] for name in names)


def _token(change: Change) -> Card:
    if change.token in PREDEFINED:
        if change != Change("create_token", token=change.token):
            refuse(f"The rules say all that a {change.token} is (111.10).")
        return PREDEFINED[change.token]
    head, _, tail = change.token.replace(" - ", "—").partition("—")
    words, subtypes = list(dict.fromkeys(head.split())), tuple(dict.fromkeys(tail.split()))
    supertypes, types = tuple(w for w in words if w in _SUPERTYPES), tuple(w for w in words if w not in _SUPERTYPES)
    if not types or not _SUBTYPES.keys() >= set(types):
        refuse(f"A token has a type line such as Artifact Creature — Thopter, or is a {', '.join(PREDEFINED)}.")
    for subtype in subtypes:
        if not any(subtype in _SUBTYPES[each] for each in types):
            refuse(f"{subtype} is no subtype that this token can have.")
    if {change.power is not None, change.toughness is not None} != {"Creature" in types}:
        refuse("A creature token needs a power and a toughness, and no other has them.")
    name = " ".join(subtypes or types)
    traits = Traits(name, "", change.colors, supertypes, types, subtypes, change.power, change.toughness)
    return Card(name, (Face(traits, _keywords(change.keywords)),), "token")


def _changes(change: Change) -> tuple[Modification, ...]:
    changes: list[Modification] = []
    if change.base and (change.power is None or change.toughness is None):
        refuse("A base size needs both power and toughness.")
    if change.base or change.power or change.toughness:
        changes.append((SetStats if change.base else Boost)(change.power or 0, change.toughness or 0))
    if change.keywords:
        changes.append(Grant(_keywords(change.keywords)))
    if _keywords(change.loses):
        changes.append(LoseKeywords(change.loses))
    return tuple(changes) or refuse("modify needs power, toughness, keywords or loses.")


def _announced(change: Change, text: str) -> Ability:
    if change.triggered:
        return _TriggeredByHand(carried_out(text), _WhenAnnounced(), line=text)
    parts: list[CostPart] = [PayLife(change.life)] if change.life else []
    if change.sacrifice:
        parts.append(DISCARD_THIS if change.zone == "hand" else SACRIFICE_THIS)
    cost = Cost(change.cost, change.tapped, tuple(parts), change.loyalty)
    return _ActivatedByHand(carried_out(text), cost, change.zone or "battlefield", line=text)
