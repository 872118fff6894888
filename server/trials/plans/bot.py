"""Carries out a plan, for both players."""

from collections.abc import Sequence
from typing import Final

from events.state import GameState
from events.values import TURN_STEPS, Decision, Option, is_player
from server.bots import RandomBot
from server.trials.plans.looks import CHOSEN_WORDS
from server.trials.plans.plan import Errand, Plan, Stage
from server.trials.plans.things import Thing

_MOST_X: Final = 4


class PlanBot:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._rng, self._errands = plan, plan.rng, [*plan.errands]
        self._random = RandomBot(plan.rng.getrandbits(32))
        self._willingness = plan.rng.choice((1, 1, 0.9, 0.3))
        self._last: Errand | None = None
        self._aims: list[Thing | int] = []
        self._targeted: list[str] = []

    def choose(self, state: GameState, decision: Decision) -> Sequence[str]:
        plan, options = self._plan, decision.options
        match decision.kind:
            case "priority":
                return [self._with_priority(state, decision)]
            case "attackers":
                names = [each.name for each in plan.attackers]
                planned = [each.id for each in options if each.card in names and is_player(each.objects[1])]
                return list(dict.fromkeys([*planned, *decision.default]))
            case "blockers":
                pairs = [(blocker.name, attacker.name) for blocker, attacker in plan.blocks]
                return [each.id for each in options if (each.card, state.objects[each.objects[1]].traits.name) in pairs]
            case "choose" | "color" if words := [each.id for each in options if each.id in CHOSEN_WORDS.values()]:
                return words[:1]
            case "targets" | "choose":
                return self._pick(state, decision)
            case "modes":
                return self._best(decision, [each for each in options if each.value in plan.modes], len(plan.modes))
            case "optional_cost":
                return self._best(decision, [each for each in options if each.value == int(decision.text == plan.way)])
            case "mana_sources":
                return self._best(decision, self._one_mana_ability(options))
            case "x":
                planned = [each.id for each in options if each.value == plan.x]
                return planned or [self._rng.choice(options[:_MOST_X]).id]
            case "may" | "cast_offer" if plan.chance(self._willingness):
                return self._best(decision, [each for each in options if each.action in ("accept", "cast")])
        return self._random.choose(state, decision) or decision.default

    def _one_mana_ability(self, options: Sequence[Option]) -> list[Option]:
        """Of the last errand's card. An option does not say which ability it is, beyond its number."""
        own = {each.id.rpartition(":")[0]: each for each in options if self._last and each.card == self._last.card}
        return self._rng.sample(list(own.values()), len(own))

    def _with_priority(self, state: GameState, decision: Decision) -> str:
        on_stack = {link.ability for each in state.stack if (link := state.objects[each].link)}
        if self._errands and not self._errands[0].actions and self._errands[0].card in on_stack:
            del self._errands[0]
        while self._errands and self._is_due(errand := self._errands[0], state, decision.seat):
            options = [each for each in decision.options if self._serves(each, errand)]
            if not options and not errand.optional:
                break
            del self._errands[0]
            if options:
                self._last, self._aims, self._targeted = errand, [*errand.aims], []
                way = self._plan.way if errand.card == self._plan.things[0].name else ""
                in_that_way = [each for each in options if way in (each.value or "", each.action)]
                return self._rng.choice(in_that_way or options).id
        return "pass"

    def _is_due(self, errand: Errand, state: GameState, seat: int) -> bool:
        if seat != errand.seat or (state.stack and not (self._last and self._last.stage is Stage.HELD)):
            return False
        if errand.moment is None:
            return True
        late_enough = TURN_STEPS.index(state.step or "untap") >= TURN_STEPS.index(errand.moment)
        return state.active == (self._plan.active or 0) and late_enough

    def _serves(self, option: Option, errand: Errand) -> bool:
        if option.action not in errand.actions:
            return False
        if option.action == "mana" or (option.action == "cast" and option.value in errand.actions):
            return True
        return option.card == errand.card and errand.text in ("", option.text)

    def _pick(self, state: GameState, decision: Decision) -> list[str]:
        def options_for(aims: Sequence[Thing | int]) -> list[Option]:
            return [each for aim in aims for each in decision.options if _is(state, each, aim)]

        if self._last and decision.card == self._last.card and (aimed := options_for(self._aims[:1])):
            del self._aims[0]
            return self._best(decision, aimed)
        wished = options_for(self._plan.targets if decision.kind == "targets" else self._plan.fodder)
        wished.sort(key=lambda each: each.id in self._targeted)
        picked = self._best(decision, wished, int(bool(wished) or self._plan.chance(0.6)))
        self._targeted += picked
        return picked

    def _best(self, decision: Decision, wished: list[Option], count: int = 1) -> list[str]:
        others = [each for each in decision.options if each.id != "mana"]
        ids = dict.fromkeys(each.id for each in (*wished, *self._rng.sample(others, len(others))))
        return list(ids)[: min(decision.max, max(decision.min, count))]


def _is(state: GameState, option: Option, aim: Thing | int) -> bool:
    if isinstance(aim, int):
        return option.objects == (aim,)
    each = state.find(option.objects[0]) if option.objects else None
    whole = state.cards[each.definition].faces if each is not None and each.definition in state.cards else ()
    return aim.name in (option.card, *(face.traits.name for face in whole))
