"""122.1c, 122.1h: the replacement effects that shield and finality counters create."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.counters import remove_counters
from server.rules.actions.damage import prevent
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage, Destruction, Move
from server.rules.effects.replacement import Inherent, OwnDeparture

_SHIELD_RULE: Final = "122.1c"


class _Finality(Inherent, OwnDeparture, frozen=True):
    watches: ClassVar[type] = Move
    keyword: ClassVar[str | None] = "finality"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.subject.zone == "battlefield" and proposal.destination == "graveyard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return "It has a finality counter, so it is exiled instead."


def _just_used(game: Game, permanent: GameObject) -> bool:
    """One counter stops all the damage that is dealt at once, which is all since the last action ended."""
    removals = (each for each in game.unnoticed if isinstance(each, ev.CountersChanged) and each.rule == _SHIELD_RULE)
    return any(each.target == permanent.id for each in removals)


class _AgainstDamage(Inherent, frozen=True):
    watches: ClassVar[type] = Damage
    keyword: ClassVar[str | None] = "shield counter"

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.target == ctx.source.id and (
            "shield" in ctx.source.counters or _just_used(ctx.game, ctx.source)
        )

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, proposal.amount)
        if not _just_used(ctx.game, ctx.source):
            remove_counters(ctx.game, ctx.source.id, "shield", 1, _SHIELD_RULE)

    def describe(self, words: Words) -> str:
        return "Prevent the damage and remove a shield counter."


class _AgainstDestruction(Inherent, frozen=True):
    watches: ClassVar[type] = Destruction
    keyword: ClassVar[str | None] = "shield counter"

    def applies(self, ctx: Context, proposal: Destruction) -> bool:
        by_effect = ctx.game.cause is not None
        return by_effect and proposal.subject is ctx.source and "shield" in ctx.source.counters

    def amend(self, ctx: Context, proposal: Destruction) -> None:
        proposal.cancelled = True
        remove_counters(ctx.game, ctx.source.id, "shield", 1)

    def describe(self, words: Words) -> str:
        return "Remove a shield counter instead."


COUNTER_ABILITIES: Final = {"finality": (_Finality(),), "shield": (_AgainstDamage(), _AgainstDestruction())}
