import logging
from collections.abc import Sequence
from typing import ClassVar, Final

from events import Decision, GameState
from server.bots import candidates
from server.bots.candidates import Candidate
from server.bots.greedy import GreedyBot
from server.bots.playout import insisting, play_out
from server.bots.plays import worthwhile_plays
from server.lookahead.scratch import scratch_copy

logger = logging.getLogger("rebound")

# What a deal and a copy cost, in steps.
_A_DEAL: Final = 3
_A_COPY: Final = 2
# An answer must be this much better than the first candidate, on average, to be taken instead.
_MARGIN: Final = 0.4
# One that is this much behind the best, summed over the deals so far, is given up.
_HOPELESS: Final = 14
_MOST_DEALS: Final = 8
_MOST_REPEATS: Final = 12


class SearchBot(GreedyBot):
    """Tries its likeliest answers in the same few deals of the cards that it cannot see, and takes the best.

    No new deal is begun after `budget` steps. Where its host gives it no `redeal`, it plays as the greedy bot.
    """

    looks_ahead: ClassVar[bool] = True
    budget: ClassVar[int] = 300

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        if self.redeal is None or not self._may_search(view, decision):
            return super().choose(view, decision)
        found = self._candidates(view, decision)
        choice = (found[0] if len(found) == 1 else self._best(found, decision, view.seats)).choice
        for option in decision.options if decision.kind in ("priority", "cast_offer") else ():
            if option.id in choice and option.id not in decision.default:
                self._repeats[option.card] += 1
        return choice

    def would_search(self, view: GameState, decision: Decision) -> bool:
        """Whether `choose` may take long."""
        if not self._may_search(view, decision):
            return False
        return decision.kind != "priority" or len(self._candidates(view, decision)) > 1

    def _may_search(self, view: GameState, decision: Decision) -> bool:
        self._notice(view)
        looping = self._repeats[decision.text] > _MOST_REPEATS and decision.kind == "may"
        return (
            view.turn > 0
            and decision.for_seat is None
            and decision.kind not in ("last_life", "consent")
            and not looping
        )

    def _candidates(self, view: GameState, decision: Decision) -> list[Candidate]:
        if decision.kind != "priority":
            return candidates.answers(view, decision, insisting(self, view, decision))
        spent = {option.id for option in decision.options if self._repeats[option.card] >= _MOST_REPEATS}
        return candidates.plays(view, decision, worthwhile_plays(view, decision), spent)

    def _best(self, found: list[Candidate], decision: Decision, seats: int) -> Candidate:
        """Each deal halves the field. A step costs more at a larger table, so it counts for more."""
        first, totals, steps = found[0], dict.fromkeys(found, 0.0), 0
        for deal in range(_MOST_DEALS):
            try:
                worths, taken = self._try_all(list(totals), seed=(self.seed << 32) + decision.id * _MOST_DEALS + deal)
            except Exception:
                # A guess can be a game that no real one would reach, and the real one must go on.
                logger.debug("A guessed game failed.", exc_info=True)
                break
            steps += taken * seats // 2
            totals = {each: totals[each] + worth + _MARGIN * (each == first) for each, worth in worths.items()}
            ranked = sorted(totals, key=lambda each: -totals[each])[: max(3, (len(totals) + 1) // 2)]
            totals = {
                each: totals[each] for each in ranked if totals[each] > totals[ranked[0]] - _HOPELESS * (1 + (not deal))
            }
            if (
                len({each.choice for each in totals}) < 2
                or steps >= self.budget
                or (deal and len(set(worths.values())) == 1)
            ):
                break
        return next(iter(totals), Candidate(decision.default))

    def _try_all(self, field: list[Candidate], seed: int) -> tuple[dict[Candidate, float], int]:
        assert self.redeal is not None
        guess, worths, steps = self.redeal(seed), {}, _A_DEAL
        for candidate in field:
            game = scratch_copy(guess)
            worth, taken = play_out(game, candidate)
            game.release()
            steps += _A_COPY + taken
            if worth is not None:
                worths[candidate] = worth
        return worths, steps
