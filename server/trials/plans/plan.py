"""What a planned game starts with, and what its players mean to do."""

from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import Final

from events.values import Step, Zone
from server.trials.plans.things import Looks, Thing

_FLASH: Final = "You may cast spells as though they had flash."
_HASTE: Final = "Creatures you control have haste."


def harmless_to(target: Thing | int) -> str:
    return "Target player gains 1 life." if isinstance(target, int) else "Untap target permanent."


class Stage(IntEnum):
    """Errands go in this order. All but the first wait for the plan's moment, and a `HELD` one is responded to."""

    SETUP = 0
    HELD = 1
    GOAL = 2


@dataclass(eq=False)
class Errand:
    """One play: of `actions`, with the card of that name, and if it is given, that `text`.

    One with no actions is to wait for the ability whose key is `card`.
    """

    seat: int
    actions: tuple[str, ...]
    card: str
    stage: Stage
    text: str = ""
    aims: list[Thing | int] = field(default_factory=list)
    moment: Step | None = None
    optional: bool = False


@dataclass
class Side:
    """What one player starts with, besides things. `mana` is in their pool."""

    life: int
    counters: dict[str, int] = field(default_factory=dict)
    mana: str = ""
    lands: bool = True


class Plan:
    """Seat 0 has the card, and `source` has the ability that is being planned for.

    `named` and `players` hold what its selectors stand for. It would rather target `targets`, and pay with `fodder`.
    """

    def __init__(self, source: Thing, rng: Random) -> None:
        self.source, self.rng = source, rng
        self.things = [source]
        self.sides = (Side(life=40), Side(life=60))
        self.named: dict[object, Thing] = {}
        self.players: dict[str, int] = {}
        self.that_player = 1
        self.active: int | None = None
        self.moment: Step | None = None
        self.starts_early = False
        self.turns = 3
        self.repeats = 1
        self.errands: list[Errand] = []
        self.attackers: list[Thing] = []
        self.blocks: list[tuple[Thing, Thing]] = []
        self.targets: list[Thing | int] = []
        self.fodder: list[Thing] = []
        self.way = ""
        self.x: int | None = None
        self.modes: set[int] = set()
        self._drafts: list[Errand] = []
        self._casts: dict[Thing, Errand] = {}

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def prop(self, seat: int | None = None, zone: Zone = "battlefield", looks: Looks | None = None) -> Thing:
        self.things.append(Thing(f"Prop {len(self.things)}", looks=looks or Looks(), seat=seat, zone=zone))
        return self.things[-1]

    def enchantment(self, seat: int, text: str) -> Thing:
        same = (each for each in self.things if (each.seat, each.looks.lines) == (seat, [text]))
        cost = self.rng.choice(("{0}", "{9}"))
        return next(same, None) or self.prop(seat, looks=Looks(types=["Enchantment"], cost=cost, lines=[text]))

    def do(self, errand: Errand) -> None:
        self._drafts.append(errand)

    def bring_about(self, seat: int, effect: str, *aims: Thing | int, stage: Stage = Stage.SETUP) -> None:
        """The player activates a prop that has this effect."""
        self.do(Errand(seat, ("activate",), self.enchantment(seat, f"{{0}}: {effect}").name, stage, aims=[*aims]))

    def cast(self, thing: Thing, stage: Stage) -> None:
        """It starts in a hand, and is cast or played whoever's turn it is. What cannot be, enters as a copy."""
        seat = thing.settle()
        self.enchantment(seat, _HASTE)
        if thing.ability:
            thing.zone, aim = "library", thing.aims[0] if thing.aims else 0
            self.bring_about(seat, harmless_to(aim), aim, stage=stage)
        elif thing.token or thing.transformed:
            self.bring_about(seat, "Create a token that's a copy of target permanent.", thing, stage=stage)
        elif thing not in self._casts:
            self.enchantment(seat, _FLASH)
            thing.zone = "hand"
            self._casts[thing] = Errand(seat, ("cast", "play"), thing.name, stage, aims=thing.aims)
            self.do(self._casts[thing])

    def means_to_play(self, thing: Thing) -> bool:
        return any(each.card == thing.name and "cast" in each.actions for each in self._drafts)

    def call_off(self, thing: Thing) -> Stage | None:
        """If it was to be cast, it no longer is, and this tells when that would have been."""
        errand = self._casts.pop(thing, None)
        if errand is None or errand not in self._drafts:
            return None
        self._drafts.remove(errand)
        return errand.stage

    def hurt(self, dealer: Thing, victim: Thing | int, stage: Stage = Stage.SETUP) -> None:
        self.animate(dealer)
        self.bring_about(0, "Target creature deals 1 damage to any target.", victim, dealer, stage=stage)

    def warm_up(self, thing: Thing, stage: Stage = Stage.SETUP) -> None:
        """One of its own abilities is activated, if any can be."""
        self.do(Errand(thing.settle(), ("activate",), thing.name, stage, optional=True))

    def animate(self, thing: Thing) -> None:
        if thing.face is None:
            thing.looks.types.append("Creature")
        elif "Creature" not in thing.face.traits.types and thing.zone == "battlefield":
            self.bring_about(0, "Target permanent becomes a 4/4 creature in addition to its other types.", thing)

    def attack(self, thing: Thing) -> int:
        """Gives the attacking seat."""
        self.active = thing.settle(self.rng.randrange(2) if self.active is None else self.active)
        if thing not in self.attackers:
            self.animate(thing)
            self.attackers.append(thing)
        return self.active

    def block(self, blocker: Thing, attacker: Thing) -> None:
        if blocker.seat is not None:
            attacker.settle(1 - blocker.seat)
        blocker.settle(1 - self.attack(attacker))
        self.animate(blocker)
        self.blocks.append((blocker, attacker))

    def close_round(self, awaited: str = "") -> None:
        """Fixes the errands so far. Later ones wait until the ability with the key `awaited` is on the stack."""
        if self.attackers and self.moment is None:
            self.moment = self.rng.choice(("declare_attackers", "declare_blockers", "declare_blockers"))
        for errand in sorted(self._drafts, key=lambda each: each.stage):
            errand.moment = None if errand.stage is Stage.SETUP else self.moment
            self.errands.append(errand)
        self._drafts = []
        if awaited:
            self.errands.append(Errand(0, (), awaited, Stage.GOAL))
