"""Other ways to pay for a script's steps, for when automatic payment uses mana that a later step needs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, islice
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.values import Option
from server.scenarios import schema
from server.scenarios.actions import act, gain_priority
from server.scenarios.errors import Impossible, StepFailed
from server.scenarios.playthrough import Playthrough

_MOST_WAYS_A_STEP: Final = 50

# A source's name, and the mana that it is to make.
Way = tuple[str | None, int | str | None]


class _Paid(NamedTuple):
    """A step that used `sources` mana sources, and how many batches the log had before it."""

    number: int
    by: str
    turn: int
    sources: int
    batches: int


class Payments:
    """One attempt at a script. Steps in `by_hand` make their mana first, and those `reviewed` name their sources."""

    def __init__(
        self, by_hand: Mapping[int, Sequence[Way]] | None = None, changed: int = 0, reviewed: tuple[int, ...] = ()
    ) -> None:
        self._by_hand, self._changed, self._reviewed = dict(by_hand or {}), changed, reviewed
        self._to_review: int | None = None
        self._paid: list[_Paid] = []
        self._stuck: tuple[Playthrough, str] | None = None
        self._stuck_at = 0, 0

    def take(self, play: Playthrough, number: int, step: schema.Announced) -> None:
        batches, events = len(play.batches), len(play.events)
        try:
            if number in self._by_hand:
                _make_mana(play, step.by, self._by_hand[number])
            play.reviews = number in self._reviewed
            act(play, step)
        except Impossible:
            self._stuck, self._stuck_at = (play, step.by), (number, batches)
            self._to_review = number if step.choose and not play.reviews else None
            raise
        finally:
            play.reviews = False
        new = play.events[events:]
        if number in self._by_hand and play.state.players[play.seat(step.by)].mana:
            raise StepFailed("those sources do not pay for it")
        sources = sum(isinstance(event, ev.ManaAdded) for event in new)
        if sources and any(isinstance(event, ev.ManaSpent) for event in new):
            self._paid.append(_Paid(number, step.by, play.state.turn, sources, batches))

    def alternatives(self, *, only_earlier: bool = False) -> list["Payments"]:
        """If a player's step was impossible: attempts that each pay differently for one step since their untap."""
        if self._stuck is None:
            return []
        play, by = self._stuck
        naming = [] if self._to_review is None else [(*self._reviewed, self._to_review)]
        number, batches = self._stuck_at
        held = [] if number in self._by_hand else _mana_in_hand(Playthrough(play.batches[:batches]), by)
        return (
            [Payments(self._by_hand, self._changed, reviewed) for reviewed in naming]
            + [
                Payments({**self._by_hand, number: held[:count]}, self._changed, self._reviewed)
                for count in range(1, len(held) + 1)
            ]
            + [
                Payments({**self._by_hand, paid.number: ways}, paid.number, self._reviewed)
                for paid in reversed(self._paid)
                if paid.by == by and play.state.turn - paid.turn < play.state.seats
                if not only_earlier or paid.number < self._changed
                for ways in islice(_ways_to_pay(Playthrough(play.batches[: paid.batches]), paid), _MOST_WAYS_A_STEP)
            ]
        )


def _open_sources(play: Playthrough, by: str) -> list[Option]:
    gain_priority(play, by, "cast_offer", "may")
    if not play.options("mana"):
        raise Impossible("no mana can be made")
    play.answer(play.options("mana"))
    return play.options()


def _mana_in_hand(play: Playthrough, by: str) -> list[Way]:
    """No payment counts on these, so a step that needs them has them used first."""
    try:
        options = _open_sources(play, by)
    except Impossible:
        return []
    return [(each.card, each.value) for each in options if play.state.objects[each.objects[0]].zone == "hand"]


def _ways_to_pay(play: Playthrough, paid: _Paid) -> Iterator[tuple[Way, ...]]:
    try:
        options = _open_sources(play, paid.by)
    except Impossible:
        return
    kinds = dict.fromkeys((option.card, option.value) for option in options)
    # With many kinds of source there are millions, so only the first are looked at.
    for ways in islice(combinations_with_replacement(kinds, paid.sources), 100 * _MOST_WAYS_A_STEP):
        if _one_source_each(options, ways) is not None:
            yield ways


def _one_source_each(options: Sequence[Option], ways: Sequence[Way]) -> list[Option] | None:
    picked: dict[int, Option] = {}
    for way in ways:
        option = next((o for o in options if (o.card, o.value) == way and o.objects[0] not in picked), None)
        if option is None:
            return None
        picked[option.objects[0]] = option
    return list(picked.values())


def _make_mana(play: Playthrough, by: str, ways: Sequence[Way]) -> None:
    picked = _one_source_each(_open_sources(play, by), ways)
    if picked is None:
        raise Impossible("those sources have been used")
    if play.state.objects[picked[0].objects[0]].zone != "hand":
        play.answer(picked)
        return
    play.answer(picked[:1])
    if ways[1:]:
        _make_mana(play, by, ways[1:])
