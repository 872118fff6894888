"""What one seat has learned of hidden cards, and can still be sure of. When in doubt, it forgets."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from events import vocabulary as ev
from events.state import EVERYONE, GameObject, GameState
from events.vocabulary import Event

# The only events that `Knowledge.note` learns from.
TELLING: Final = frozenset(
    {
        *(ev.ZoneChanged, ev.CardsRevealed, ev.CardsLookedAt, ev.LibraryShuffled, ev.LibraryArranged),
        *(ev.DecisionAnswered, ev.RandomDrawn, ev.StateSet),
    }
)


def sees_face(each: GameObject, seat: int) -> bool:
    return each.face_down is None or not {seat, EVERYONE}.isdisjoint(each.face_down.seen_by)


class Glimpses(Struct):
    """What lasts until the next grant of priority.

    `named` are library cards whose place the seat need not know. `searched` are the owners of libraries that somebody
    has looked through, `found` the names since revealed from those, and `chose` whether the latest choice was its own.
    """

    named: set[int] = set()
    searched: set[int] = set()
    found: list[str] = []
    chose: bool = False


class Knowledge(Struct):
    """It knows the name and place of the library cards that are `placed`.

    Others' `hands` go by name, since it cannot tell which of two namesakes was played.
    """

    seat: int
    placed: set[int] = set()
    hands: dict[int, list[str]] = {}
    glimpses: Glimpses | None = None

    def note(self, event: Event, state: GameState) -> None:
        """`state` is as it was just before the event."""
        now = self.glimpses = self.glimpses or Glimpses()
        match event:
            case ev.ZoneChanged():
                self._moved(event, state, now)
            case ev.DecisionAnswered():
                now.chose = event.seat == self.seat
            case ev.RandomDrawn():
                now.chose = False
            case ev.CardsLookedAt() if event.seat != self.seat:
                now.searched.update([event.owner] if event.zone == "library" else ())
            case ev.CardsRevealed(zone="hand") | ev.CardsLookedAt(zone="hand") if event.owner != self.seat:
                known = self.hands.setdefault(event.owner, [])
                for name in dict.fromkeys(event.cards):
                    known += [name] * (event.cards.count(name) - known.count(name))
            case ev.CardsRevealed(zone="library") | ev.CardsLookedAt(zone="library"):
                self._shown(event.owner, event.cards, state, now)
            case ev.LibraryShuffled():
                self.placed.difference_update(state.players[event.seat].library)
            case ev.LibraryArranged():
                moved = {*event.top, *event.bottom}
                if now.chose or len(moved) == 1:
                    self.placed |= moved & now.named
                else:
                    self.placed -= moved
            case ev.StateSet():
                self.placed, self.hands = set(), {}

    def _moved(self, event: ev.ZoneChanged, state: GameState, now: Glimpses) -> None:
        owner, card, own = event.owner, event.card or "", event.owner == self.seat
        if event.origin == "library":
            found = event.reason != "draw" and card in now.found
            knew = found or event.object in self.placed
            self.placed.discard(event.object or 0)
            if found:
                now.found.remove(card)
            elif not (own or knew) and (event.destination == "hand" or event.face_down):
                now.named.difference_update(state.players[owner].library)
        elif event.origin in ("hand", "outside"):
            knew = own or (event.origin == "outside" and not event.unseen)
            held = self.hands.get(owner, []) if event.origin == "hand" else []
            if event.destination in ("hand", "library") or event.face_down:
                held.clear()
            elif card in held:
                held.remove(card)
        else:
            old = state.objects.get(event.object or 0)
            knew = old is None or (old.kind == "card" and sees_face(old, self.seat))
        if knew and event.destination == "library" and event.new_object is not None:
            self.placed.add(event.new_object)
        elif knew and event.destination == "hand" and not own:
            self.hands.setdefault(owner, []).append(card)

    def _shown(self, owner: int, names: Sequence[str], state: GameState, now: Glimpses) -> None:
        """The event has no ids. The cards are the top ones, or the next after those just shown, except in a search."""
        library = [state.objects[each] for each in reversed(state.players[owner].library)]
        if owner not in now.searched and len(names) < len(library):
            shown = next((depth for depth, each in enumerate(library) if each.id not in now.named), 0)
            for depth in (0, shown):
                cards = library[depth : depth + len(names)]
                if [each.card for each in cards] == list(names):
                    self.placed.update(each.id for each in cards)
                    now.named.update(each.id for each in cards)
                    return
        if owner in now.searched and owner != self.seat:
            now.found += names
        now.searched.add(owner)
        now.named.update(each.id for each in _with_names(library, names))


def _with_names(cards: Sequence[GameObject], names: Sequence[str]) -> list[GameObject]:
    left, found = list(names), []
    for each in cards:
        if each.card in left:
            left.remove(each.card)
            found.append(each)
    return found


def known_in_hand(state: GameState, owner: int, knowledge: Knowledge) -> list[GameObject]:
    """Cards of another player's hand that stand for the names that the seat knows to be there."""
    player, decision = state.players[owner], state.decision
    hand = [state.objects[each] for each in player.hand]
    controlled = decision is not None and (decision.seat, decision.for_seat) == (knowledge.seat, owner)
    if player.revealed_hand is None and not controlled:
        # An ability such as ninjutsu or miracle needs that very card.
        at_work = {state.objects[each].source for each in state.stack} | {e.source for e in state.triggered.values()}
        names = list(knowledge.hands.get(owner, ()))
        names += (each.card for each in hand if each.id in at_work and each.card not in names)
        hand = _with_names(sorted(hand, key=lambda each: each.id not in at_work), names)
    return sorted(hand, key=lambda each: each.card)
