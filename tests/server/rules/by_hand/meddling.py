"""Seeded games on a crowded board, in which judges and players make changes of every kind, sensible or not."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch
from events.changes import Change, as_pick
from events.fairness import commitment_to
from events.values import Terms
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.rules.by_hand.kinds import ACTIONS, ANNOUNCE, CORRECTIONS, ENTER
from server.rules.core.chance import NoChance
from server.rules.projector.anchors import priority_at, require_same_players, rewind_owed
from server.rules.projector.projector import Refused
from server.rules.projector.recovery import recover
from server.scenarios.cards import ScenarioCards, defined_cards
from server.scenarios.schema import Defined, DefinedFace, Placed, Seat
from server.scenarios.setup import starting_state, table_opened
from tests.replays.recording import SECRET


def invented(name, type_line, text="", cost="{0}", kind=Defined, **rest):
    size = {"power": 2, "toughness": 2} if "Creature" in type_line else {}
    return kind(name=name, type_line=type_line, oracle_text=text, mana_cost=cost, **size | rest)


def two_faced(layout, front, back):
    faces = [invented(*each, kind=DefinedFace) for each in (front, back)]
    return Defined(name=f"{front[0]} // {back[0]}", layout=layout, card_faces=faces)


OX = "Creature — Ox"
HELD = [
    invented("Trick", "Instant", "Juggle target kettle."),
    invented("Juggler", OX, "Flash\n{T}: Juggle target kettle.\nWhen this creature dies, juggle."),
    invented("Odd Land", "Land", "{T}: Add {R}.", cost=""),
    invented("Odd Aura", "Enchantment — Aura", "Enchant kettle"),
    invented("Odd Saga", "Enchantment — Saga", "I — Juggle."),
    invented("Odd Walker", "Planeswalker — Jace", "+1: Juggle.", loyalty="X"),
    invented("Odd Siege", "Battle — Siege", "Juggle.", defense=2),
    invented("Rider", OX, "Mutate {0}", layout="mutate"),
    invented("Fader", OX, "Phasing"),
    invented("Blade", "Artifact — Equipment", "Equipped creature gets +1/+1.\nEquip {0}"),
    invented("Mourner", OX, "Whenever another creature dies, you gain 1 life."),
    invented(
        "Cage",
        "Artifact",
        "When this artifact enters, exile target creature until this artifact leaves the battlefield.",
    ),
    two_faced("transform", ("Day Ox", OX, "Juggle."), ("Night Ox", OX, "Flying")),
    two_faced("split", ("Hall", "Enchantment — Room", "Juggle."), ("Attic", "Enchantment — Room", "Juggle.")),
    two_faced("split", ("Hither", "Instant", "Juggle."), ("Yon", "Sorcery", "Juggle.")),
    two_faced("adventure", ("Squire", OX, "Juggle."), ("Errand", "Instant — Adventure", "Juggle.")),
    two_faced("flip", ("Novice", OX, "Juggle."), ("Master", OX, "Juggle.")),
]
# No play shows one of these, since nobody can cast it.
SECRETS = [invented(f"Secret {number}.", OX if number % 2 else "Sorcery", cost="{99}") for number in range(36)]
CARDS = defined_cards([*HELD, *SECRETS], by_hand=True)


def seat(rng, number):
    secrets = [each.name for each in SECRETS[12 * number : 12 * (number + 1)]]
    some = [each.name for each in rng.sample(HELD, 5)]
    board = ["Juggler", "Odd Land", "Fader", "Blade", "Mourner", "Day Ox", "Novice", "2 Mountain"]
    return Seat(
        battlefield=[*board, Placed(card="Grizzly Bears", commander=True), Placed(card="Shock", face_down="manifest")],
        hand=[*secrets[:2], "3 Trick", "Rider", "Shock", *some],
        library=rng.sample([*secrets[2:], "Trick", "Trick", "Cage", "Odd Aura"], 14),
        graveyard=["Wall of Blossoms", "Odd Aura"],
    )


class Meddling:
    """An even seed has a judge, and one in three has three players."""

    def __init__(self, seed):
        self.rng, self.bot = Random(seed), RandomBot(seed)
        terms, commitment = Terms(judged=seed % 2 == 0, by_hand=True), commitment_to(SECRET)
        seats = {name: seat(self.rng, number) for number, name in enumerate("ABC"[: 2 + (seed % 3 == 0)])}
        state = starting_state(seats, commitment, ScenarioCards(CARDS, by_hand=True), "commander")
        state.terms = terms
        opened = replace(table_opened(len(seats), commitment, "commander"), terms=terms)
        self.batches = [[opened], [ev.StateSet(state, "scenario")]]
        self.rules = self.recovered()[0]

    @property
    def state(self):
        return self.rules.state

    def recovered(self):
        return recover(CATALOGUE, NoChance(), [event for batch in self.batches for event in batch])

    def play(self, inputs):
        for _ in range(inputs):
            with suppress(Refused):
                if not self.state.over:
                    self.step()
        return self

    def step(self):
        """Logs one input, or raises `Refused`."""
        self.batches.append(self._input())
        return self.batches[-1]

    def _input(self):
        rules, state, rng, roll = self.rules, self.state, self.rng, self.rng.random()
        decision, anyone = state.decision, rng.randrange(state.seats)
        if rules.paused:
            return rules.proceed()
        if (proposal := state.proposal) and roll < 0.95:
            agrees = rng.random() < 0.98
            return self._going_back(
                proposal.seq, lambda: rules.answer_proposal(proposal.awaited[0], proposal.id, agrees=agrees)
            )
        if roll < 0.002 and state.seats > 2:
            return rules.concede(anyone)
        if (roll < 0.02 and state.terms.judged) or (state.on_hold and roll < 0.3):
            return rules.note(ev.GameResumed() if state.on_hold else ev.GamePaused())
        if roll < 0.01:
            seq = max(2, len(self.batches) - rng.randrange(10))
            return self._going_back(seq, lambda: rules.propose_change(anyone, None, seq))
        if roll < 0.03:
            return self._going_back(len(self.batches), lambda: rules.raise_objection(anyone))
        if roll < 0.3 or decision is None:
            change = self.change(CORRECTIONS)
            return (
                rules.correct(change, "Judy", "Why not")
                if state.terms.judged
                else rules.propose_change(anyone, change, None)
            )
        return rules.answer(decision.seat, decision.id, self._choice(decision))

    def _going_back(self, seq, give):
        earlier = seq and priority_at((Batch(n, 0, each) for n, each in enumerate(self.batches, 1)), seq)
        if earlier:
            require_same_players(earlier, self.state)
        events = give()
        return events + self.rules.rewind(earlier, seq) if rewind_owed(self.state) else events

    def _choice(self, decision):
        roll = self.rng.random()
        if decision.kind == "by_hand" and roll < 0.9:
            return [as_pick(self.change(ACTIONS if roll < 0.75 else ENTER))]
        if decision.kind == "announce" and roll < 0.5:
            return [as_pick(self.change(ANNOUNCE))]
        if mutations := [each.id for each in decision.options if each.value == "mutate"]:
            return mutations[:1]
        if decision.kind == "priority" and roll < 0.8:
            wanted = ("pass",) if roll < 0.6 else ("announce",)
            return [self.rng.choice([each.id for each in decision.options if each.action in wanted] or ["pass"])]
        if decision.kind == "consent" and roll < 0.1:
            return decision.default
        return decision.default if decision.kind == "targets" and roll < 0.5 else self.bot.choose(self.state, decision)

    def change(self, shapes):
        rng = self.rng
        kind = rng.choice([*shapes, *["move"] * 4 * ("move" in shapes)])
        shape = shapes[kind]
        names = [rng.choice(each.split("|")) for each in shape.needs.split()]
        names += [each for each in shape.takes.split() if rng.random() < 0.2] + ["seat"] * ("origin" in names)
        fields = {name: self._value(name, shape) for name in names}
        if "Creature" in fields.get("token", "") or ("power" in fields and rng.random() < 0.8):
            fields |= {"power": 2, "toughness": rng.randrange(3)}
        if kind == "attach" and rng.random() < 0.8:
            permanents = [self.state.objects[each] for each in self.state.battlefield]
            loose = [each.id for each in permanents if {"Aura", "Equipment"} & set(each.traits.subtypes)]
            fields |= {"objects": tuple(loose[:1]), "target": self._value("target", shape)}
        return Change(kind, **fields)

    def _value(self, name, shape):
        rng, state = self.rng, self.state
        if name == "objects":
            zone = rng.choice(shape.zones.split())
            among = [each.id for each in state.objects.values() if each.zone == zone]
            among = among if among and rng.random() < 0.95 else [0, *state.phased_out, *state.memory.last_known]
            return tuple(rng.sample(among, min(len(among), rng.choice([1, 1, 1, 2, 4]))))
        if name in ("target", "source"):
            return rng.choice([*range(state.seats)] * 3 + state.battlefield)
        values = {
            "seat controller": range(state.seats),
            "life": (0, *range(1, 60)),
            "amount depth keep_top keep_bottom line power toughness loyalty": (-1, 0, 1, 1, 1, 2, 2, 3),
            "counter": (
                "+1/+1",
                "-1/-1",
                "loyalty",
                "stun",
                "shield",
                "flying",
                "lore",
                "finality",
                "defense",
                "rad",
                "!",
            ),
            "origin": ("hand", "library", "library", "exile"),
            "zone": ("hand", "library", "battlefield", "battlefield", "graveyard", "exile", "command", "stack"),
            "mana colors": ("R", "WU", "X"),
            "token": ("Treasure", "Creature — Soldier", "Legendary Land — Forest", "Artifact — Vehicle", "Instant"),
            "keywords loses": (("flying",), ("infect", "haste"), ("juggling",)),
            "until": ("end_of_turn", "source_leaves", "your_next_turn", "end_of_combat"),
            "cost": ("{1}", "{X}{R}", "{R/P}", "{Q}"),
        }
        return rng.choice(next((each for names, each in values.items() if name in names.split()), (True,)))
