"""Provides what an effect needs to get as far as a branch or an ability inside it."""

from collections.abc import Iterator, Sequence
from typing import Final

from server.cards.notation.effects.counters import RemoveAnyCounter, RemoveCounters
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.piles import MayIfSecretly
from server.cards.notation.effects.search import Find
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import ARTIFACT
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Remembered
from server.cards.notation.values.conditions import Matches
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect
from server.trials.plans.conditions import make
from server.trials.plans.costs import afford
from server.trials.plans.describing import fitting, member_of, thing_of
from server.trials.plans.plan import Plan

_SPARE_COUNTERS: Final = 5


def see_through(plan: Plan, ability: Ability, below: Sequence[Node]) -> None:
    """`below` leads from the ability to what is wanted."""
    for node in below:
        if isinstance(node, If | MayIfSecretly):
            truth = isinstance(node, MayIfSecretly) or node.then in below
            make(plan, node.condition, truth=truth)
            if truth:
                _offer_cards(plan, node.condition)
        elif isinstance(node, Attempt) and not isinstance(node, May) and node.otherwise in below:
            # What is attempted must fail.
            return
    if plan.chance(0.8):
        for node in _instructions(ability):
            _provide(plan, node)
        plan.fodder += [plan.prop(0, zone) for zone in ("hand", "graveyard", "graveyard", "graveyard")]


def _instructions(node: Node) -> Iterator[Node]:
    for child in node.children():
        if not isinstance(child, Ability | Condition):
            yield child
            yield from _instructions(child)


def _offer_cards(plan: Plan, condition: Condition) -> None:
    """A condition may be about a card that the ability has yet to reveal, find or be paid with."""
    for node in condition.walk():
        if isinstance(node, Matches) and isinstance(node.subject, Remembered) and plan.chance(0.7):
            kind, aimed = plan.rng.choice((node.filter, node.filter & ARTIFACT)), plan.chance(0.5)
            for zone in ("battlefield", "hand", "graveyard", "library", "library", "library"):
                cards = [fitting(plan, kind, zone, seat) for seat in (0, 1)]
                plan.fodder += cards
                plan.targets += cards if aimed else []


def _provide(plan: Plan, node: Node) -> None:
    match node:
        case Cost():
            afford(plan, node)
        case RemoveCounters() | RemoveAnyCounter():
            thing_of(plan, node.subject).add_counters(
                getattr(node, "counter", None) or "charge", plan.rng.choice((1, 3, 4))
            )
        case ExiledWithThis():
            plan.prop(0, "exile").host = plan.source
        case Find(filter):
            plan.fodder += [fitting(plan, filter, "library", seat) for seat in (0, 0, 1, 1)]
        case Each() if node.zone != "stack":
            member_of(plan, node)
        case Effect() if isinstance(counter := getattr(node, "counter", None), str):
            plan.source.add_counters(counter, _SPARE_COUNTERS)
        case Effect() if isinstance(kind := getattr(node, "filter", None), Filter):
            plan.fodder.append(fitting(plan, kind, seat=0))
