"""All that people did by hand in a game, so that it is never mistaken for one that the rules played alone."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from msgspec import Struct

from events import vocabulary as ev
from events.batches import Batch
from events.changes import BY_HAND
from events.projections import apply
from events.state import GameState
from replays.telling.phrases import counted, listed, name_of, printable
from replays.telling.story import tell

_SIGNS: Final = frozenset({ev.CorrectionMade, ev.ActedByHand, ev.ChangeProposed, ev.CardChanged})
_TAKEN_BACK: Final = {"agreed": "take_back", "objection": "objection"}


class Deed(Struct, frozen=True):
    """`kind` is `correction`, `action`, `take_back` or `objection`, and `by` a judge's or a player's name."""

    seq: int
    kind: str
    by: str
    text: str


class DoneByHand(Struct):
    """`cards` are those that were cast or entered with text that the rules did not enforce."""

    deeds: list[Deed] = []
    cards: list[str] = []

    @property
    def summary(self) -> str:
        """Empty for a game that the rules played alone."""
        people = listed(list(dict.fromkeys(each.by for each in self.deeds)))
        changes = f"By hand: {counted(len(self.deeds), 'change')}, by {people}." if self.deeds else ""
        cards = f"The rules did not enforce the text of {listed(self.cards)}." if self.cards else ""
        return f"{changes} {cards}".strip()


def done_by_hand(batches: Iterable[Batch]) -> DoneByHand:
    log = [(seq, event) for seq, batch in enumerate(batches, 1) for event in batch.events]
    done, state, objector = DoneByHand(), GameState(), None
    if not any(map(_is_a_sign, (event for _, event in log))):
        return done
    # A made-up event can trip the fold in any way, and other checks say so.
    with suppress(Exception):
        for seq, event in log:
            objector = event.seat if isinstance(event, ev.Objected) else objector
            if found := _kind_and_maker(state, event, objector):
                done.deeds.append(Deed(seq, found[0], printable(found[1]), tell(state, event) or ""))
            apply(state, event)
            if (name := _played(state, event)) and name not in done.cards:
                done.cards.append(name)
    return done


def _is_a_sign(event: ev.Event) -> bool:
    return type(event) in _SIGNS or (
        isinstance(event, ev.StateSet | ev.CardDescribed)
        and (isinstance(event, ev.StateSet) or BY_HAND in event.printed.faces[0].traits.restrictions)
    )


def _kind_and_maker(state: GameState, event: ev.Event, objector: int | None) -> tuple[str, str] | None:
    match event:
        case ev.CorrectionMade():
            return "correction", f"Judge {event.judge}" if event.seat is None else name_of(state, event.seat)
        case ev.ActedByHand():
            return "action", name_of(state, event.seat)
        case ev.StateSet() if event.reason in _TAKEN_BACK:
            proposer = state.proposal.seat if state.proposal and event.reason == "agreed" else objector
            return _TAKEN_BACK[event.reason], name_of(state, proposer)
    return None


def _played(state: GameState, event: ev.Event) -> str | None:
    if isinstance(event, ev.ZoneChanged) and event.destination in ("stack", "battlefield"):
        arrived = [event.new_object or 0]
    else:
        arrived = [*state.battlefield, *state.stack] if isinstance(event, ev.CardChanged) else []
    found = (state.objects[each] for each in arrived)
    named = (each for each in found if not isinstance(event, ev.CardChanged) or each.definition == event.definition)
    marked = (each for each in named if BY_HAND in state.cards[each.definition].faces[0].traits.restrictions)
    return next((printable(each.card) for each in marked), None)
