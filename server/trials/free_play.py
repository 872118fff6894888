"""A bot that plays at random, but prefers whatever uses an ability that has not been used yet."""

from collections.abc import Sequence
from random import Random

from events.state import GameState
from events.values import Decision, Option
from server.bots import RandomBot
from server.rules.core.model.card import Card, Face
from server.rules.core.model.mana_abilities import ManaAbility
from server.trials.uses import Use


class FreeBot:
    """`wanted` shrinks as the game goes on."""

    def __init__(self, card: Card, wanted: dict[str, Use], rng: Random) -> None:
        self._names = {card.name, *(face.traits.name for face in card.faces)}
        self._wanted, self._rng, self._random = wanted, rng, RandomBot(rng.getrandbits(32))

    def choose(self, state: GameState, decision: Decision) -> Sequence[str]:
        own = [option for option in decision.options if option.card in self._names]
        if decision.kind == "priority":
            return [self._with_priority(state, decision, own)]
        chance = {"mana_sources": 1, "attackers": 0.5, "blockers": 0.5}.get(decision.kind, 0)
        if own and self._wanted and self._rng.random() < chance:
            return [self._rng.choice(own).id]
        if decision.kind == "x":
            return [self._rng.choice(decision.options[:4]).id]
        accept = [option.id for option in decision.options if option.action in ("accept", "pay", "cast")]
        if accept and self._rng.random() < 0.7:
            return accept[:1]
        return self._random.choose(state, decision) or decision.default

    def _with_priority(self, state: GameState, decision: Decision, own: list[Option]) -> str:
        rng, uses = self._rng, self._wanted.values()
        if not uses or len(state.stack) > 1:
            return "pass"
        texts = {use.text for use in uses}
        unplayed = {face.traits.name for use in uses if isinstance(face := use.path[-1], Face)}
        fresh = [each for each in own if (each.text in texts if each.action == "activate" else each.card in unplayed)]
        if fresh and rng.random() < 0.9:
            return rng.choice(fresh).id
        makes_mana = any(isinstance(use.path[-1], ManaAbility) for use in uses)
        if makes_mana and decision.seat == 0 and rng.random() < 0.2 and any(o.id == "mana" for o in decision.options):
            return "mana"
        others = [option.id for option in decision.options if option.id not in ("pass", "mana")]
        if state.stack or not others or rng.random() > (0.8 if state.step in ("main1", "main2") else 0.05):
            return "pass"
        return rng.choice(own).id if own and rng.random() < 0.4 else rng.choice(others)
