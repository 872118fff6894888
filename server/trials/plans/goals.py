"""Works out the plan for one use of a card."""

from random import Random
from typing import Final

from server.cards.keywords.amass import Amass
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.lasting import Lasting, Modify
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import Host, Remembered
from server.cards.notation.replacements.damage import PreventThisTurn, RaiseShields
from server.cards.notation.replacements.regeneration import Regenerate
from server.rules.actions.spell_keywords import BESTOW
from server.rules.core.catalogue import Catalogue
from server.rules.core.model.abilities import Ability, Activated, Continuous, Keyword, Resolving, Spell, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.mana_abilities import Mana, ManaAbility
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount, Modal, Selector
from server.rules.effects.lasting import AFFECTED
from server.rules.effects.linked_choices import CHOSEN
from server.trials.plans.branches import see_through
from server.trials.plans.casting import play
from server.trials.plans.conditions import make, reach
from server.trials.plans.costs import afford, provide_targets
from server.trials.plans.describing import member_of, remember, thing_of
from server.trials.plans.looks import CHOSEN_WORDS, aim
from server.trials.plans.plan import Errand, Plan, Stage
from server.trials.plans.statics import provoke
from server.trials.plans.things import Looks, Thing
from server.trials.plans.triggers import cause
from server.trials.plans.variety import vary
from server.trials.uses import Use

_WAYS: Final = "madness suspend dash blitz warp evoke flashback jump-start buyback plot bestow"


def plan_for(card: Card, use: Use, catalogue: Catalogue, rng: Random) -> Plan:
    """An ability that another grants or sets waiting is planned for after that one. A token starts in play."""
    start = max(place for place, node in enumerate(use.path) if isinstance(node, Face))
    face, *path = use.path[start:]
    assert isinstance(face, Face)
    source = Thing(
        face.traits.name, face, seat=0, marks={CHOSEN[kind].name: word for kind, word in CHOSEN_WORDS.items()}
    )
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
    if use.sign and isinstance(ability := use.path[-1], Ability):
        provoke(plan, ability)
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
        see_through(plan, ability, below)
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


def _pass_through(plan: Plan, node: Node) -> None:
    source = plan.source
    match node:
        case Keyword(name):
            _prepare_for(plan, name)
        case Later(keeps) | PreventThisTurn(keeps):
            for selector, kept in keeps:
                remember(plan, kept.name, selector)
        case Lasting(about=Selector() as subject) | Regenerate(subject) | RaiseShields(subject):
            remember(plan, AFFECTED, subject)
        case Amass():
            plan.prop(0, looks=Looks(subtypes=["Army"]))
        case Modify(subject):
            plan.source = thing_of(plan, subject)
        case Continuous(Remembered()):
            pass
        case Continuous(subject):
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
    if source.face is not None and keyword in _WAYS.split():
        plan.way = keyword
        play(plan, source.face)
    elif keyword in ("echo", "rebound", "gift"):
        plan.way = keyword
        plan.cast(source, Stage.SETUP)
    elif keyword == "bloodthirst":
        plan.bring_about(0, "This enchantment deals 1 damage to each opponent.")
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
