"""The games themselves. A bot prefers whatever uses an ability that has not been used yet."""

import hashlib
import traceback
from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.batches import Chain
from events.projections import apply, fold
from events.state import GameState
from events.values import Decision, Option, OracleCard
from events.wording import label, prompt
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.rules.chance import Chance
from server.rules.context import Context
from server.rules.game import Game
from server.rules.model.abilities import Activated, Triggered
from server.rules.model.card import Card
from server.rules.model.mana_abilities import ManaAbility
from server.rules.projector import Projector, Refused
from server.rules.recovery import recover
from server.trials.staging import stage

_GAMES: Final = 4
_MOST_DECISIONS: Final = 250
_LAST_TURN: Final = 3


class Trial(NamedTuple):
    """`staged` are triggers that no game set off, and were put on the stack by hand. `unused` never happened."""

    card: str
    error: str = ""
    staged: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()


def try_card(card: Card, oracle: OracleCard | None, seed: int = 0) -> Trial:
    """`oracle` is the text of a card that is not built in."""
    wanted: dict[str, str] | None = None
    try:
        for number in range(_GAMES):
            game = TrialGame(card, oracle, seed, number, wanted)
            wanted = game.play()
            if not wanted:
                return Trial(card.name)
        assert wanted is not None
        before = dict(wanted)
        for key in [key for key in wanted if "#triggered" in key]:
            TrialGame(card, oracle, seed, _GAMES, wanted).play_trigger(key)
    except Exception:
        return Trial(card.name, traceback.format_exc(limit=-4))
    return Trial(card.name, "", tuple(text for key, text in before.items() if key not in wanted), (*wanted.values(),))


class TrialGame:
    """`log` begins with the staged state. `wanted` is what earlier games left unused, if there were any."""

    def __init__(
        self, card: Card, oracle: OracleCard | None, seed: int, number: int, wanted: dict[str, str] | None
    ) -> None:
        self._secret = hashlib.sha256(f"{seed} {number} {card.name}".encode()).digest()
        self.chance = Chance(self._secret)
        self._rng, self._bot = Random(self._secret), RandomBot(int.from_bytes(self._secret[:6]))
        self._state = stage(card, oracle, self._rng, 3 if number == 2 else 2, rich=number == 3)
        self._catalogue = CATALOGUE.of_game(self._state)
        self._names = {card.name, *(face.traits.name for face in card.faces)}
        self._wanted = self._uses(card.name) if wanted is None else wanted
        self.log: list[ev.Event] = []

    def _uses(self, name: str) -> dict[str, str]:
        """What there is to do with the card: by a face's name, an ability's key, or a mana ability's text."""
        card = self._catalogue.card(name)
        assert card is not None
        uses = {face.traits.name: f"Play {face.traits.name}." for _, face in card.playable_faces}
        for face in card.faces:
            for part in (part for ability in face.abilities for part in getattr(ability, "parts", (ability,))):
                if isinstance(part, Activated | Triggered):
                    uses[self._catalogue.key(part)] = self._catalogue.text(part)
                elif isinstance(part, ManaAbility):
                    uses[self._catalogue.text(part)] = self._catalogue.text(part)
        return uses

    def play_trigger(self, key: str) -> None:
        state, ability = self._state, self._catalogue.ability(key)
        assert isinstance(ability, Triggered)
        own = [each for each in state.objects.values() if each.card in self._names and each.zone != "library"]
        source = min(own, key=lambda each: (each.zone != ability.zone, each.zone == "hand"))
        ctx = Context(Game(state, CATALOGUE, self.chance), source, 0)
        apply(state, ev.AbilityTriggered(ctx.as_ongoing(ability)))
        self.play(last_turn=1)

    def play(self, last_turn: int = _LAST_TURN) -> dict[str, str]:
        """Gives what is still unused. The log must also decode, fold to the same state, and recover."""
        state, chance = self._state, self.chance
        self.log.append(ev.StateSet(state.copy(), "scenario"))
        projector = Projector(CATALOGUE, chance, state)
        for _ in range(_MOST_DECISIONS):
            if state.over or state.turn > last_turn:
                break
            if not self._wanted:
                # What is left to see is that the stack empties and the turn's effects end.
                last_turn = min(last_turn, state.turn)
            self._note(self._step(projector))
        logged = Chain("trial", self._secret).seal(self.log, 0).open().events
        if fold(logged, GameState()) != state:
            raise AssertionError("the log folds to another state")
        recovered, new_events = recover(CATALOGUE, chance, logged)
        if new_events or recovered.state != state:
            raise AssertionError("the game does not recover from its log")
        return self._wanted

    def _step(self, projector: Projector) -> list[ev.Event]:
        decision = self._state.decision
        if decision is None:
            return projector.proceed()
        if decision.kind != "priority":
            prompt(self._state, decision)
            for option in decision.options:
                label(self._state, decision, option)
        try:
            return projector.answer(decision.seat, decision.id, self._choose(decision))
        except Refused:
            return projector.answer(decision.seat, decision.id, decision.default)

    def _note(self, batch: list[ev.Event]) -> None:
        self.log += batch
        for event in batch:
            if isinstance(event, ev.ZoneChanged) and event.reason == "play" and event.card is not None:
                self._wanted.pop(self._state.cards[event.card].faces[event.face].traits.name, None)
            elif isinstance(event, ev.AbilityActivated) and event.object is None:
                self._wanted.pop(event.text, None)
            elif isinstance(event, ev.ResolutionBegan) and (each := self._state.find(event.object)) is not None:
                self._wanted.pop(each.link.ability if each.kind == "ability" and each.link else event.card, None)

    def _choose(self, decision: Decision) -> Sequence[str]:
        own = [option for option in decision.options if option.card in self._names]
        if decision.kind == "priority":
            return [self._with_priority(decision, own)]
        chance = {"mana_sources": 1, "attackers": 0.5, "blockers": 0.5}.get(decision.kind, 0)
        if own and self._wanted and self._rng.random() < chance:
            return [self._rng.choice(own).id]
        if decision.kind == "x":
            return [self._rng.choice(decision.options[:4]).id]
        accept = [option.id for option in decision.options if option.action in ("accept", "pay", "cast")]
        if accept and self._rng.random() < 0.7:
            return accept[:1]
        return self._bot.choose(self._state, decision) or decision.default

    def _with_priority(self, decision: Decision, own: list[Option]) -> str:
        rng, wanted, stack = self._rng, self._wanted, self._state.stack
        if not wanted or len(stack) > 1:
            return "pass"
        fresh = [
            each for each in own if each.text in wanted.values() or (each.action != "activate" and each.card in wanted)
        ]
        if fresh and rng.random() < 0.9:
            return rng.choice(fresh).id
        makes_mana = any(key == text for key, text in wanted.items())
        if makes_mana and decision.seat == 0 and rng.random() < 0.2 and any(o.id == "mana" for o in decision.options):
            return "mana"
        others = [option.id for option in decision.options if option.id not in ("pass", "mana")]
        if stack or not others or rng.random() > (0.8 if self._state.step in ("main1", "main2") else 0.05):
            return "pass"
        return rng.choice(own).id if own and rng.random() < 0.4 else rng.choice(others)
