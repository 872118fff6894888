import gzip
import json

import pytest

from events import CASTER, PUBLIC, Audience, fold
from events import vocabulary as ev
from events.views import EVENT_CASTER, view_state
from replays import open_replay
from replays.writing import view_lines, write_lines
from tests.replays.commands import saved
from tests.replays.recording import SECRET, duel, play

BURN = "20 Mountain\n20 Staggershock"


def test_a_record_holds_the_stored_bytes_untouched():
    recording = duel()
    for sealed, line in zip(recording.sealed(), recording.lines()[1:], strict=True):
        assert b"{" + line[149:-1] == sealed.body


def test_the_secret_and_the_signature_wait_for_the_end():
    recording = duel()
    unfinished = recording.through(len(recording.batches) - 1).lines()
    assert SECRET.hex().encode() not in b"".join(unfinished)
    assert json.loads(unfinished[0]).keys().isdisjoint({"secret", "signature"})
    assert json.loads(recording.lines()[0])["secret"] == SECRET.hex()


@pytest.mark.parametrize("audience", [PUBLIC, CASTER, EVENT_CASTER, Audience.of_seat(0), Audience.of_seat(1)], ids=str)
def test_a_view_has_no_secret_and_no_salt_and_folds_to_what_its_audience_knows(audience, tmp_path):
    recording = duel()
    sealed = recording.sealed()
    path = saved(tmp_path, list(view_lines("duel", sealed, audience)))
    text = path.read_text(encoding="utf-8")
    assert not any(private.hex() in text for private in (SECRET, *(batch.salt for batch in sealed)))
    seen = open_replay(path).state_at(len(sealed))
    expected = view_state(fold(recording.events()), audience)
    assert (seen.players, seen.objects) == (expected.players, expected.objects)


def test_views_of_games_that_differ_in_hidden_cards_differ_only_in_hashes():
    def without_hashes(hidden_deck, audience):
        recording = play([BURN, hidden_deck], last_turn=0)
        assert recording.find(ev.HandKept)
        lines = view_lines("duel", recording.through(recording.find(ev.HandKept)[0]).sealed(), audience)
        return [json.loads(line) | {"hash": None} for line in lines]

    for audience in (PUBLIC, Audience.of_seat(0)):
        assert without_hashes("40 Forest", audience) == without_hashes("20 Island\n20 Stifle", audience)
    assert without_hashes("40 Forest", CASTER) != without_hashes("20 Island\n20 Stifle", CASTER)


def test_an_events_caster_cannot_tell_games_apart_by_sideboards_or_undrawn_cards():
    def seen(deck, audience):
        recording = play([BURN, deck], last_turn=2)
        lines = view_lines("duel", recording.sealed(), audience)
        return [json.loads(line) | {"hash": None} for line in lines], view_state(fold(recording.events()), audience)

    # Lists are sorted, so the odd card has the same place in both, and this shuffle leaves it in the library.
    one, other = "59 Forest\n1 Island\nSideboard\n1 Fog", "59 Forest\n1 Stifle\nSideboard\n2 Mountain"
    assert seen(one, EVENT_CASTER) == seen(other, EVENT_CASTER)
    assert seen(one, CASTER) != seen(other, CASTER)
    assert seen(one, EVENT_CASTER) != seen("60 Island", EVENT_CASTER)


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = saved(tmp_path, [b"the old game\n"])

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_lines(path, duel().lines())
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"the old game\n"]


def test_a_name_that_ends_in_gz_gets_gzip(tmp_path):
    write_lines(tmp_path / "game.jsonl.gz", duel().lines())
    assert gzip.decompress((tmp_path / "game.jsonl.gz").read_bytes()) == b"".join(duel().lines())
