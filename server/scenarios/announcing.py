"""Spends the fields of one step, such as `targets` and `pay`, on the run of decisions that it opens."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.values import Choices, Option, is_player
from server.rules.mana.pool import MANA_TO_ADD
from server.scenarios.errors import Impossible, StepFailed
from server.scenarios.playthrough import Playthrough, shared_out
from server.scenarios.references import expand, listing, of_entity, pairs_off, player_names
from server.scenarios.schema import Announced
from server.scenarios.sources import named_sources


class Picks:
    """Names that are used up in order, over one or more decisions. A list among them answers one decision whole."""

    def __init__(self, names: Sequence[str | list[str]]) -> None:
        self.left: list[str | list[str]] = []
        for each in names:
            self.left += expand([each]) if isinstance(each, str) else [expand(each)]

    def take(self, play: Playthrough) -> list[Option]:
        if self.left and isinstance(self.left[0], list):
            return pick_all(play, self.left.pop(0))
        decision, picked = play.decision, list[Option]()
        while self.left and isinstance(name := self.left[0], str) and len(picked) < decision.max:
            option = play.next_named(name, picked)
            if option is None:
                if len(picked) < decision.min and self._bring_forward(play):
                    continue
                if len(picked) < decision.min:
                    raise Impossible(f"{name} cannot be chosen")
                break
            picked.append(option)
            del self.left[0]
        return picked

    def _bring_forward(self, play: Playthrough) -> bool:
        """A player and an object cannot be taken for each other, so a script may name them in either order."""
        players = player_names(play.state)
        sorts = {is_player(each) for option in play.options("target") for each in option.objects}
        fitting = (place for place, name in enumerate(self.left) if {name in players} == sorts)
        if place := next(fitting, 0):
            self.left.insert(0, self.left.pop(place))
        return place > 0

    def names(self) -> list[str]:
        return [name for each in self.left for name in ([each] if isinstance(each, str) else each)]


def pick_all(play: Playthrough, names: Sequence[str]) -> list[Option]:
    picked: list[Option] = []
    for name in names:
        option = play.next_named(name, picked)
        if option is None:
            raise Impossible(f"{name} cannot be chosen")
        picked.append(option)
    return picked


class Announcer:
    """Made before the step's first answer."""

    def __init__(self, play: Playthrough, step: Announced, pay: Sequence[str] = ()) -> None:
        self._play, self._step, self._first_event = play, step, len(play.events)
        self._targets = Picks(step.targets)
        self._costs = expand(step.choose)
        self._pay = expand(pay)
        self._sources_chosen = False

    def announce(self) -> None:
        """Answers until the spell or ability is paid for, which is when it can no longer be cancelled."""
        while (decision := self._play.state.decision) and (decision.cancellable or decision.kind == "mana_to_spend"):
            self._play.answer(self._answer())

    def retarget(self) -> None:
        """Answers the decisions about targets that follow a "may"."""
        play = self._play
        while self._targets.left and (decision := play.state.decision) and decision.kind == "targets":
            name, forced = self._targets.left[0], play.forced()
            left_out = forced is not None and isinstance(name, str) and not play.named(name, forced)
            play.answer(forced if left_out and forced else self._targets.take(play))

    def _answer(self) -> list[Option]:
        play, step = self._play, self._step
        decision = play.decision
        match decision.kind:
            case "modes" if step.modes:
                return [self._valued("mode", mode) for mode in step.modes]
            case "optional_cost":
                times = self._pay.count(decision.text)
                self._pay = [keyword for keyword in self._pay if keyword != decision.text]
                # One of two kickers goes by "kicker" and its cost, or in its turn by "kicker" alone.
                if not times and (keyword := decision.text.partition(" {")[0]) in self._pay:
                    self._pay.remove(keyword)
                    times = 1
                return [self._valued(f"paying {decision.text} x", times)]
            case "x" if step.x is not None:
                return [self._valued("X =", step.x)]
            case "targets" if self._targets.left or decision.min == 0:
                return self._targets.take(play)
            case "targets" if step.targets and play.forced() is None:
                raise Impossible(f"it needs more targets: {decision.text}")
            case "divide":
                return self._divide()
            case "phyrexian":
                return [decision.options[0] if step.life is None else self._valued("paying life:", step.life)]
            case "payment":
                self._sources_chosen = True
                return named_sources(play, self._costs)
            case "last_life":
                return play.options("accept")
            case "mana_to_spend" if play.options("spend"):
                return named_sources(play, self._costs)
            case "choose" | "mana_to_spend" if ways := [each for each in decision.options if each.value in self._pay]:
                self._pay.remove(str(ways[0].value))
                return ways[:1]
            case "mana_to_spend":
                return play.default()
            case "choose" if self._sources_chosen or decision.text == MANA_TO_ADD:
                return self._for_cost(required=False) or play.default()
            case "choose" if picked := self._for_cost():
                return picked
            case "choose" if decision.min == 0:
                return []
        forced = play.forced()
        if forced is None:
            raise StepFailed(f"the step needs `{decision.kind}`")
        return forced

    def _valued(self, what: str, value: int) -> Option:
        option = next((option for option in self._play.options() if option.value == value), None)
        if option is None:
            raise Impossible(f"{what} {value} is not possible")
        return option

    def _divide(self) -> list[Option]:
        decision, shares = self._play.decision, self._step.divide
        if not shares:
            even, odd = divmod(decision.max, len(decision.options))
            if odd:
                raise StepFailed(f"{decision.max} does not divide evenly, so the step needs `divide`")
            shares = [even] * len(decision.options)
        if len(shares) != len(decision.options):
            raise Impossible(f"`divide` needs a share for each of {len(decision.options)} targets")
        return shared_out(zip(decision.options, shares, strict=True))

    def _for_cost(self, *, required: bool = True) -> list[Option]:
        """Names that fit nothing here may be for another part of the cost, which the rules settled unasked."""
        play, picked = self._play, list[Option]()
        for name in list(self._costs):
            if len(picked) < play.decision.max and (option := play.next_named(name, picked)):
                picked.append(option)
                self._costs.remove(name)
        if required and self._costs and not picked and play.forced() is None:
            raise Impossible(f"{listing(self._costs)} cannot be chosen")
        return picked

    def check_the_rest(self) -> None:
        """What no decision asked for was forced, and must be what the step says."""
        state, step, events = self._play.state, self._step, self._play.events[self._first_event :]
        # Mana abilities that paid for it are announced before it.
        announced = [e.choices for e in events if isinstance(e, ev.SpellCast | ev.AbilityActivated)]
        choices = announced[-1] if announced else Choices()
        turned_with = [e.x for e in events if isinstance(e, ev.TurnedFaceUp)]
        paid_for = [int(e.value.removeprefix("X = ")) for e in events if isinstance(e, ev.ChoiceMade) and e.name == "x"]
        life = -sum(e.change for e in events if isinstance(e, ev.LifeChanged) and e.reason == "payment")
        if unpaid := [keyword for keyword in self._pay if self._pay.count(keyword) != choices.paid.count(keyword)]:
            raise Impossible(f"{listing(unpaid)} cannot be paid")
        for key, wanted, found in (
            ("x", step.x, [choices.x, *turned_with, *paid_for][-1] or 0),
            ("modes", sorted(step.modes) or None, list(choices.modes)),
            ("divide", step.divide or None, list(choices.division)),
            ("life", step.life, life),
        ):
            if wanted is not None and wanted != found:
                raise Impossible(f"`{key}` can only be {found}, not {wanted}")
        moved = [e.object for e in events if isinstance(e, ev.ZoneChanged) and e.reason != "cast" and e.object]
        for_mana = {e.source for e in events if isinstance(e, ev.ManaAdded)}
        moved += [each for e in events if isinstance(e, ev.Tapped) for each in e.objects if each not in for_mana]
        if not pairs_off(state, self._costs, [of_entity(state, each) for each in moved]):
            raise Impossible(f"{listing(self._costs)} cannot be chosen for a cost")
        if self._targets.left:
            raise Impossible(f"{listing(self._targets.names())} cannot be targeted")
