"""What every store must do."""

import asyncio
import threading

import pytest
from msgspec.structs import replace

from events.batches import SealedBatch
from events.log import (
    Append,
    Deck,
    Ending,
    GameFilter,
    Judge,
    Keys,
    LogError,
    Opening,
    Pairing,
    Rejected,
    Seat,
    all_batches,
    open_store,
)
from events.log.copying import copy_log
from events.log.group_commit import Log
from events.log.notes import CasterTokenSet, Muted, Said
from events.log.store import PAGE_BYTES
from events.values import DeckEntry, OracleCard, OracleFace, Terms

ENDING = Ending(9000, 7, (1,), "life", "public key", "signature")


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    return tmp_path / "games.db" if request.param == "sqlite" else request.getfixturevalue("database")


@pytest.fixture
def store(place):
    with open_store(place, "serve") as opened:
        yield opened


def batch(seq):
    return SealedBatch(seq, b"hash %d" % seq, b"salt %d" % seq, b'{ "seq":%d }\xff\0' % seq)


def opened(game, *names, time=1000, format="freeform"):
    seats = tuple(Seat(number, name, name.encode()) for number, name in enumerate(names))
    return Append(game, (batch(1),), Opening(time, 2, format, b"secret", b"invite"), seats)


def test_a_game_comes_back_byte_for_byte_after_reopening(place):
    with open_store(place, "serve") as store:
        store.append([opened("g", "Ann")])
        store.append([Append("g", (batch(2), batch(3)), seats=(Seat(1, "Bot", bot="random"),), ending=ENDING)])
    with open_store(place, "serve") as store:
        assert store.batches("g") == [batch(1), batch(2), batch(3)]
        assert store.keys("g") == Keys(b"secret", b"invite")
        assert store.seats("g") == [Seat(0, "Ann", b"Ann"), Seat(1, "Bot", bot="random")]
        summary = store.summary("g")
        assert (summary.players, summary.seq, summary.ending, summary.status) == (("Ann", "Bot"), 3, ENDING, "finished")


def test_an_unknown_game_has_nothing(store):
    store.append([opened("g")])
    for game in ("G", "g\0", "' OR ''='"):
        assert (store.batches(game), store.keys(game), store.summary(game)) == ([], None, None)


def test_reads_are_paged(store):
    store.append([opened("g"), Append("g", tuple(map(batch, range(2, 351))))])
    assert store.batches("g", after=7, limit=2) == [batch(8), batch(9)]
    assert [each.seq for each in all_batches(store, "g")] == list(range(1, 351))
    assert [each.seq for each in all_batches(store, "g", through=205)] == list(range(1, 206))


def test_a_page_ends_with_the_batch_that_fills_it(store):
    large = tuple(replace(batch(seq), body=b" " * (PAGE_BYTES // 2)) for seq in range(2, 7))
    store.append([opened("g"), Append("g", large)])
    assert store.page("g", 1, 100) == list(large[:2])
    assert store.page("g", 1, 1) == list(large[:1])
    assert [each.seq for each in store.page("g", 0, 100)] == [1, 2, 3]


@pytest.mark.parametrize(
    "bad",
    [
        pytest.param(Append("bad", (batch(1),)), id="repeat"),
        pytest.param(Append("bad", (batch(3),)), id="gap"),
        pytest.param(Append("bad", (batch(2), batch(4))), id="gap inside"),
        pytest.param(Append("bad", (batch(2),), seats=(Seat(0, "Thief", b"other"),)), id="seat taken"),
        pytest.param(Append("never opened", (batch(1),)), id="unknown game"),
        pytest.param(opened("bad"), id="opened twice"),
    ],
)
def test_a_bad_append_stores_nothing_and_spares_the_rest_of_its_group(store, bad):
    store.append([opened("before"), opened("bad", "Ann"), opened("after")])
    before, refused, after = store.append([Append("before", (batch(2),)), bad, Append("after", (batch(2),))])
    assert (before, type(refused), after) == (None, Rejected, None)
    assert [len(store.batches(game)) for game in ("before", "bad", "after", "never opened")] == [2, 1, 2, 0]
    assert store.seats("bad") == [Seat(0, "Ann", b"Ann")]


@pytest.mark.parametrize(
    ("matching", "games"),
    [
        (GameFilter(), ["over", "full", "open"]),
        (GameFilter(limit=1), ["over"]),
        (GameFilter(status="waiting"), ["open"]),
        (GameFilter(status="playing"), ["full"]),
        (GameFilter(status="finished"), ["over"]),
        (GameFilter(player="ÉLO"), ["full", "open"]),
        (GameFilter(player="%"), []),
        (GameFilter(format="constructed"), ["full"]),
        (GameFilter(since=2, until=3), ["full"]),
    ],
)
def test_games_are_listed_newest_first_and_filtered(store, matching, games):
    store.append([opened("open", "Élodie", time=1), opened("full", "Bo", "élodie", time=2, format="constructed")])
    store.append([opened("over", "Bo", "Cy", time=3), Append("over", (batch(2),), ending=ENDING)])
    assert [summary.game for summary in store.games(matching)] == games


def test_a_seat_that_was_freed_can_be_taken_by_another(store):
    deck = Deck((DeckEntry("Mountain", 40),), (DeckEntry("Shock", 1),))
    store.append([opened("g", "Ann"), Append("g", (), seats=(Seat(0, "", status="free"),))])
    assert (store.seats("g"), store.games(GameFilter(player="Ann"))) == ([], [])
    store.append([Append("g", (), seats=(Seat(0, "Bo", b"token", None, deck, "entropy"),))])
    assert store.seats("g") == [Seat(0, "Bo", b"token", None, deck, "entropy")]


def test_notes_come_back_in_order_and_only_with_an_append_that_was_stored(store):
    notes = (Said(1, None, "Judy", "Hello\0"), CasterTokenSet(b"\xff"), Muted(0, 1, True))
    store.append([opened("g"), Append("g", (), notes=notes), Append("g", (batch(9),), notes=notes)])
    assert store.notes("g") == list(notes)


def test_only_one_game_can_follow_another(store):
    opening = Opening(0, 2, "freeform", b"secret", previous="g")
    _, first, second = store.append([opened("g"), Append("a", (batch(1),), opening), Append("b", (batch(1),), opening)])
    assert (first, type(second), store.summary("g").next) == (None, Rejected, "a")


def test_quiet_games_are_the_unfinished_ones_with_no_later_batch(store):
    store.append([opened(game, time=1) for game in ("quiet", "busy", "over")])
    store.append([Append("busy", (batch(2),), time=6), Append("over", (batch(2),), ending=ENDING, time=2)])
    assert [summary.game for summary in store.games(GameFilter(quiet_since=5))] == ["quiet"]


def test_a_revoked_judge_stays_on_the_list(store):
    store.add_judge(Judge("Judy", b"one", 1))
    store.add_judge(Judge("Jo", b"two", 2))
    store.revoke_judge(b"one", 3)
    assert store.judges() == [Judge("Judy", b"one", 1, 3), Judge("Jo", b"two", 2)]


def test_only_a_server_continues_a_game(store, place):
    store.append([opened("g")])
    for purpose in ("add", "read"):
        with open_store(place, purpose) as guest, pytest.raises(LogError, match=f"only to {purpose}"):
            guest.append([Append("g", (batch(2),))])


def test_tables_are_found_by_their_terms_and_their_round(store):
    terms = Terms(listed=True, delay=5, best_of=3, match="m")
    store.append(
        [opened("plain"), Append("m", (batch(1),), Opening(0, 2, "f", b"", terms=terms, pairing=Pairing("R", 1)))]
    )
    store.append([Append("m", (batch(2),), ending=ENDING)])
    for field, value in {"listed": True, "delayed": True, "match": "m", "round": "R", "ended_since": 9000}.items():
        [found] = store.games(GameFilter(**{field: value}))
        assert (found.game, found.terms, found.pairing) == ("m", terms, Pairing("R", 1))
    assert [each.game for each in store.games(GameFilter(listed=False, delayed=False))] == ["plain"]
    assert not store.games(GameFilter(ended_since=9001))


def test_a_snapshot_sees_no_later_commit(store):
    store.append([opened("g")])
    with store.snapshot():
        assert store.summary("g").seq == 1
        store.append([Append("g", (batch(2),))])
        assert store.batches("g") == [batch(1)]
    assert len(store.batches("g")) == 2


def test_a_log_is_copied_there_and_back_with_nothing_changed(store, tmp_path):
    oracle = OracleCard("Æther 龍", (OracleFace("Æther 龍", "Instant", "{R}", "Rebound\nDraw a card."),))
    seat = Seat(1, "Zo\0ë \\u0000", b"\0", None, Deck((DeckEntry("Æther 龍", 4, oracle),)), "\0'\"", "ready")
    following = Opening(5, 2, "constructed", b"\xff", None, "parent", Terms(delay=1), "g", Pairing("R", 2))

    def everything(log):
        games = [each.game for each in log.games(GameFilter())]
        reads = (log.summary, log.keys, log.batches, log.seats, log.notes)
        return [read(game) for game in games for read in reads], log.judges()

    with open_store(tmp_path / "first.db", "serve") as first, open_store(tmp_path / "last.db", "add") as last:
        first.append([opened("g", "Ann", "Bob"), Append("g", (batch(2),), ending=ENDING, time=7)])
        first.append(
            [Append("next", (batch(1),), following, (seat,), notes=(Said(1, 0, "Ann", "\0"), Muted(0, 1, True)))]
        )
        first.add_judge(Judge("Judy", b"one", 1))
        assert copy_log(first, store) == (2, 0, [])
        first.revoke_judge(b"one", 2)
        assert copy_log(first, store) == (0, 2, [])
        copy_log(store, last)
        assert everything(first) == everything(store) == everything(last) and last.seats("next") == [seat]
        first.append([Append("next", (), notes=(Muted(0, 1, False),))])
        assert copy_log(first, store) == (0, 1, ["next"]) and everything(store) == everything(last)


async def test_games_that_append_together_share_one_commit_off_the_event_loop(store, monkeypatch):
    commits, append = [], store.append

    def counted(appends):
        commits.append((len(appends), threading.current_thread() is threading.main_thread()))
        return append(appends)

    monkeypatch.setattr(store, "append", counted)
    log = Log(store)
    appends = [*(opened(f"g{number}") for number in range(200)), Append("never opened", (batch(1),))]
    *good, bad = await asyncio.gather(*map(log.append, appends), return_exceptions=True)
    assert (good, type(bad), commits) == ([None] * 200, Rejected, [(201, False)])
    assert await log.read(lambda store: store.batches("g199")) == [batch(1)]
    await log.close()


@pytest.mark.parametrize(("at_first", "soon_after", "first_group"), [(20, 20, 40), (2, 2, 2)])
async def test_a_commit_waits_for_a_rush_but_not_for_a_trickle(store, monkeypatch, at_first, soon_after, first_group):
    groups, append = [], store.append
    monkeypatch.setattr(store, "append", lambda appends: groups.append(len(appends)) or append(appends))
    log = Log(store)

    async def late(game):
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        await log.append(opened(game))

    early = [log.append(opened(f"g{number}")) for number in range(at_first)]
    await asyncio.gather(*early, *(late(f"h{number}") for number in range(soon_after)))
    assert (groups[0], sum(groups)) == (first_group, at_first + soon_after)
    await log.close()


async def test_a_failed_commit_reaches_its_whole_group_and_the_writer_goes_on(store, monkeypatch):
    def broken(appends):
        raise LogError("The disk is full.")

    log = Log(store)
    with monkeypatch.context() as patch:
        patch.setattr(store, "append", broken)
        errors = await asyncio.gather(log.append(opened("a")), log.append(opened("b")), return_exceptions=True)
    assert [type(error) for error in errors] == [LogError, LogError]
    assert not log.healthy
    await log.append(opened("a"))
    assert log.healthy
    await log.close()
