"""702.47: a spell with the text of other cards added to its own."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from server.rules.core.game import Game
from server.rules.core.model.abilities import Resolving, Spell, targets_in
from server.rules.core.model.parts import Effect, Target
from server.rules.core.model.retargeted import with_own_targets

# Among the costs that a spell remembers, this stands before the name of a card that was spliced onto it.
SPLICED: Final = "splice "


class Spliced(Spell, frozen=True):
    added: tuple[Effect, ...] = ()

    def targets(self, modes: Iterable[int]) -> tuple[Target, ...]:
        return (*super().targets(modes), *(target for effect in self.added for target in targets_in(effect)))


def with_spliced(game: Game, spell: Resolving | None, paid: Sequence[str]) -> Resolving | None:
    names = [each.removeprefix(SPLICED) for each in paid if each.startswith(SPLICED)]
    if not names or spell is None:
        return spell
    texts = (game.definition(name).faces[0].spell for name in names)
    return _joined(spell.effect, tuple(each.effect for each in texts if each is not None))


@lru_cache(maxsize=256)
def _joined(own: Effect, added: tuple[Effect, ...]) -> Spliced:
    return Spliced(own, tuple(map(with_own_targets, added)))
