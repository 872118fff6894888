from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Final

from events import Decision, GameState, Option
from server.bots import combat, mulligans, picking
from server.bots.base import Bot
from server.bots.naming import best_name
from server.bots.plays import worthwhile_plays

# In one step, so that no loop of new objects, or of "you may", goes round for ever.
_MOST_REPEATS: Final = 40


class GreedyBot(Bot):
    """Plays a land and its dearest spells each turn. It starts a cast, and cancels if it has no good target."""

    guesses: ClassVar[bool] = True

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._moment: object = None
        self._tried: set[str] = set()
        self._repeats: Counter[str | None] = Counter()

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        options = decision.options
        self._notice(view)
        if decision.for_seat is not None:
            return decision.default
        match decision.kind:
            case "priority":
                return self._try_first(worthwhile_plays(view, decision), decision)
            case "cast_offer":
                return self._try_first([option for option in options if option.action != "decline"], decision)
            case "attackers":
                return combat.attack(view, decision)
            case "blockers":
                return combat.block(view, decision)
            case "targets":
                return picking.aim(view, decision)
            case "card_name":
                return best_name(view, decision)
            case "mulligan":
                return ["keep" if len(options) < 2 or mulligans.keeps(view, decision.seat) else "mulligan"]
            case "opening_hand":
                return [option.id for option in options]
            case "choose" if view.turn == 0 and options and options[0].action == "bottom" and options[0].objects:
                return mulligans.to_bottom(view, decision)
            case "choose":
                return picking.pick(view, decision)
            case "modes" if decision.text.startswith("a pile"):
                return picking.pile(decision)
            case "color":
                return picking.color(view, decision)
            case "x" if options[-1].value == 0 and decision.cancellable:
                return None
            case "last_life" if decision.cancellable:
                return None
            case "x" | "optional_cost":
                return [options[-1].id]
            case "may" | "consent":
                return self._accept(decision)
            case "replacement":
                return [option.id for option in options if option.value == "rebound"][:1] or decision.default
        return decision.default

    def _notice(self, view: GameState) -> None:
        if (view.turn, view.step) != self._moment:
            self._moment, self._tried, self._repeats = (view.turn, view.step), set(), Counter()

    def _try_first(self, options: Sequence[Option], decision: Decision) -> Sequence[str]:
        """Each option gets one try a step, so that neither a cancelled cast nor a free ability goes round for ever."""
        for option in options:
            if option.id not in self._tried and self._repeats[option.card] < _MOST_REPEATS:
                self._tried.add(option.id)
                self._repeats[option.card] += 1
                return [option.id]
        return decision.default

    def _accept(self, decision: Decision) -> Sequence[str]:
        """From the hand a commander is cast without its tax."""
        self._repeats[decision.text] += 1
        refuses = self._repeats[decision.text] > _MOST_REPEATS or "your hand (903.9b)" in decision.text
        wanted = "decline" if refuses else "accept"
        return [option.id for option in decision.options if option.action == wanted] or decision.default
