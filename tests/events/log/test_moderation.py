"""Players' keys, reports, blocks, erasing and removal, in every store."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from events.log import Append, GameFilter, LogError, Opening, Seat, open_store
from events.log.copying import copy_log
from events.log.moderation import Act, Blocked, Party, Report
from events.log.notes import CallClosed, Said
from events.signing import fingerprint
from tests.events.log.test_stores import ENDING, batch, opened, place, store

__all__ = ["place", "store"]

ANN, BOB = "aa" * 32, "bb" * 32
PARTY = Party(0, "Ann", None, "192.0.2.1")
REPORT = Report("r", 5, "g", PARTY, PARTY, "Rude")


def finished(game, *notes):
    return replace(opened(game, "Ann", "Bob"), ending=ENDING, notes=notes)


def test_a_players_games_are_those_in_which_the_key_has_a_seat_now(store):
    seat = Seat(0, "Ann", b"token", key=ANN, signature="signed")
    store.append([replace(opened(game, time=time), seats=(seat,)) for time, game in enumerate("abc")])
    store.append([Append("b", (), seats=(Seat(0, "", status="free"),)), opened("d", fingerprint(ANN))])
    store.append([Append("b", (), seats=(replace(seat, key=BOB),))])
    hers = GameFilter(fingerprint=fingerprint(ANN))
    assert [each.game for each in store.games(hers)] == ["c", "a"]
    assert [each.game for each in store.games(replace(hers, skip=1))] == ["a"]
    assert (store.seats("a"), store.summary("a").seating[0].player) == ([seat], fingerprint(ANN))


def test_a_line_of_chat_can_be_erased_and_not_rewritten(store, place):
    lines = (Said(1, 0, "Ann", "a secret to erase", player="ann"), Said(2, 1, "Bob", '"player":"ann"'))
    store.append([finished("g", *lines, CallClosed(0))])
    [(game, number, line)] = store.moderation.lines(player="ann")
    with pytest.raises(LogError, match="append-only"):
        store.moderation._change("UPDATE notes SET body = replace(body, 'secret', 'lie') WHERE id = ?", number)
    store.moderation.erase(game, number, line)
    store.scrub()
    assert store.notes("g") == [replace(lines[0], text=""), lines[1], CallClosed(0)]
    assert [line for *_, line in store.moderation.lines(game="g")] == [lines[1]]
    if not isinstance(place, str):
        assert not any(b"a secret to erase" in file.read_bytes() for file in place.parent.iterdir())


def test_only_a_finished_game_that_nothing_holds_is_removed(store):
    sequel = Append("h2", (batch(1),), Opening(1, 2, "freeform", b"secret", previous="h"))
    store.append([finished("g", CallClosed(0)), finished("h"), sequel, finished("kept")])
    store.moderation.add_report(REPORT)
    assert not any(store.remove(games, notes) for games, notes in [(["g"], 1), (["h"], 0), (["h", "h2"], 0)])
    store.moderation.close_report("r", 9)
    assert not store.remove(["g"], 0)
    assert store.remove(["g"], 1)
    assert (store.summary("g"), store.batches("g"), store.notes("g"), store.seats("g")) == (None, [], [], [])
    assert (store.moderation.reports(), len(store.games(GameFilter()))) == ([], 3)
    with pytest.raises(LogError, match="append-only"):
        store.moderation._change("DELETE FROM batches WHERE game = ?", "kept")


def test_sqlite_itself_refuses_to_remove_a_game_in_play_or_to_change_an_act(tmp_path):
    with open_store(tmp_path / "games.db", "serve") as store:
        store.append([opened("g")])
        store.moderation.record(Act(1, "root", "ban", "ann"))
    for statement in ("INSERT INTO removing VALUES ('g')", "DELETE FROM acts", "UPDATE acts SET kind = 'lift'"):
        with closing(sqlite3.connect(tmp_path / "games.db")) as outsider, pytest.raises(sqlite3.IntegrityError):
            outsider.execute(statement)


def test_a_copy_has_the_acts_reports_and_blocks_once(store, tmp_path):
    acts = {1: Act(1, "root", "ban", "ann", "Spam", 9), 2: Act(2, "root", "read_chat", games=("g",))}
    store.append([finished("g")])
    for act in acts.values():
        store.moderation.record(act)
    store.moderation.add_report(REPORT)
    store.moderation.close_report("r", 9)
    store.moderation.block("ann", Blocked("bob", "Bob"))
    assert (store.moderation.acts(kinds=["ban"]), store.moderation.acts(after=1)) == ({1: acts[1]}, {2: acts[2]})
    assert store.moderation.blocks_among(["ann", "bob"]) == {("ann", "bob")}
    with open_store(tmp_path / "copy.db", "add") as copy:
        for _ in range(2):
            copy_log(store, copy)
        assert (copy.moderation.acts(), copy.moderation.reports()) == (acts, [replace(REPORT, closed=9)])
        assert copy.moderation.blocks("ann") == [Blocked("bob", "Bob")]
