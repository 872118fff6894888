"""Following each copy of a card from object to object (400.7), with the cause and the rule of each move."""

import difflib
import unicodedata
from collections.abc import Iterator
from types import SimpleNamespace

from msgspec import Struct

from events import vocabulary as ev
from events.state import GameState
from events.values import Copiable, FaceDown, Step
from events.vocabulary import Event
from replays.errors import ReplayError, blaming
from replays.replay import Replay, view_name
from replays.telling.phrases import listed, name_of, printable
from replays.telling.templates import Teller
from replays.telling.wording import wording


class Happening(Struct, frozen=True):
    """`turn` is 0, and `step` None, before the first turn."""

    seq: int
    turn: int
    step: Step | None
    text: str


class CardHistory(Struct):
    """One physical card or token. A view loses a card in a hidden zone, so there it can have several histories."""

    owner: int
    owner_name: str
    happenings: list[Happening] = []


def card_histories(replay: Replay, name: str) -> tuple[str, list[CardHistory]]:
    """The card's full name, and a history for each copy. One that stayed in its library has no happenings."""
    card = _full_name(replay, name)
    follower = _Follower(card)
    for seq, state, event in replay.steps():
        with blaming(seq + 1):
            for history, text in follower.notice(state, event):
                at = event.state if isinstance(event, ev.StateSet) else state
                history.happenings.append(Happening(seq, at.turn, at.step, printable(text)))
    return card, follower.histories


def _as_tuple(subjects: int | tuple[int, ...]) -> tuple[int, ...]:
    return subjects if isinstance(subjects, tuple) else (subjects,)


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'").replace("æ", "ae"))
    return "".join(each for each in letters if each.isalnum())


def _full_name(replay: Replay, typed: str) -> str:
    cards = replay.state_at(replay.last_seq).cards.values()
    names = {_plain(face.traits.name): card.name for card in cards for face in card.faces}
    names |= {_plain(card.name): card.name for card in cards}
    wanted = _plain(typed)
    if wanted in names:
        return names[wanted]
    close = [key for key in names if wanted and wanted in key] or difflib.get_close_matches(wanted, names, n=1)
    hint = f" Did you mean {listed(sorted({names[key] for key in close})[:3], 'or')}?" if close else ""
    raise ReplayError(f'no card in {view_name(replay.audience)} is named "{typed}".{hint}')


class _Follower:
    def __init__(self, card: str) -> None:
        self._card = card
        self.histories: list[CardHistory] = []
        # Ids are never used twice, so a card keeps every id that it has had.
        self._objects: dict[int, CardHistory] = {}
        self._abilities: dict[int, CardHistory] = {}
        self._fired: list[CardHistory] = []

    def notice(self, state: GameState, event: Event) -> Iterator[tuple[CardHistory, str]]:
        if isinstance(event, ev.StateSet):
            yield from self._find_in(event)
            return
        self._follow_card(state, event)
        self._follow_ability(event)
        teller, entry = Teller(state), wording("story").events[event.type]
        for words, ours in ((entry.card, self._objects), (entry.ability, self._abilities)):
            found = [teller.follow(path, event) for path in entry.about] if words else []
            groups = ([ours[each] for each in _as_tuple(subjects) if each in ours] for subjects in found)
            for history in next(filter(None, groups), ()):
                if text := teller.fill(words, event):
                    yield history, text
        if isinstance(event, ev.PlayerLeft):
            for each in state.objects.values():
                if each.owner == event.seat and each.id in self._objects and each.zone != "library":
                    yield self._objects[each.id], teller.phrase("left_with_owner", each)

    def _new(self, state: GameState, owner: int) -> CardHistory:
        self.histories.append(CardHistory(owner, printable(name_of(state, owner))))
        return self.histories[-1]

    def _find_in(self, event: ev.StateSet) -> Iterator[tuple[CardHistory, str]]:
        state = event.state
        for each in state.objects.values():
            if each.own.card == self._card and each.kind in ("card", "token"):
                history = self._objects[each.id] = self._objects.get(each.id) or self._new(state, each.owner)
                if each.zone != "library":
                    yield history, Teller(state).phrase("found", SimpleNamespace(zone=each.zone, reason=event.reason))
        for delayed in state.delayed.values():
            self._claim(delayed.id, *delayed.objects, delayed.source)

    def _follow_card(self, state: GameState, event: Event) -> None:
        match event:
            case ev.DeckRegistered(first_id=int(first_id)):
                names = (entry.name for entry in event.deck for _ in range(entry.count))
                for card_id, name in enumerate(names, first_id):
                    if name == self._card:
                        self._objects[card_id] = self._new(state, event.seat)
            case (
                ev.ZoneChanged(card=self._card, new_object=int(new_id))
                | ev.ZoneChanged(face_down=FaceDown(hidden=Copiable(card=self._card)), new_object=int(new_id))
            ):
                known = None if event.object is None else self._objects.get(event.object)
                old = None if event.object is None else state.find(event.object)
                if known or old is None or old.face_down:
                    self._objects[new_id] = known or self._new(state, event.owner)
            case (
                ev.TurnedFaceUp(card=self._card) | ev.FaceShown(face_down=FaceDown(hidden=Copiable(card=self._card)))
            ) if event.object not in self._objects:
                self._objects[event.object] = self._new(state, state.objects[event.object].owner)
            case ev.TokenCreated(card=self._card):
                self._objects[event.object] = self._new(state, event.controller)

    def _follow_ability(self, event: Event) -> None:
        match event:
            case ev.DelayedTriggerCreated(trigger=delayed):
                self._claim(delayed.id, *delayed.objects, delayed.source)
            case ev.DelayedTriggerFired():
                self._fired = [self._abilities[event.id]] if event.id in self._abilities else []
            case ev.AbilityTriggered(trigger=trigger) if self._fired:
                self._abilities[trigger.id] = self._fired.pop()
            case ev.AbilityTriggered(trigger=trigger):
                self._claim(trigger.id, trigger.source)
            case ev.AbilityActivated(object=int(ability)):
                self._claim(ability, event.source)

    def _claim(self, ability: int, *about: int | None) -> None:
        for each in about:
            if each is not None and each in self._objects:
                self._abilities[ability] = self._objects[each]
                return
