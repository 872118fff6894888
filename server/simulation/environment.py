"""A PettingZoo environment on `Simulation`. It needs the `pettingzoo` extra."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}. Install the extra: pip install "rebound-server[pettingzoo]"') from error

from events import Decision
from events.prompts import label, prompt
from server.lookahead.simulation import Simulation, playable_deck
from server.simulation.observations import BOUND, Observer

DEFAULT: Final = 0
DONE: Final = 1
FIRST_OPTION: Final = 2


class ReboundEnv(AECEnv):  # type: ignore[misc]
    """An action picks one option of the open decision, or is `DONE` with picking, or takes the `DEFAULT` answer.

    Only the first `options` can be picked. The game is cut off after `decisions` of them.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "rebound_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        decks: Sequence[str] = ("encore", "stampede"),
        format: str = "freeform",
        *,
        options: int = 128,
        decisions: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if options < 1 or render_mode not in (None, "ansi"):
            raise ValueError('`options` is at least 1, and `render_mode` is None or "ansi".')
        self._decks, self._format = [playable_deck(deck, format) for deck in decks], format
        self._options, self._decisions, self.render_mode = options, decisions, render_mode
        self._next_seed = 0
        self._picked: list[str] = []
        self.game = Simulation(self._decks, 0, format)
        self._observer = Observer((entry.name for deck in self._decks for entry in deck.main), len(decks), options)
        self.cards = self._observer.cards
        self.possible_agents = [f"player_{seat}" for seat in range(len(decks))]
        self.action_spaces = {agent: spaces.Discrete(FIRST_OPTION + options) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (FIRST_OPTION + options,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With no seed, it takes the one after the last."""
        seed = self._next_seed if seed is None else seed
        self.game, self._next_seed, self._picked = Simulation(self._decks, seed, self._format), seed + 1, []
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, decision = self.possible_agents.index(agent), self.game.decision
        asked = decision if decision is not None and decision.seat == seat else None
        vector = self._observer.observe(self.game.view(seat), seat, self._picked if asked else ())
        return {"observation": vector, "action_mask": self._mask(asked)}

    def step(self, action: int | None) -> None:
        agent, decision = self.agent_selection, self.game.decision
        if decision is None or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(FIRST_OPTION + self._options) or not self._mask(decision)[action]:
            raise ValueError(f"The action mask rules out {action!r}.")
        self.infos[agent] = {}
        if action >= FIRST_OPTION:
            self._picked.append(decision.options[action - FIRST_OPTION].id)
            if len(self._picked) < decision.max:
                return
        try:
            self.game.answer(decision.default if action == DEFAULT else self._picked)
        except ValueError as refusal:
            # No mask can tell every combination that the rules refuse.
            self.infos[agent] = {"refused": str(refusal)}
            self.game.answer(decision.default)
        self._picked = []
        self._go_on()

    def _go_on(self) -> None:
        decision, winners = self.game.decision, self.game.winners
        if decision is None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: 1 if seat in winners else -bool(winners) for seat, agent in enumerate(self.agents)}
            self._accumulate_rewards()
        else:
            self.agent_selection: str = self.possible_agents[decision.seat]
            self.truncations = dict.fromkeys(self.agents, decision.id > self._decisions)

    def _mask(self, decision: Decision | None) -> NDArray[np.int8]:
        mask = np.zeros(FIRST_OPTION + self._options, np.int8)
        if decision is None:
            return mask
        mask[DEFAULT], mask[DONE] = 1, len(self._picked) >= decision.min
        picked = [option for option in decision.options if option.id in self._picked]
        busy = {option.objects[0] for option in picked if decision.kind == "attackers"}
        for action, option in enumerate(decision.options[: self._options] if decision.max else (), FIRST_OPTION):
            taken = (option in picked and not decision.repeat) or not busy.isdisjoint(option.objects[:1])
            # The server makes the mana that a play needs.
            mask[action] = not taken and (decision.kind, option.action) != ("priority", "mana")
        return mask

    def render(self) -> str | None:
        """The open decision, with the action for each option."""
        state, decision = self.game.state, self.game.decision
        if self.render_mode is None:
            return None
        if decision is None:
            return f"The game is over. Winning seats: {list(state.winners)}."
        options = enumerate(decision.options[: self._options], FIRST_OPTION)
        lines = (f"  {action}: {label(state, decision, option)}" for action, option in options)
        return "\n".join([f"{self.agent_selection}: {prompt(state, decision)}", *lines])

    def close(self) -> None:
        """It holds nothing to give back."""


def env(decks: Sequence[str] = ("encore", "stampede"), format: str = "freeform", **terms: Any) -> AECEnv:
    """The environment, in PettingZoo's usual wrapper. `terms` are as for `ReboundEnv`."""
    return OrderEnforcingWrapper(ReboundEnv(decks, format, **terms))
