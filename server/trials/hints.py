"""The words and numbers in an ability, as hints of what a game for it should hold."""

import re
from random import Random
from typing import Final

from msgspec.structs import astuple

from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.card import Card
from server.trials.uses import Use

_LARGEST: Final = 1000


class Hints:
    """`words` and `numbers` are the plain values of its nodes' fields, and `text` is its description, in lower case."""

    def __init__(self, use: Use, rng: Random) -> None:
        face = use.face
        # What an ability needs may be told in another, such as the one that it is linked to.
        subject = use.path[1] if len(use.path) > 1 and rng.random() < 0.8 else face
        nodes = list(subject.walk(stop_at=Card)) + [node for each in use.path[2:] for node in each.walk(stop_at=Card)]
        # A keyword is what the card has or gives, not what it asks for.
        fields = [value for node in nodes if not isinstance(node, Keyword) for value in astuple(node)]
        values = [item for value in fields for item in (value if isinstance(value, tuple) else (value,))]
        self.words = sorted({each for each in values if isinstance(each, str) and each})
        self.numbers = sorted({each for each in values if type(each) is int and 1 < each <= _LARGEST})
        abilities = dict.fromkeys(each for each in nodes if isinstance(each, Ability))
        self.text = " ".join([use.text, *(each.describe(face.words()) for each in abilities)]).lower()
        self.counters = sorted(set(re.findall(r"([a-z]{3,}|[+-]\d/[+-]\d) counters?\b", self.text)))
        self._rng = rng

    def number(self) -> int:
        """One of its numbers or a neighbor, or else a small one."""
        rng = self._rng
        if self.numbers and rng.random() < 0.8:
            return rng.choice(self.numbers) + rng.choice((-1, 0, 0, 1))
        return rng.choice((1, 1, 2, 3, 5))
