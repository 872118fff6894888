"""601.2f-h: what is due, and one way to pay it."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from events.state import GameObject
from events.values import Decision
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.mana_symbols import ManaCost
from server.rules.core.model.costs import Aid, Cost
from server.rules.core.model.mana_abilities import Activating, Purpose
from server.rules.mana.solver import Bill, bills
from server.rules.mana.uses import Picks, Use
from server.rules.mana.ways import ManaWay, as_payable

PHYREXIAN_LIFE: Final = 2


class Due(Struct, frozen=True):
    """A cost with its X announced, the generic mana that effects add or take off, and the least that it comes to."""

    cost: Cost
    x: int = 0
    change: int = 0
    floor: int = 0


class Payment(Struct, frozen=True):
    """The `steps` come after the `ways`, each with the mana that pays for it. `spell` is as it was proposed.

    `answers` are to the decisions that paying it opens, where those were asked beforehand.
    """

    cost: Cost
    picks: Picks
    ways: tuple[ManaWay, ...]
    mana: str
    life: int
    steps: tuple[tuple[Use, str], ...] = ()
    spell: GameObject | None = None
    answers: tuple[tuple[Decision, tuple[str, ...]], ...] = ()
    # The part of the `mana` that pays for {S}.
    snow: str = ""
    # And the part that could pay no generic mana.
    symbols_only: str = ""

    @property
    def made(self) -> int:
        return sum(len(way.mana) for way in self.ways) + sum(use.gain for use, _ in self.steps)


def being_cast(ctx: Context) -> GameObject | None:
    return ctx.source if ctx.source.id == PROPOSED and ctx.source.zone == "stack" else None


def paid_for(ctx: Context) -> Purpose:
    return Activating(ctx.source) if ctx.activating else being_cast(ctx)


def life_owed(ctx: Context, cost: Cost, for_mana: int) -> int:
    return for_mana + sum(part.life(ctx) for part in cost.parts)


def mana_owed(ctx: Context, due: Due, picks: Picks = ()) -> tuple[ManaCost, int]:
    """The printed mana, and the generic mana beside it."""
    cost, mana = due.cost, as_payable(ctx, due.cost.mana_cost)
    extra = mana.x * due.x + due.change
    for part in cost.parts:
        extra += part.generic(ctx)
    for part, picked in zip(cost.parts, picks, strict=False):
        extra -= part.reduction(ctx, picked)
        for symbol in part.symbols_off(ctx, picked):
            if (place := next((at for at, pip in enumerate(mana.pips) if set(pip) & set(symbol)), None)) is not None:
                mana, extra = mana._replace(pips=mana.pips[:place] + mana.pips[place + 1 :]), extra + 1
    if due.floor:
        mana = mana._replace(floor=due.floor)
    if cost.parts and (sole := "".join(part.sole_mana(ctx) for part in cost.parts)):
        return mana._replace(generic=0, pips=mana.pips + (sole,) * max(0, mana.generic + extra)), 0
    if not cost.x_mana:
        return mana, extra
    restricted = max(0, min(extra, mana.x * due.x))
    return mana._replace(pips=mana.pips + (cost.x_mana,) * restricted), extra - restricted


def helpers_of(ctx: Context, cost: Cost, picks: Picks) -> tuple[str, ...]:
    if not picks:
        return ()
    pairs = zip(cost.parts, picks, strict=False)
    return tuple(sorted(part.colors(ctx, each) for part, picked in pairs if isinstance(part, Aid) for each in picked))


def made_by(use: Use) -> ManaWay:
    """Mana that could be of several types is of the first."""
    return use.way._replace(output="".join(types[0] for types in use.mana[: len(use.mana) - len(use.way.bonus)]))


def bills_of(ctx: Context, due: Due, picks: Picks, life: int) -> Iterator[Bill]:
    """601.2b: what can be left to pay in mana, once the `picks` and so much `life` have paid their part."""
    return bills(*mana_owed(ctx, due, picks), life // PHYREXIAN_LIFE, helpers_of(ctx, due.cost, picks))
