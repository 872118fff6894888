"""What a player signs. A statement is a list of words, and `docs/replay-format.md` is its specification."""

from collections.abc import Iterable, Sequence
from typing import Final

from events import vocabulary as ev
from events.changes import Change, as_pick
from events.values import DeckEntry
from events.vocabulary import Event

Words = tuple[str | int, ...]

PASSING: Final[Words] = ("passing",)
CONCEDING: Final[Words] = ("concede",)
OFFERING_A_DRAW: Final[Words] = ("offer_draw",)
OBJECTING: Final[Words] = ("object",)


def on_identifying(host: str, challenge: str) -> bytes:
    """It names the server, which therefore cannot pass it on to another."""
    return _encoded(("identify", host, challenge))


def on_sitting(
    game: str, commitment: str, name: str, entropy: str, main: Iterable[DeckEntry], sideboard: Iterable[DeckEntry]
) -> bytes:
    parts = (("deck", main), ("sideboard", sideboard))
    cards = (word for part, entries in parts for each in entries for word in (part, *_card(each)))
    return _encoded(("sit", game, commitment, name, entropy, *cards))


def _card(entry: DeckEntry) -> Words:
    role = ("role", entry.role) if entry.role else ()
    return (entry.count, entry.name, *role, *(("by_hand",) if entry.by_hand else ()))


def on_playing(game: str, seat: int, seq: int, hash: str, nonce: int, words: Words) -> bytes:
    """`hash` is that of batch `seq`, the last that the player was shown."""
    return _encoded(("play", game, seat, seq, hash, nonce, *words))


def answering(decision: int, choice: Sequence[str], review: bool = False) -> Words:
    return ("review" if review else "answer", decision, *choice)


def cancelling(decision: int) -> Words:
    return ("cancel", decision)


def repeating(times: int, since: int) -> Words:
    return ("repeat", times, since)


def shortening(after: int) -> Words:
    return ("shorten", after)


def proposing(change: Change | None, seq: int | None, text: str) -> Words:
    return ("take_back", seq or 0, text) if change is None else ("propose", as_pick(change), text)


def answering_proposal(proposal: int, agrees: bool) -> Words:
    return ("agree" if agrees else "refuse", proposal)


def input_of(event: Event) -> tuple[int, Words] | None:
    """The seat and the words of an event that a player chooses."""
    match event:
        case ev.DecisionAnswered(cancelled=True):
            return event.seat, cancelling(event.id)
        case ev.DecisionAnswered():
            return event.seat, answering(event.id, event.choice, event.review)
        case ev.PassingChanged():
            return event.seat, PASSING
        case ev.PlayerConceded(reason="conceded"):
            return event.seat, CONCEDING
        case ev.DrawOffered():
            return event.seat, OFFERING_A_DRAW
        case ev.ShortcutProposed():
            return event.seat, repeating(event.times, event.since)
        case ev.ShortcutShortened():
            return event.seat, shortening(event.after)
        case ev.ChangeProposed():
            return event.seat, proposing(event.change, event.seq, event.text)
        case ev.ProposalAnswered():
            return event.seat, answering_proposal(event.id, event.agrees)
        case ev.Objected():
            return event.seat, OBJECTING
    return None


def _encoded(words: Words) -> bytes:
    texts = (str(word).encode() for word in words)
    return b"rebound/player/1\0" + b"".join(len(text).to_bytes(8) + text for text in texts)
