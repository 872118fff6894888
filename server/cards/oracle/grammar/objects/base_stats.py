"""208.4b: "with base power and toughness 1/1"."""

import re

from server.cards.notation.objects.base_stats import AboveBasePower, WithBaseStats
from server.cards.notation.objects.matching import Filter
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require


@rule("suffix", "with base power and toughness <#stats>", weak=True)
def with_base(s: Scope, text: str) -> Filter:
    require(re.fullmatch(r"\d+/\d+", text), "it is no fixed size")
    power, toughness = map(int, text.split("/"))
    return WithBaseStats(power, toughness)


meanings("suffix", {"with power greater than its base power": AboveBasePower()})
