"""What a log holds besides events, as the first release wrote it. These values never change."""

from hashlib import sha256

import msgspec
import pytest

from events.log import Deck, Seat
from events.log.notes import CallClosed, CallOpened, CasterTokenSet, Muted, Note, Said
from events.log.tokens import derived_token
from events.values import DeckEntry


@pytest.mark.parametrize(("store", "released"), [("sqlite", ["62c09dbd2d8d0ef3"]), ("postgres", ["8a89e77ae06c08d8"])])
def test_a_released_step_of_the_schema_is_never_edited(store, released):
    """A log that has had a step will not have it again, so add another."""
    schema = pytest.importorskip(f"events.log.{store}.schema", exc_type=ImportError)
    assert [sha256(step.encode()).hexdigest()[:16] for step in schema.MIGRATIONS[: len(released)]] == released


@pytest.mark.parametrize(
    ("stored", "note"),
    [
        ('{"type":"said","time":5,"seat":null,"name":"Judy","text":"Hi"}', Said(5, None, "Judy", "Hi")),
        ('{"type":"muted","seat":0,"other":1,"on":true}', Muted(0, 1, True)),
        ('{"type":"caster_token_set","token_hash":"/w=="}', CasterTokenSet(b"\xff")),
        ('{"type":"call_opened","time":5,"seat":1,"seq":9,"text":"Why?"}', CallOpened(5, 1, 9, "Why?")),
        ('{"type":"call_closed","seat":1}', CallClosed(1)),
    ],
)
def test_an_old_note_is_read(stored, note):
    assert msgspec.json.decode(stored, type=Note) == note


def test_an_old_seat_is_read():
    stored = """{"number":1,"name":"Ann","token_hash":"/w==","bot":"greedy","entropy":"heads","status":"ready",
        "deck":{"main":[{"name":"Shock","count":4}],"sideboard":[{"name":"Fog","count":2}]}}"""
    deck = Deck((DeckEntry("Shock", 4),), (DeckEntry("Fog", 2),))
    assert msgspec.json.decode(stored, type=Seat) == Seat(1, "Ann", b"\xff", "greedy", deck, "heads", "ready")


def test_a_token_that_was_derived_before_is_derived_again():
    assert derived_token(b"key", "seat", 1) == "457d980cb4947e1cb898b4d00b839bde7c365be5"
