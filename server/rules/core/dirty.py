"""What the events since the rules last looked may have changed, so that each cache redoes no more than that."""

from collections.abc import Callable
from typing import Any, Final, Protocol, TypeVar

from events import vocabulary as ev
from events.vocabulary import Event


class Subscriber(Protocol):
    """A cache that keeps something about each permanent."""

    def forget(self) -> None:
        """Nothing that it keeps can be trusted."""

    def changed(self, objects: set[int]) -> None:
        """They came or went, or the layers may have changed them."""

    def turned(self, permanents: tuple[int, ...]) -> None:
        """They became tapped or untapped."""

    def turn_began(self, seat: int) -> None: ...


S = TypeVar("S", bound=Subscriber)


class Changes:
    """`touched` are the objects, lasting effects and delayed triggers that came, went or changed in themselves.
    An object that is neither a permanent nor a spell is among them only if it has an effect, or one applies to it.

    `new_board` says that a permanent came, went or was attached, and `anything` that no cache can be trusted.
    `suspects` are permanents that a state-based action might now apply to, or None for all of them. While the board is
    `rearranged`, so are those that depend on others: attachments and legends.
    """

    __slots__ = ("anything", "new_board", "rearranged", "subscribers", "suspects", "touched")

    def __init__(self) -> None:
        self.subscribers: dict[type, Any] = {}
        self.touched: set[int] = set()
        self.suspects: set[int] | None = None
        self.anything = self.new_board = self.rearranged = True

    def subscriber(self, kind: type[S]) -> S:
        """The one cache of that kind, which is made and subscribed when it is first asked for."""
        cache: S = self.subscribers.get(kind) or self.subscribers.setdefault(kind, kind())
        return cache

    def note(self, event: Event) -> None:
        if (kind := type(event)) not in _HARMLESS:
            _NOTES.get(kind, Changes._upheaval)(self, event)

    def suspect(self, permanent: int) -> None:
        if self.suspects is not None:
            self.suspects.add(permanent)

    def _upheaval(self, event: Event) -> None:
        self.anything = self.new_board = True
        self.suspects = None

    def _on_board(self, event: ev.TokenCreated | ev.Attached | ev.Unattached) -> None:
        self.touched.add(event.object)
        self.new_board = self.rearranged = True

    def _moved(self, event: ev.ZoneChanged) -> None:
        if event.origin == "battlefield":
            self.touched.add(event.object or 0)
            self.new_board = self.rearranged = True
        if event.destination == "battlefield":
            self.touched.add(event.new_object or 0)
            self.new_board = self.rearranged = True
        elif event.destination == "stack":
            self.touched.add(event.new_object or 0)

    def _turned(self, event: ev.Tapped | ev.Untapped) -> None:
        for cache in self.subscribers.values():
            cache.turned(event.objects)

    def _turn_began(self, event: ev.TurnBegan) -> None:
        for cache in self.subscribers.values():
            cache.turn_began(event.seat)

    def _removed(self, event: ev.ObjectRemoved) -> None:
        if event.zone == "battlefield":
            self._upheaval(event)


_NOTES: Final[dict[type[Event], Callable[[Changes, Any], object]]] = {
    ev.ZoneChanged: Changes._moved,
    ev.ObjectRemoved: Changes._removed,
    **dict.fromkeys((ev.TokenCreated, ev.Attached, ev.Unattached), Changes._on_board),
    **dict.fromkeys((ev.Tapped, ev.Untapped), Changes._turned),
    ev.TurnBegan: Changes._turn_began,
    **dict.fromkeys((ev.EmblemCreated, ev.SpellCopied, ev.SpellCast), lambda c, e: c.touched.add(e.object)),
    **dict.fromkeys((ev.EffectStarted, ev.EffectChanged), lambda c, e: c.touched.add(e.effect.id)),
    **dict.fromkeys(
        (ev.EffectEnded, ev.DelayedTriggerFired, ev.DelayedTriggerExpired), lambda c, e: c.touched.add(e.id)
    ),
    ev.DamageDealt: lambda c, e: c.suspect(e.target),
    ev.DelayedTriggerCreated: lambda c, e: c.touched.add(e.trigger.id),
    **dict.fromkeys((ev.CountersChanged, ev.MarkChanged), lambda c, e: c.touched.add(e.target)),
}
# No effect that sees only the board, plain source of mana or state-based action on a permanent can tell of these.
_HARMLESS: Final = frozenset(
    {
        *(ev.StepBegan, ev.StepSkipped, ev.StepsAdded, ev.LifeChanged, ev.DamagePrevented, ev.DamageRemoved),
        *(
            ev.AttackersDeclared,
            ev.EnteredAttacking,
            ev.EnteredBlocking,
            ev.AttackReselected,
            ev.BlockersDeclared,
            ev.FirstStrikeBegan,
            ev.RemovedFromCombat,
        ),
        *(ev.CombatEnded, ev.LandPlayed, ev.SpecialActionTaken, ev.KeywordActionTaken, ev.AbilityActivated),
        *(ev.AbilityTriggered, ev.TriggerStacked, ev.TriggerDropped, ev.TargetsChanged, ev.ResolutionFailed),
        *(ev.Countered, ev.CastPrevented, ev.CastDeclined, ev.ChoiceMade, ev.ReboundExiled, ev.ReboundSkipped),
        *(ev.CardsRevealed, ev.CardsLookedAt, ev.LibraryShuffled, ev.LibraryArranged, ev.DrawFailed, ev.RandomDrawn),
        *(ev.CoinFlipped, ev.DieRolled),
        *(ev.ReplacementApplied, ev.LoopWatched, ev.LibraryTopChanged, ev.HandKept, ev.MulliganTaken),
    }
)
