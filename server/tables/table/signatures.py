"""Checking what a player has signed, before it goes into the log."""

from typing import NamedTuple

from msgspec.structs import replace

from events.batches import Signed
from events.log import Deck, Seat
from events.signing import fits
from events.statements import Words, on_playing, on_sitting
from events.values import names_only
from server.rules.projector.projector import Refused
from server.tables.table.table import Table


class Claim(NamedTuple):
    """A signature that came with an input. `shown` is the hash of the batch that it names."""

    signed: Signed
    game: str = ""
    key: str = ""
    shown: str = ""

    def on(self, words: Words) -> Signed:
        """What to log with an input that has these words."""
        signed = self.signed
        if signed.signature and not signed.unchecked:
            statement = on_playing(self.game, signed.seat, signed.seq, self.shown, signed.nonce, words)
            if not fits(self.key, signed.signature, statement):
                raise Refused("bad_signature", "That is not this seat's signature on that input and that batch.")
        return signed


def as_logged(deck: Deck) -> Deck:
    """By name, and in the order of `deck_registered`."""
    main, sideboard = (sorted(part, key=lambda entry: entry.name) for part in (deck.main, deck.sideboard))
    return Deck(names_only(tuple(main)), names_only(tuple(sideboard)))


def signed_for(table: Table, seat: Seat, key: str | None, signature: str | None) -> Seat:
    """The seat as that key's, or as a guest's."""
    if key is None:
        require_guests(table.terms.guests)
        return replace(seat, key=None, signature="")
    deck, commitment = as_logged(seat.deck or Deck()), table.match_score.summary.commitment
    statement = on_sitting(table.game, commitment, seat.name, seat.entropy, deck.main, deck.sideboard)
    if signature is None or not fits(key, signature, statement):
        raise Refused(
            "bad_signature", "A player who has a key signs their name, entropy and deck, as `preview` has it."
        )
    return replace(seat, key=key, signature=signature)


def require_guests(allowed: bool) -> None:
    if not allowed:
        raise Refused("no_guests", "Only players who have a key may sit here. A browser has one on HTTPS or localhost.")
