"""711.2, 716.2 and 721.2: the parts of a leveler's, a Class's or a station card's text that need some level."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from events.values import Traits
from server.cards.keywords.levels import CHARGE, LEVEL
from server.cards.keywords.stages import AtLevel, had_while
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Both, Compares
from server.cards.oracle.grammar.lines.abilities import parts
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition, Modification

_LEVEL: Final = re.compile(r"LEVEL (\d{1,3})(?:-(\d{1,3})|\+)")
_STATS: Final = re.compile(r"(\d{1,3})/(\d{1,3})")
_CLASS_LEVEL: Final = re.compile(r"\{.+\}: Level (\d)")
_STATION: Final = re.compile(r"(\d{1,3})\+ \| (.+)")


class Band(NamedTuple):
    holds: Condition
    changes: tuple[Modification, ...]
    lines: list[str]


def _between(counter: str, least: str, most: str | None = None) -> Condition:
    enough = Compares(CountersOn(SELF, counter), Limit(">=", int(least)))
    return enough if most is None else Both(enough, Compares(CountersOn(SELF, counter), Limit("<=", int(most))))


def split_bands(traits: Traits, lines: Iterable[str]) -> tuple[list[str], list[Band]]:
    """The lines that always apply, and the bands."""
    always: list[str] = []
    bands: list[Band] = []
    rest = iter(lines)
    for line in rest:
        if (level := _LEVEL.fullmatch(line)) and (stats := _STATS.fullmatch(next(rest, ""))):
            bands.append(Band(_between(LEVEL, *level.groups()), (SetStats(int(stats[1]), int(stats[2])),), []))
        elif "Class" in traits.subtypes and (bar := _CLASS_LEVEL.fullmatch(line)):
            always.append(line)
            bands.append(Band(AtLevel(int(bar[1]), or_more=True), (), []))
        elif (station := _STATION.fullmatch(line)) and "Station" in always:
            bands.append(Band(_between(CHARGE, station[1]), (), [station[2]]))
        else:
            (bands[-1].lines if bands else always).append(line)
    if bands and "Station" in always and traits.power is not None and traits.toughness is not None:
        bands[-1] = bands[-1]._replace(changes=(AddTypes(("Creature",)), SetStats(traits.power, traits.toughness)))
    return always, bands


def banded(band: Band, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    if any(part.scope != "battlefield" for each in abilities for part in parts(each)):
        raise Unsupported("an ability that needs counters, and works off the battlefield")
    return had_while(band.holds, abilities, band.changes)
