"""702.80, 702.90, 702.164: wither, infect and toxic, which the rules for damage carry out."""

from typing import Final

from server.rules.core.model.abilities import Keyword

INFECT: Final = Keyword("infect")
WITHER: Final = Keyword("wither")


def toxic(count: int) -> Keyword:
    return Keyword("toxic", detail=str(count))
