"""715, 720 and 702.127: where an Adventure, an Omen or a half with aftermath goes, and how it is cast again."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.leaving_the_stack import LeavingTheStack, ThenExiled
from server.rules.actions.library import shuffle
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.rule_changes import CastPermission, CastRestriction, Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move

_ADVENTURER: Final = Mark[tuple[int, ...]]("on an adventure for", tuple)


class GoesOnAnAdventure(LeavingTheStack, frozen=True):
    keyword: ClassVar[str | None] = "adventure"

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return move.finishes_resolving

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "715.3d"
        proposal.afterwards.append(lambda card: _ADVENTURER.set(ctx.game, card.id, (ctx.controller,)))

    def describe(self, words: Words) -> str:
        return "Exile this card as it resolves."


class ReturnsFromAnAdventure(CastPermission, frozen=True):
    @property
    def scope(self) -> Scope:
        return "exile"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [Permit(ctx.source, lands=True, face=0)] if _ADVENTURER.get(ctx.source) == (seat,) else ()

    def describe(self, words: Words) -> str:
        return "You may play this card from exile after its Adventure."


class ShuffledAway(LeavingTheStack, frozen=True):
    keyword: ClassVar[str | None] = "omen"

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return move.finishes_resolving

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "library", "720.3d"
        proposal.afterwards.append(lambda card: shuffle(ctx.game, card.owner))

    def describe(self, words: Words) -> str:
        return "Shuffle this card into its owner's library as it resolves."


class _OnlyFromAGraveyard(CastRestriction, frozen=True):
    @property
    def scope(self) -> Scope:
        return "itself"

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return spell.casting is None or spell.casting.zone != "graveyard"

    def describe(self, words: Words) -> str:
        return "This half can be cast only from a graveyard."


class _Aftermath(ThenExiled, frozen=True):
    keyword: ClassVar[str | None] = "aftermath"
    rule: ClassVar[str] = "702.127a"

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return ctx.source.casting is not None and move.destination != "exile"


AFTERMATH: Final = Keyword("aftermath", (_OnlyFromAGraveyard(), _Aftermath()))
