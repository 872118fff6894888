"""Who is repeating themselves, and how much of the log each seat has filled that way. It follows from the log alone.

A player can repeat some inputs without end, such as an equip cost of {0}. Whoever does pays for it, in time and in
room. Whoever only answers what that asks of them pays nothing.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import compress
from typing import Final

from events import vocabulary as ev
from events.values import Decision
from events.vocabulary import Event
from server.rules.projector.table_inputs import ASIDES

# How often a seat can make one play, or one lesser choice, before that is repeating itself. The count is for a run of
# one player's turns.
FREE_PLAYS: Final = 4
FREE_CHOICES: Final = 20

_OWN_ASIDES: Final = (ev.PassingChanged, ev.DrawOffered, ev.JudgeCalled, ev.CasterConsentChanged)
# Every event of every game comes by here, and a set of types is several times as quick as `isinstance`.
_ASIDES: Final = frozenset({*ASIDES, *_OWN_ASIDES})
_RESOLUTIONS: Final = (ev.ResolutionBegan, ev.ResolutionFailed)
_NOTED: Final = frozenset(
    {
        *(ev.DecisionOpened, ev.AbilityTriggered, ev.StepBegan, ev.TurnBegan, ev.ShortcutEnded),
        *(ev.SpellCast, ev.AbilityActivated, *_RESOLUTIONS),
    }
)
_NOTED_IN_A_SHORTCUT: Final = _NOTED | {ev.PriorityPassed}


class Repeats:
    """`seat` is the one that is repeating itself now, until the step ends or anyone makes a fresh play.

    What it put on the stack meanwhile is still its repeat when that resolves, whatever was played on top.
    """

    def __init__(self) -> None:
        self.seat: int | None = None
        self.filled: Counter[int] = Counter()
        self._plays: Counter[tuple[int, Hashable]] = Counter()
        self._choices: Counter[tuple[int, Hashable]] = Counter()
        self._triggered: set[tuple[int, str | None]] = set()
        self._stacked_by: dict[int, int] = {}
        self._asked: Decision | None = None
        self._active: int | None = None
        self._in_shortcut: int | None = None

    def follow(self, batch: Sequence[Event], bulk: int = 0) -> None:
        """A batch counts for its events, or for its `bulk` if that is more, since a game has a limit in bytes too."""
        for event in batch:
            if type(event) not in _ASIDES:
                self._take_input(event)
                break
            if isinstance(event, _OWN_ASIDES):
                self.filled[event.seat] += 1
        else:
            return
        payer, noted = self.seat, _NOTED if self._in_shortcut is None else _NOTED_IN_A_SHORTCUT
        for event in compress(batch, map(noted.__contains__, map(type, batch))):
            if type(event) is ev.PriorityPassed:
                if self._in_shortcut is not None:
                    payer = self.seat = self._in_shortcut
            elif self._stacked_by and isinstance(event, _RESOLUTIONS) and event.object in self._stacked_by:
                payer = self.seat = self._stacked_by.pop(event.object)
            else:
                self._note(event)
        if payer is not None:
            self.filled[payer] += max(len(batch), bulk)

    def _take_input(self, event: Event) -> None:
        """Only the first event of a batch can be one. Any later answer is a shortcut's."""
        asked = self._asked
        if isinstance(event, ev.ShortcutProposed):
            self.seat = self._in_shortcut = event.seat
            self.filled[event.seat] += len(event.moves)
        elif not isinstance(event, ev.DecisionAnswered) or asked is None or event.choice in (("pass",), ("decline",)):
            return
        elif asked.kind == "priority":
            option = next(each for each in asked.options if each.id in event.choice)
            self._play(asked.seat, (option.action, option.card, option.value), option.action == "mana")
        elif self._is_own_doing(asked):
            self._triggered.discard((asked.seat, asked.card))
            self._choices[key := (asked.seat, (asked.kind, asked.card))] += 1
            if self._choices[key] > FREE_CHOICES:
                self.seat = asked.seat

    def _play(self, seat: int, play: Hashable, lesser: bool) -> None:
        self._plays[seat, play] += 1
        self.seat = seat if self._plays[seat, play] > (FREE_CHOICES if lesser else FREE_PLAYS) else None
        # What the others choose from here on is in answer to this.
        for key in [key for key in self._choices if key[0] != seat]:
            del self._choices[key]

    def _is_own_doing(self, asked: Decision) -> bool:
        """A choice that is optional, or is for a new trigger of the seat's own, can keep a loop going."""
        optional = asked.cancellable or asked.kind in ("may", "cast_offer")
        return optional or (len(asked.options) > 1 and (asked.seat, asked.card) in self._triggered)

    def _note(self, event: Event) -> None:
        match event:
            case ev.StepBegan():
                self.seat = None
                self._stacked_by.clear()
                self._triggered.clear()
            case ev.DecisionOpened():
                self._asked = event.decision
            case ev.AbilityTriggered():
                self._triggered.add((event.trigger.controller, event.trigger.card))
            case ev.SpellCast() | ev.AbilityActivated() if self.seat is not None and event.object is not None:
                self._stacked_by[event.object] = self.seat
            case ev.TurnBegan() if event.seat != self._active:
                self._active = event.seat
                self._plays.clear()
                self._choices.clear()
            case ev.ShortcutEnded():
                self._in_shortcut = None
