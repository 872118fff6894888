"""Works out the plan for one use of a card."""

from collections.abc import Sequence
from random import Random
from typing import Final

from server.cards.notation.binding import Later
from server.cards.notation.flow import If
from server.cards.notation.groups import Each
from server.cards.notation.lasting import Modify
from server.cards.notation.matching import Filter
from server.cards.notation.references import THE_AFFECTED, Host
from server.rules.catalogue import Catalogue
from server.rules.chosen import CHOSEN
from server.rules.model.abilities import Ability, Activated, Continuous, Keyword, Resolving, Spell, Triggered
from server.rules.model.card import Card, Face
from server.rules.model.costs import Cost
from server.rules.model.mana_abilities import Mana, ManaAbility
from server.rules.model.node import Node
from server.rules.model.parts import Amount, Effect, Modal
from server.rules.spell_keywords import BESTOW
from server.trials.plans.casting import play
from server.trials.plans.conditions import make, reach
from server.trials.plans.costs import afford, provide_targets
from server.trials.plans.describing import fitting, member_of, thing_of
from server.trials.plans.looks import CHOSEN_WORDS, aim
from server.trials.plans.plan import Errand, Plan, Stage
from server.trials.plans.things import Looks, Thing
from server.trials.plans.triggers import cause
from server.trials.plans.variety import vary
from server.trials.uses import Use

_SPARE_COUNTERS: Final = 5


def plan_for(card: Card, use: Use, catalogue: Catalogue, rng: Random) -> Plan:
    """An ability that another grants or sets waiting is planned for after that one. A token starts in play."""
    start = max(place for place, node in enumerate(use.path) if isinstance(node, Face))
    face, *path = use.path[start:]
    assert isinstance(face, Face)
    source = Thing(face.traits.name, face, seat=0, marks={CHOSEN + kind: word for kind, word in CHOSEN_WORDS.items()})
    if isinstance(token := use.path[start - 1], Card):
        source.definition, source.token = catalogue.key(token), True
    else:
        source.transformed = face not in dict(card.playable_faces).values()
    plan = Plan(source, rng)
    plan.way = use.way
    if not path:
        play(plan, face, use.mode)
    for place, node in enumerate(path):
        if isinstance(node, Resolving | ManaAbility):
            _use(plan, catalogue, node, path[place + 1 :], use.mode)
        else:
            _pass_through(plan, node)
    vary(plan)
    plan.close_round()
    return plan


def _use(plan: Plan, catalogue: Catalogue, ability: Resolving | ManaAbility, below: list[Node], mode: int) -> None:
    """`below` leads on to the ability that is wanted, if this is not it."""
    if isinstance(ability, Resolving) and isinstance(ability.effect, Modal) and below:
        mode = next(number for number, each in enumerate(ability.effect.modes, 1) if each in below)
    if isinstance(ability, Triggered):
        if ability.zone in ("graveyard", "hand"):
            plan.source.zone = ability.zone
        cause(plan, ability.trigger)
    if below:
        _see_through(plan, ability, below)
    face = plan.source.face
    if isinstance(ability, Spell) and face is not None:
        play(plan, face, mode)
    elif isinstance(ability, Activated | ManaAbility):
        _activate(plan, ability, catalogue.text(ability), mode)
    elif isinstance(ability, Triggered):
        make(plan, ability.only_if)
        provide_targets(plan, ability.effect, mode)
        if face is not None and (stage := plan.call_off(plan.source)) is not None:
            play(plan, face, stage=stage)
    if below:
        plan.close_round(catalogue.key(ability) if isinstance(ability, Triggered) else "")


def _see_through(plan: Plan, ability: Ability, below: Sequence[Node]) -> None:
    """Provides what the effect needs to get as far as the ability inside it."""
    for node in ability.walk(stop_at=Ability):
        if isinstance(node, If) and node in below:
            make(plan, node.condition, truth=node.then in below)
        elif isinstance(node, Cost):
            afford(plan, node)
        elif isinstance(node, Effect) and isinstance(counter := getattr(node, "counter", None), str):
            plan.source.add_counters(counter, _SPARE_COUNTERS)
        elif isinstance(node, Each) and node.zone != "stack":
            member_of(plan, node)
        elif isinstance(node, Effect) and isinstance(filter := getattr(node, "filter", None), Filter):
            plan.fodder.append(fitting(plan, filter, seat=0))
    plan.fodder += [plan.prop(0, zone) for zone in ("hand", "graveyard", "graveyard", "graveyard")]


def _pass_through(plan: Plan, node: Node) -> None:
    source = plan.source
    match node:
        case Keyword(name):
            _prepare_for(plan, name)
        case Later(keeps):
            plan.named |= {kept.name: thing_of(plan, selector) for selector, kept in keeps}
        case Modify(subject):
            plan.source = thing_of(plan, subject)
        case Continuous(subject) if subject is not THE_AFFECTED:
            source.zone = source.zone if node.zone == "battlefield" else node.zone
            make(plan, node.as_long_as)
            if isinstance(subject, Host) and source.face and BESTOW in source.face.characteristics.keywords:
                plan.way = BESTOW
                play(plan, source.face, stage=Stage.SETUP)
            plan.source = thing_of(plan, subject)
    plan.source.settle()


def _prepare_for(plan: Plan, keyword: str) -> None:
    """These have triggers of their own kind, or that wait on how the card was cast."""
    source = plan.source
    if source.face is not None and keyword in ("madness", "suspend", "dash", "blitz", "warp", "evoke"):
        plan.way = keyword
        play(plan, source.face)
    elif keyword in ("echo", "rebound", "gift"):
        plan.way = keyword
        plan.cast(source, Stage.SETUP)
    elif keyword == "ward":
        aim(spell := plan.prop(1 - source.settle()), source)
        plan.cast(spell, Stage.GOAL)
    elif keyword == "evolve":
        plan.cast(plan.prop(0, looks=Looks(toughness=99)), Stage.GOAL)


def _activate(plan: Plan, ability: Activated | ManaAbility, text: str, mode: int) -> None:
    if ability.zone != "battlefield":
        plan.source.zone = ability.zone
    make(plan, ability.only_if)
    afford(plan, ability.cost)
    if isinstance(ability, Activated):
        provide_targets(plan, ability.effect, mode)
    elif isinstance(ability.outputs, Mana):
        for node in ability.outputs.walk():
            if isinstance(node, Each):
                looks = member_of(plan, node).looks
                looks.colors, looks.lines = {"G"}, ["{T}: Add {G}."]
            elif isinstance(node, Amount):
                reach(plan, node, 1)
    action = "activate" if isinstance(ability, Activated) else "mana"
    for _ in range(plan.repeats):
        plan.do(Errand(plan.source.settle(), (action,), plan.source.name, Stage.GOAL, text))
