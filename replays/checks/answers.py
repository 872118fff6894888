"""Did the players who have keys choose what the record says that they chose?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from events import vocabulary as ev
from events.batches import Batch, Signed
from events.signing import fingerprint, fits
from events.statements import PASSING, Words, input_of, on_playing, on_sitting
from replays.checks.finding import Finding
from replays.reading import ReplayFile
from replays.telling.phrases import counted, listed

# The answer that they come with is the rest of the same input.
_LEADING: Final = (ev.PassingChanged, ev.ShortcutShortened)


class _Forged(Exception):
    def __init__(self, cause: str, seq: int) -> None:
        self.cause, self.seq = cause, seq


@dataclass
class _Seat:
    joined: ev.PlayerJoined
    key: str | None = None
    signature: str = ""
    sat: bool = False
    inputs: int = 0
    shown: int = 0
    conceded: bool = False

    @property
    def has_signed(self) -> bool:
        return self.sat or self.inputs > 0


def check_answers(file: ReplayFile, batches: Sequence[Batch], expected: Sequence[str] = ()) -> Finding:
    """`expected` are keys or fingerprints that must have played. Where nobody signed, the finding has no `seq`."""
    if file.header.view != "judge":
        if expected:
            return Finding("failed", "A player's key was expected, and a view holds no signatures.")
        return Finding("unchecked", "A view holds no signatures, since they would give away hidden choices.")
    reading = _Reading(file)
    try:
        for seq, batch in enumerate(batches, 1):
            reading.follow(seq, batch)
    except _Forged as forged:
        return Finding("failed", forged.cause, forged.seq)
    return reading.finding(expected)


class _Reading:
    def __init__(self, file: ReplayFile) -> None:
        self._game, self._lines = file.header.game, file.lines
        self._commitment, self._in_shortcut = "", False
        self._asked_in = self._last_setting = 0
        self._seats: dict[int, _Seat] = {}
        self._statements: set[bytes] = set()
        self._unproven: list[tuple[int, str]] = []
        self._in_shortcuts = 0
        self._imposed: int | None = None

    def follow(self, seq: int, batch: Batch) -> None:
        signed = next((each for each in batch.signed if each.key is None), None)
        words: Words = ()
        whole = False
        for event in batch.events:
            if (given := input_of(event)) is None:
                self._note(seq, event, batch.signed)
            elif (seat := self._seats.get(given[0])) is not None and seat.key is not None:
                if self._is_a_shortcuts(seq, event):
                    self._in_shortcuts += 1
                elif signed is not None and signed.seat == given[0] and not whole:
                    words, whole = words + given[1], not isinstance(event, _LEADING)
                # An upgrade that goes back past a concession logs it again.
                elif not (isinstance(event, ev.PlayerConceded) and seat.conceded):
                    raise _Forged(f"{seat.joined.name} has a key, and did not sign this {event.type} event.", seq)
                seat.conceded |= isinstance(event, ev.PlayerConceded)
        if signed is not None:
            self._check_input(seq, signed, words)

    def _note(self, seq: int, event: ev.Event, signed: Sequence[Signed]) -> None:
        match event:
            case ev.TableOpened() if seq == 1:
                self._commitment = event.commitment
            case ev.PlayerJoined():
                own = next((each for each in signed if each.seat == event.seat and each.key), Signed(event.seat))
                self._seats[event.seat] = _Seat(event, own.key, own.signature)
            case ev.PlayerStoodUp():
                self._seats.pop(event.seat, None)
            case ev.DeckRegistered() if event.seat in self._seats:
                self._check_sitting(seq, self._seats[event.seat], event)
            case ev.DecisionOpened():
                self._asked_in = seq
            case ev.ShortcutTaken() | ev.ShortcutEnded() | ev.StateSet():
                self._in_shortcut = isinstance(event, ev.ShortcutTaken)
            case ev.PlayerConceded() | ev.GameAwarded() | ev.GameAbandoned() | ev.CorrectionMade(seat=None):
                self._imposed = seq

    def _check_sitting(self, seq: int, seat: _Seat, deck: ev.DeckRegistered) -> None:
        name, entropy = seat.joined.name, seat.joined.entropy
        # A match's next game can start without a player who is not ready, and they then add no entropy.
        if seat.key is not None and (seat.signature or entropy):
            statement = on_sitting(self._game, self._commitment, name, entropy, deck.deck, deck.sideboard)
            seat.sat = fits(seat.key, seat.signature, statement)
            if not seat.sat:
                raise _Forged(f"{name} did not sign this name, deck and entropy for this table.", seq)

    def _is_a_shortcuts(self, seq: int, event: ev.Event) -> bool:
        """It answers at once. What it leaves to a player is answered in a later batch, and is signed."""
        plain = isinstance(event, ev.DecisionAnswered) and not (event.cancelled or event.review)
        return plain and self._in_shortcut and self._asked_in == seq

    def _check_input(self, seq: int, signed: Signed, words: Words) -> None:
        seat = self._seats.get(signed.seat)
        if seat is None or seat.key is None or not words:
            raise _Forged("The batch has a signature, but not the key or the input that goes with it.", seq)
        name = seat.joined.name
        shown = self._lines[signed.seq - 1].hash if 0 < signed.seq < seq else ""
        statement = on_playing(self._game, signed.seat, signed.seq, shown, signed.nonce, words)
        if not signed.signature:
            self._unproven.append((seq, f"{name}'s seat was played with its token, and without its key"))
        elif not (shown and fits(seat.key, signed.signature, statement)):
            if not signed.unchecked:
                raise _Forged(f"{name}'s signature does not fit: this input, or the game before it, was changed.", seq)
            self._unproven.append((seq, f"{name}'s signature does not fit, and the server says that it did not look"))
        else:
            seat.inputs += 1
            if statement in self._statements:
                self._unproven.append((seq, f"{name}'s signature was used before"))
            elif signed.seq < seat.shown:
                self._unproven.append((seq, f"{name} signed this before an input that the record puts ahead of it"))
            seat.shown = max(seat.shown, signed.seq)
            if words[:1] == PASSING:
                self._last_setting = seq
            self._statements.add(statement)

    def finding(self, expected: Sequence[str]) -> Finding:
        seats = [seat for _, seat in sorted(self._seats.items())]
        signers = [(seat, seat.key) for seat in seats if seat.key is not None and seat.has_signed]
        known = {name for _, key in signers for name in (key, fingerprint(key))}
        if missing := [each for each in expected if each not in known]:
            return Finding("failed", f"Nothing here is signed by {listed(missing)}: the key was taken out or replaced.")
        if self._unproven:
            (seq, cause), count = self._unproven[0], counted(len(self._unproven), "input")
            return Finding("unchecked", f"{cause}. In all, nothing proves {count}.", seq)
        if not signers:
            return Finding("unchecked", "Nobody signed anything: guests and bots have no keys.")
        tallies = (
            f"{each.joined.name} (key {fingerprint(key)}) {counted(each.inputs, 'input')}" for each, key in signers
        )
        sentences = [f"Each signature fits: {listed(tallies)}."]
        if others := [seat.joined.name for seat in seats if not seat.has_signed]:
            sentences.append(f"{listed(others)} signed nothing.")
        if unready := [seat.joined.name for seat in seats if seat.inputs and not seat.sat]:
            sentences.append(f"{listed(unready)} signed no deck.")
        if self._in_shortcuts:
            sentences.append(f"Shortcuts repeated {counted(self._in_shortcuts, 'answer')}.")
        if self._imposed is not None:
            sentences.append(f"The timeout, ruling or closing in batch {self._imposed} is the server's word.")
        if self._last_setting > max(seat.shown for seat in seats):
            sentences.append(
                f"No later signature fixes which passing setting was chosen in batch {self._last_setting}."
            )
        if not expected:
            sentences.append("Compare each key with its player's.")
        return Finding("passed", " ".join(sentences))
