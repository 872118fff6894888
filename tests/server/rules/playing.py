"""Seeded games in which every kind of input happens: plays, cancels, concessions, stops, clocks and judges."""

from collections import Counter
from contextlib import suppress
from random import Random

from events import vocabulary as ev
from events.batches import Batch
from events.fairness import commitment_to
from events.values import TURN_STEPS, Clock, DeckEntry, Stops, Terms
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.cards.pool import POOL
from server.rules.core.chance import Chance
from server.rules.projector.anchors import ANCHORS, priority_at
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover

BASICS = dict(zip("WUBRG", ["Plains", "Island", "Swamp", "Mountain", "Forest"], strict=True))


def deck_of(counts):
    return tuple(DeckEntry(name, count) for name, count in counts.items())


def random_deck(rng):
    """From the whole pool, with enough fast mana for the dearest cards to be cast."""
    colors = rng.sample("WUBRG", rng.choice([1, 2, 2, 3, 5]))
    castable = [name for name, card in POOL.items() if set(card.faces[0].traits.colors) <= set(colors)]
    counts = Counter(rng.choices(rng.sample(castable, 16), k=26))
    counts.update(BASICS[color] for color in rng.choices(colors, k=14))
    counts.update(
        {
            "Sol Ring": 4,
            "Lotus Petal": 3,
            "Birds of Paradise": 2 * ("G" in colors),
            "Cast Through Time": 2 * ("U" in colors),
        }
    )
    return deck_of(+counts)


class WildGame:
    def __init__(self, seed, decks=None, *, auto_pass=True, catalogue=CATALOGUE, tame=False):
        self.rng = Random(seed)
        self.decks = decks or [random_deck(self.rng) for _ in range(self.rng.choice([2, 2, 2, 3, 4, 6]))]
        self.secret = seed.to_bytes(32)
        self.catalogue, self.auto_pass, self.tame = catalogue, auto_pass, tame
        self.projector = Projector(catalogue, Chance(self.secret))
        self.bot = RandomBot(seed)
        self.log, self.history = [], []

    @property
    def state(self):
        return self.projector.state

    def batches(self, turns=None):
        for batch in self._batches(turns):
            self.log += batch
            self.history.append(Batch(len(self.history) + 1, 0, batch))
            yield batch

    def play(self, turns=None):
        for _ in self.batches(turns):
            pass
        return self

    def recovered(self, log=None):
        return recover(self.catalogue, Chance(self.secret), self.log if log is None else log)

    def _batches(self, turns):
        terms = Terms(clock=Clock(600_000, 5000, 60_000), judged=True)
        yield self.projector.open(
            len(self.decks), "freeform", commitment_to(self.secret), auto_pass=self.auto_pass, terms=terms
        )
        for seat, deck in enumerate(self.decks):
            yield self.projector.join(f"Player {seat + 1}", deck, entropy=str(seat))
        while not self.state.over and (turns is None or self.state.turn <= turns):
            yield self.step()

    def step(self):
        projector, decision, rng = self.projector, self.state.decision, self.rng
        if not self.tame and rng.random() < (0.0005 if decision and decision.kind == "priority" else 0.004):
            return projector.concede(rng.choice([p.seat for p in self.state.players if not (p.left or p.conceded)]))
        if projector.paused:
            return projector.proceed()
        if not self.tame and (self.state.on_hold or rng.random() < 0.05):
            with suppress(Refused):
                return self._around_the_rules(decision)
        if decision.cancellable and not self.tame and rng.random() < 0.05:
            return projector.cancel(decision.seat, decision.id)
        try:
            return projector.answer(decision.seat, decision.id, self._choice(decision))
        except Refused:
            return projector.answer(decision.seat, decision.id, decision.default)

    def _around_the_rules(self, decision):
        projector, rng, state = self.projector, self.rng, self.state
        if state.on_hold:
            return projector.note(ev.GameResumed())
        seat, seq = rng.randrange(state.seats), max(1, len(self.history) - rng.randrange(10))
        if rng.random() < 0.02:
            return projector.rewind(priority_at(self.history, seq), seq)
        stops = Stops(
            ("main1", "main2", *rng.sample(TURN_STEPS, 2)), tuple(rng.sample(TURN_STEPS, 2)), rng.random() < 0.3
        )
        inputs = [
            lambda: projector.set_stops(seat, rng.choice([None, stops])),
            lambda: projector.set_full_control(seat, rng.random() < 0.2),
            lambda: projector.hold_priority(seat, True),
            lambda: projector.set_yield(seat, state.stack[-1] if state.stack else 0, True),
            lambda: projector.pass_turn(decision.seat, decision.id),
            lambda: projector.offer_draw(0),
            lambda: projector.decline_draw(seat),
            lambda: projector.note(ev.TimeSpent(decision.seat, 1000)),
            lambda: projector.note(ev.JudgeCalled(seat, seq, "Is this right?")),
            lambda: projector.note(ev.JudgeCallClosed(seat)),
            lambda: projector.note(ev.GamePaused()),
        ]
        return rng.choice(inputs)()

    def _choice(self, decision):
        ids, roll = [option.id for option in decision.options], self.rng.random()
        if "mana" in ids and roll < 0.02:
            return ["mana"]
        if decision.kind in ("mulligan", "attackers") and roll < 0.6:
            return decision.default
        lands = [option.id for option in decision.options if option.action == "play"]
        return lands[:1] or self.bot.choose(self.state, decision)


def since_anchor(log):
    """The place just after the last anchor, or 0 before the game starts."""
    return next((place for place in range(len(log), 0, -1) if isinstance(log[place - 1], ANCHORS)), 0)


def of_kind(log, kind=ev.GameEnded):
    return [event for event in log if isinstance(event, kind)]
