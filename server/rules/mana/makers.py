"""106.3: which of the mana that is spent was made by artifacts, and by Treasures."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Final

from events.state import GameObject
from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import Purpose, mana_text
from server.rules.core.model.node import Node
from server.rules.core.questions import Play


class CountsMakers(Node, frozen=True):
    """A node that looks at whether artifacts or Treasures made the mana that was spent on a spell."""


class Maker(IntEnum):
    OTHER = 0
    ARTIFACT = 1
    TREASURE = 2


_TERMS: Final = {Maker.OTHER: "", Maker.ARTIFACT: "from an artifact", Maker.TREASURE: "from a Treasure"}
_Unit = tuple[str, Maker]


def by_maker(mana: str, of_artifacts: str, of_treasures: str) -> list[_Unit]:
    artifacts = Counter(mana) & Counter(of_artifacts)
    treasures = artifacts & Counter(of_treasures)
    parts = Counter(mana) - artifacts, artifacts - treasures, treasures
    return [(each, maker) for maker, part in zip(Maker, parts, strict=True) for each in part.elements()]


def choose_makers(
    ctx: Context, mana: str, among: Sequence[_Unit], purpose: Purpose, cost: Cost | None
) -> Play[list[_Unit]]:
    """Of mana that is otherwise alike. What artifacts made is kept for last, unless a card in sight counts it."""
    units = [unit for unit in among if unit[0] in mana]
    spare = Counter(each for each, _ in units) - Counter(mana)
    kinds = Counter(each for each, _ in set(units))
    if not (any(kinds[each] > 1 for each in spare) and _is_counted(ctx, purpose, cost)):
        return [units[place] for place in _first(units, mana, int)]
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "mana_to_spend", ctx.source, mana_text((mana,)))
    for place, (each, maker) in enumerate(units):
        card = "Treasure" if maker is Maker.TREASURE else None
        ask.add(Option(f"mana{place}", "spend", (), card, each, _TERMS[maker]), place)

    def check(picked: list[int]) -> str | None:
        fits = sorted(units[place][0] for place in picked) == sorted(mana)
        return None if fits else f"That is not {mana_text((mana,))}."

    default = _first(units, mana, lambda maker: -maker)
    return [units[place] for place in (yield from ask.pick(len(default), len(default), default, check))]


def _is_counted(ctx: Context, purpose: Purpose, cost: Cost | None) -> bool:
    """It goes by public cards alone, or the question would tell of a hand."""
    if not isinstance(purpose, GameObject):
        return cost is not None and any(part.notes_mana for part in cost.parts)
    game = ctx.game
    abilities = (
        each for holder in (purpose, *game.permanents(ctx.controller)) for each in game.traits(holder).abilities
    )
    return any(isinstance(node, CountsMakers) for each in abilities for node in each.walk())


def _first(units: Sequence[_Unit], mana: str, rank: Callable[[Maker], int]) -> list[int]:
    order = sorted(range(len(units)), key=lambda place: rank(units[place][1]))
    return [
        place for each, count in Counter(mana).items() for place in [at for at in order if units[at][0] == each][:count]
    ]
