"""Did every shuffle and random pick follow from the secret that the server committed to?"""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.batches import Batch, batch_salt
from events.fairness import commitment_to, game_seed, shuffled
from events.projections import apply
from events.state import GameState
from events.vocabulary import Event
from replays.checks.finding import Finding
from replays.errors import ReplayError, blaming
from replays.reading import ReplayFile
from replays.telling.phrases import counted, name_of


class _Unfair(Exception):
    pass


def check_fairness(file: ReplayFile, batches: Sequence[Batch]) -> Finding:
    """The batches are a whole record's. Whether a rewind sets the state rightly is for the caller to check."""
    header = file.header
    opened = next(iter(batches[0].events), None)
    if not isinstance(opened, ev.TableOpened):
        return Finding("failed", "The game does not begin with the server's commitment to a secret.", 1)
    if header.secret is None:
        if any(
            isinstance(event, ev.StateSet) and event.reason == "scenario" for batch in batches for event in batch.events
        ):
            return Finding("unchecked", _SET_POSITIONS["scenario"])
        why = "The file lacks the secret" if header.finished else "The secret is revealed only when the game is over"
        return Finding("unchecked", f"{why}, so the shuffles cannot be checked yet.")
    secret = bytes.fromhex(header.secret)
    if commitment_to(secret) != opened.commitment:
        return Finding("failed", "The secret is not the one that the server committed to as the table opened.", 1)

    draws = _Draws(secret)
    for seq, (line, batch) in enumerate(zip(file.lines, batches, strict=False), 1):
        try:
            if line.salt != batch_salt(secret, line.seq).hex():
                raise _Unfair("The batch's salt does not follow from the secret.")
            with blaming(line.number):
                for event in batch.events:
                    draws.follow(event)
        except _Unfair as unfair:
            return Finding("failed", str(unfair), seq)
        except ReplayError:
            return Finding("unchecked", "The events do not fit the game, so later shuffles cannot be checked.", seq)
    if len(batches) < len(file.lines):
        return Finding("unchecked", "The batch cannot be read, so later shuffles cannot be checked.", len(batches) + 1)
    return draws.finding(opened.commitment)


# Whoever sets a position knows the players' entropy before choosing the secret, and orders the libraries too.
_SET_POSITIONS: Final = {
    "scenario": "This is a scenario: its author set the libraries, and nothing in it is random.",
    "fork": "This is a fork: {draws} follow from its secret, but its cards and entropy come from its parent.",
}


class _Draws:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._state = GameState()
        self._shuffles = self._picks = 0
        self._set_by: str | None = None

    def follow(self, event: Event) -> None:
        state = self._state
        if isinstance(event, ev.StateSet) and event.reason not in ("upgrade", "judge", "agreed", "objection"):
            self._set_by = self._set_by or event.reason
        elif isinstance(event, ev.LibraryShuffled):
            self._shuffles += 1
            what = f"The shuffle of {name_of(state, event.seat)}'s library"
            self._check(what, event.draw, state.players[event.seat].library, event.order)
        elif isinstance(event, ev.RandomDrawn):
            self._picks += 1
            self._check("A random pick", event.draw, event.among, event.result)
        apply(state, event)

    def _check(self, what: str, draw: int | None, before: Sequence[int], after: tuple[int, ...]) -> None:
        if self._set_by == "scenario":
            return
        state = self._state
        # A server that could skip or repeat a draw could choose among outcomes.
        if draw != state.memory.random_draws:
            raise _Unfair(f"{what} uses draw {draw}, and the next draw is {state.memory.random_draws}.")
        seed = game_seed(self._secret, (player.entropy for player in state.players))
        if after != shuffled(before, seed, draw):
            raise _Unfair(f"{what} does not follow from the secret and the players' entropy.")

    def finding(self, commitment: str) -> Finding:
        draws = f"{counted(self._shuffles, 'shuffle')} and {counted(self._picks, 'random pick')}"
        if self._set_by is not None:
            why = _SET_POSITIONS.get(self._set_by, "The position was set, libraries included.")
            return Finding("unchecked", why.format(draws=draws))
        detail = (
            f"The secret matches commitment {commitment[:16]}…, and {draws} follow from it and the players' entropy."
        )
        if not any(player.entropy for player in self._state.players):
            detail += " No player added any, so the server alone chose the seed."
        return Finding("passed", detail)
