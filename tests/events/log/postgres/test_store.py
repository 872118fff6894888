import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest

from events.batches import SealedBatch
from events.log import Append, Ending, GameFilter, Judge, LogError, Opening, Rejected, Seat, open_store
from events.log.leases import Node
from events.log.notes import CallClosed
from tests.postgres import PASSWORD, sql

psycopg = pytest.importorskip("psycopg", exc_type=ImportError)
schema, settings_of = (
    import_module("events.log.postgres.schema"),
    import_module("events.log.postgres.connection").settings_of,
)

ANN, BOB = Node("ann", "10.0.0.1:80", "one"), Node("bob", "10.0.0.2:80", "two")
HOUR = 3600


def batch(seq):
    return SealedBatch(seq, b"hash", b"salt", b"body")


def new_game(game):
    return Append(game, (batch(1),), Opening(0, 2, "freeform", b"secret"), (Seat(0, "Ann", b"token"),))


def all_at_once(count, act):
    together = threading.Barrier(count)

    def when_all_are_ready(number):
        together.wait()
        return act(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(when_all_are_ready, range(count)))


@pytest.fixture
def store(database):
    with open_store(database, "serve") as opened:
        opened.append([new_game("g")])
        for node in (ANN, BOB):
            opened.leases.join(node, HOUR)
        yield opened


def test_the_database_itself_refuses_to_change_a_row(store, database):
    store.append([Append("g", (batch(2),), ending=Ending(0, 1, (), "loop", "key", "sign"), notes=(CallClosed(0),))])
    store.add_judge(Judge("Judy", b"token", 0))
    store.revoke_judge(b"token", 1)
    store.assign_judge(b"token", ["g"])
    for table in ("games", "batches", "notes", "endings", "judges", "revocations", "assignments"):
        column = "token_hash" if table in ("judges", "revocations") else "game"
        for change in ("UPDATE {0} SET {1} = {1}", "DELETE FROM {0}", "TRUNCATE {0} CASCADE"):
            with pytest.raises(psycopg.IntegrityError, match="append-only"):
                sql(database, change.format(f"rebound.{table}", column))


def test_commits_wait_for_the_disk_whatever_the_databases_default(database):
    sql(database, f"ALTER DATABASE {database.rpartition('/')[2]} SET synchronous_commit = off")
    with open_store(database, "serve") as store:
        assert store._writer.execute("SHOW synchronous_commit") == [("on",)]


def test_a_game_has_one_owner_until_it_is_released_or_the_owner_leaves(store):
    leases = store.leases
    epoch = leases.claim(ANN, "g")
    assert (leases.claim(BOB, "g"), leases.claim(BOB, "nonesuch")) == (ANN, None)
    leases.release({"g": epoch - 1})
    assert leases.claim(BOB, "g") == ANN
    leases.release({"g": epoch})
    assert leases.claim(BOB, "g") > epoch and leases.claim(ANN, "g") == BOB
    leases.leave(BOB)
    assert leases.claim(ANN, "g") > epoch


def test_a_lease_that_has_run_out_is_ended_by_the_next_node_to_renew(store):
    leases = store.leases
    epoch = leases.claim(ANN, "g")
    assert leases.renew(ANN, -1) == {"ann", "bob"}
    assert leases.renew(BOB, HOUR) == leases.renew(ANN, HOUR) == {"bob"}
    assert leases.claim(BOB, "g") > epoch


@pytest.mark.parametrize("successor", [ANN, BOB])
def test_nothing_is_stored_under_an_earlier_epoch_and_the_rest_of_the_group_is(store, successor):
    stale = store.leases.claim(ANN, "g")
    if successor is BOB:
        store.leases.leave(ANN)
    fresh = store.leases.claim(successor, "g")
    *refused, opened = store.append(
        [
            Append("g", (batch(2),), epoch=stale),
            Append("g", (), notes=(CallClosed(0),), epoch=stale),
            Append("g", (), seats=(Seat(1, "Bob"),), epoch=stale),
            new_game("other"),
        ]
    )
    assert [(type(each), "new owner" in str(each)) for each in refused] == [(Rejected, True)] * 3 and opened is None
    assert (len(store.batches("g")), store.notes("g"), len(store.seats("g"))) == (1, [], 1)
    assert store.append([Append("g", (batch(2),), epoch=fresh)]) == [None]


def test_a_claim_that_a_crash_undoes_shares_its_epoch_with_no_later_one(store, database):
    undone = store.leases.claim(ANN, "g")
    sql(database, "UPDATE rebound.heads SET node = NULL, epoch = 0")
    assert store.leases.claim(BOB, "g") > undone
    assert isinstance(store.append([Append("g", (batch(2),), epoch=undone)])[0], Rejected)


def test_a_claim_waits_for_a_commit_that_is_under_way_and_then_sees_it(store, database):
    epoch = store.leases.claim(ANN, "g")
    store.leases.leave(ANN)
    with ThreadPoolExecutor() as pool:
        with store._writer.transaction():
            store.append([Append("g", (batch(2),), epoch=epoch)])
            claimed = pool.submit(store.leases.claim, BOB, "g")
            while not sql(database, "SELECT 1 FROM pg_locks WHERE NOT granted"):
                assert not claimed.done()
        assert claimed.result() > epoch and len(store.batches("g")) == 2


def test_of_nodes_that_claim_at_once_one_gets_each_game(store, database):
    games = [f"game {number}" for number in range(30)]
    store.append([new_game(game) for game in games])

    def claim_all(number):
        with open_store(database, "serve") as own:
            own.leases.join(node := Node(str(number), "", ""), HOUR)
            return [game for game in games if isinstance(own.leases.claim(node, game), int)]

    assert sorted(game for won in all_at_once(4, claim_all) for game in won) == sorted(games)


def test_nodes_that_start_together_make_and_migrate_the_schema_once(database, monkeypatch):
    def start(number):
        with open_store(database, "serve") as store:
            store.append([new_game(f"{len(schema.MIGRATIONS)} {number}")])
            return store.adopt_key(f"key {number}")

    assert len(set(all_at_once(4, start))) == 1
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later ()"])
    open_store(database, "read").close()
    all_at_once(4, start)
    with open_store(database, "read") as store:
        assert len(store.games(GameFilter())) == 8
    assert sql(database, "SELECT version FROM rebound.migrations, (SELECT count(*) FROM rebound.later) AS made") == [
        (version,) for version in range(1, len(schema.MIGRATIONS) + 1)
    ]
    monkeypatch.undo()
    with pytest.raises(LogError, match=rf"schema {len(schema.MIGRATIONS) + 1}.*Upgrade it"):
        open_store(database, "serve")


def test_reading_makes_no_log(database):
    with pytest.raises(LogError, match="There is no log"):
        open_store(database, "read")
    assert not sql(database, "SELECT 1 FROM pg_namespace WHERE nspname = 'rebound'")


def test_a_database_that_could_not_hold_every_name_is_refused(postgres):
    with postgres.database("ENCODING 'LATIN1' TEMPLATE template0") as url, pytest.raises(LogError, match="UTF8"):
        open_store(url, "serve")


def test_lost_connections_are_made_again(store, database):
    others = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = 'rebound'"
    sql(database, others)
    assert store.batches("g") == [batch(1)] and store.leases.renew(ANN, HOUR) == {"ann", "bob"}
    assert store.append([Append("g", (batch(2),))]) == [None]
    with pytest.raises(LogError, match="Cannot read"), store.snapshot():
        sql(database, others)
        store.batches("g")


def shown(error):
    return "".join(traceback.format_exception(error.value, limit=0))


def test_a_refused_login_does_not_show_the_password(database):
    for url in (database.replace(PASSWORD, "hunter3"), f"{database}?password=hunter3"):
        with pytest.raises(LogError, match="authentication failed") as error:
            open_store(url, "serve")
        assert "hunter" not in shown(error)


@pytest.mark.parametrize(
    "rest",
    [
        "ann:top@hunter2@127.0.0.1/games",
        "ann:top/hunter2@127.0.0.1/games",
        "ann:12/hunter2@127.0.0.1/games",
        "ann:%hunter2@127.0.0.1/games",
        "ann:hunter2/games",
        "ann:hunter2@[::1/games",
        "ann:hunter2\udcff@127.0.0.1/games",
        "127.0.0.1/games?password=top&hunter2",
        "127.0.0.1?password=top@hunter2",
    ],
)
def test_no_part_of_a_malformed_url_is_shown(rest):
    with pytest.raises(LogError, match="cannot be read") as error:
        settings_of(f"postgresql://{rest}")
    assert "hunter2" not in shown(error)
