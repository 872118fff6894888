"""Plans to play the source, in the plan's way."""

from typing import Final

from server.cards.keywords.flashback import FromGraveyard
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.statics.player_rules import CastOnlyDuring
from server.rules.core.model.abilities import Enchant
from server.rules.core.model.card import Face
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost
from server.rules.core.model.rule_changes import SpecialAction
from server.trials.plans.conditions import make
from server.trials.plans.costs import afford, provide_targets
from server.trials.plans.describing import host_of
from server.trials.plans.plan import Errand, Plan, Stage
from server.trials.plans.things import Looks

_FOR_FREE: Final = "You may cast target instant or sorcery card from your graveyard without paying its mana cost."


def play(plan: Plan, face: Face, mode: int = 0, stage: Stage = Stage.GOAL) -> None:
    source = plan.source
    plan.call_off(source)
    source.zone = "graveyard" if "aftermath" in face.characteristics.keywords else "hand"
    plan.way = plan.way or face.cast_with
    if face.cost is None and not face.is_land and not plan.way:
        plan.way = next((each.action for each in face.characteristics.parts if isinstance(each, SpecialAction)), "free")
    if plan.way == "splice":
        plan.fodder.append(source)
        plan.cast(plan.prop(0, looks=Looks(subtypes=["Arcane"])), stage)
    elif plan.way == "madness":
        plan.bring_about(0, "Discard a card.", source, stage=stage)
    elif plan.way == "free":
        source.zone = "graveyard"
        plan.bring_about(0, _FOR_FREE, source, stage=stage)
    else:
        plan.do(Errand(0, ("cast", "play", plan.way), source.name, stage))
    _meet_terms(plan, face)
    if isinstance(face.spell, Enchant):
        plan.targets.append(host_of(plan, source))
    elif face.spell is not None:
        provide_targets(plan, face.spell.effect, mode)


def _meet_terms(plan: Plan, face: Face) -> None:
    for part in face.characteristics.parts:
        match part:
            case CastOnlyIf(condition):
                make(plan, condition)
            case CastOnlyDuring(step):
                plan.moment = step
            case AlternativeCost(cost, keyword, only_if) if keyword == plan.way:
                make(plan, only_if)
                afford(plan, cost)
                if part.face is not None:
                    plan.targets.append(host_of(plan, plan.source))
            case AdditionalCost(cost, keyword) if keyword in (None, plan.way):
                afford(plan, cost)
            case FromGraveyard(keyword, cost, extra) if keyword == plan.way:
                plan.source.zone = "graveyard"
                if part.face:
                    plan.targets.append(host_of(plan, plan.source))
                for each in filter(None, (cost, extra)):
                    afford(plan, each)
            case SpecialAction() if part.action == plan.way:
                plan.turns += 2 * getattr(part, "turns", 0)
