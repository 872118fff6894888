"""The logs that the first release left, on SQLite and on PostgreSQL, under today's rules and under later ones."""

import gzip
import json
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing

import pytest
from msgspec.structs import replace

from events import vocabulary as ev
from events.log import LogError, open_store
from events.signing import SigningKey, UnusableKey
from replays import open_replay
from server.cards.oracle import compile_card, compile_carried
from server.cards.oracle.assembly.layouts import LAYOUTS
from server.cards.starters import STARTERS
from server.cli.signing_key import key_for
from tests.postgres import programs, sql
from tests.replays.commands import rebound, rebound_json
from tests.server.net.harness import refusal, serving
from tests.upgrades.playing import finish, play_until
from tests.upgrades.release import FORMAT_1

pytestmark = pytest.mark.slow

FACTS = json.loads((FORMAT_1 / "server.json").read_text(encoding="utf-8"))
STACKED = "half played, with a trigger on the stack"


class OldLog:
    def __init__(self, store, place, folder):
        self.place, self._folder = place, folder
        self.games, self.judge = FACTS[store]["games"], FACTS[store]["judge"]
        self._database = place if store == "postgres" else None

    @asynccontextmanager
    async def serving(self):
        async with serving(self._folder, database=self._database) as self.server:
            yield self.server

    async def players(self, name):
        facts = self.games[name]
        players = [await self.server.client() for _ in facts["tokens"]]
        for client, token in zip(players, facts["tokens"], strict=True):
            await client.resume(facts["game"], token)
        return players

    def export(self, game):
        rebound_json("export", game, "--db", self.place, "-o", file := self._folder / f"{game}.jsonl")
        return file

    def rules_check(self, name, status=0):
        facts = self.games[name]
        parent = ("--parent", self.export(facts["parent"])) if "parent" in facts else ()
        return rebound_json("verify", self.export(facts["game"]), *parent, status=status)["checks"]["rules"]


@pytest.fixture(params=["sqlite", "postgres"])
def old(request, tmp_path):
    if request.param == "sqlite":
        (place := tmp_path / "games.db").write_bytes(gzip.decompress((FORMAT_1 / "server.sqlite.gz").read_bytes()))
    else:
        place, dump = request.getfixturevalue("database"), (FORMAT_1 / "server.postgres.sql.gz").read_bytes()
        restore = [programs() / "psql", "--quiet", "--set=ON_ERROR_STOP=1", place]
        subprocess.run(restore, input=gzip.decompress(dump), check=True, capture_output=True)
    return OldLog(request.param, place, tmp_path)


@pytest.fixture
def with_text(monkeypatch):
    """Call it to have the compiler read one card otherwise."""

    def compile_otherwise(name, change):
        def assembled(face):
            return assemble(replace(face, text=change(face.text)) if face.name == name else face)

        monkeypatch.setitem(LAYOUTS, ("normal", 1), assembled)
        forget_compiled_cards()

    def forget_compiled_cards():
        compile_card.cache_clear()
        compile_carried.cache_clear()

    assemble = LAYOUTS["normal", 1]
    yield compile_otherwise
    forget_compiled_cards()


async def test_every_game_is_whole_each_half_played_one_finishes_and_all_verify(old):
    async with old.serving() as server:
        for name, facts in old.games.items():
            players = await old.players(name)
            assert players[0].hashes[facts["seq"]] == facts["hash"]
            if name == "waiting for a player":
                players.append(second := await server.client())
                await second.join(await second.look(facts["game"]), "Ben", STARTERS["encore"])
            await finish(players, turns=3)
            if name.startswith("second game"):
                await players[0].look(facts["game"])
                assert sum(players[0].table.match.wins) == 2
        news = [event for facts in old.games.values() for event in server.events(facts["game"])]
        # Of their cards, later rules list a change to this one alone.
        assert {event.definition for event in news if isinstance(event, ev.CardChanged)} == {"Thraben Inspector"}
        assert [event for event in news if isinstance(event, ev.StateSet) and event.reason == "upgrade"] == []
    for name, facts in old.games.items():
        state = open_replay(old.export(facts["game"])).state_at(facts["seq"])
        assert (state.over, state.turn, [each.life for each in state.players]) == (
            facts["over"],
            facts["turn"],
            facts["life"],
        )
        # Nothing shows that a fork was dealt fairly.
        rules = old.rules_check(name, status=3 if "parent" in facts else 0)
        assert (rules["status"], rules["agreed"]) == ("passed", rules["segments"]), name


async def resolve_the_trigger(old):
    """Gives the players, and the life that the trigger was worth."""
    players = await old.players(STACKED)
    if players[0].view.on_hold:
        await (await old.server.judge(players[0].game, old.judge)).judging.unpause()
    trigger = players[0].view.stack[-1]
    while trigger in (asked := await play_until(players, lambda view: True)).view.stack:
        await asked.answer(asked.view.decision, asked.view.decision.default)
    return players, [each.change for each in old.server.events(asked.game, ev.LifeChanged) if each.cause == trigger]


async def test_a_stacked_ability_keeps_its_meaning_when_its_card_is_put_in_another_order(old, with_text, upgrade):
    upgrade()
    with_text("Tin Oracle", lambda text: "\n".join(reversed(text.splitlines())))
    async with old.serving():
        players, life = await resolve_the_trigger(old)
        assert life == [3]
        await finish(players, turns=2)
    assert old.rules_check(STACKED)["status"] == "passed"


async def test_a_changed_card_is_announced_and_pauses_a_judged_table(old, with_text, upgrade):
    upgrade({"text": "you gain 3 life"})
    with_text("Tin Oracle", lambda text: text.replace("gain 3", "lose 7"))
    async with old.serving() as server:
        (player, _), spectator = await old.players(STACKED), await server.client()
        await spectator.watch(player.game)
        for view in (player.view, spectator.view):
            assert (view.on_hold, "lose 7 life" in view.cards["Tin Oracle"].faces[0].text) == (True, True)
        assert server.events(player.game, ev.GamePaused) == [ev.GamePaused("upgrade")]
        players, life = await resolve_the_trigger(old)
        assert life == []
        await finish(players, turns=2)
    file = old.export(player.game)
    assert "The new rules have changed Tin Oracle." in rebound("replay", file, "--story").stdout
    rules = old.rules_check(STACKED, status=3)
    assert all("Tin Oracle" in each["cards"] and each["changes"] for each in rules["differing"])


async def test_a_refused_card_is_played_by_hand_and_its_games_finish(old, with_text, upgrade):
    upgrade({"cards": ("Tin Oracle",)})
    with_text("Tin Oracle", lambda text: "Juggle three kettles.")
    async with old.serving() as server:
        players, life = await resolve_the_trigger(old)
        assert life == []
        (face,) = players[0].view.cards["Tin Oracle"].faces
        # Only the compiler was given other text. The players read what the game carries.
        carried = "When this creature enters, you gain 3 life.\nWhenever this creature attacks, you lose 1 life."
        assert (face.text, face.traits.restrictions) == (carried, ("played by hand",))
        opened = server.events(players[0].game, ev.DecisionOpened)
        assert "announce" in {option.action for each in opened for option in each.decision.options}
        await finish(players, turns=2)

        (first,), second = await old.players("waiting for a player"), await server.client()
        await second.join(await second.look(first.game), "Ben", STARTERS["encore"])
        assert [(each.definition, each.refused, each.seat) for each in server.events(first.game, ev.CardChanged)] == [
            ("Tin Oracle", True, first.seat)
        ]
        await second.look(first.game)
        assert "Tin Oracle" not in second.view.cards
        await finish([first, second], turns=4)
    for name in (STACKED, "waiting for a player"):
        assert old.rules_check(name, status=3)["status"] == "unchecked"


async def test_a_judge_can_rewind_to_before_the_upgrade(old):
    async with old.serving() as server:
        players, _ = await resolve_the_trigger(old)
        await (await server.judge(players[0].game, old.judge)).judging.rewind(old.games[STACKED]["seq"])
        players, life = await resolve_the_trigger(old)
        assert life == [3, 3]
        await finish(players, turns=1)
    assert old.rules_check(STACKED)["status"] == "passed"


def what_the_second_schema_added(place, purpose):
    with open_store(place, purpose) as store:
        return store.assignments(), store.public_key()


async def test_an_old_token_covers_the_judged_games_that_there_were_and_no_later_one_of_anothers(old, tmp_path):
    before = what_the_second_schema_added(old.place, "read")
    rebound_json("copy", "--db", old.place, "--to", tmp_path / "copy.db")
    async with old.serving() as server:
        judged = [each["game"] for each in old.games.values() if server.store.summary(each["game"]).terms.judged]
        assert 1 < len(judged) < len(old.games)
        newcomer, client = server.judge_token("Newcomer"), await server.client()
        for game in judged:
            await server.judge(game, old.judge)
            assert await refusal(server.judge(game, newcomer)) == "not_assigned"
        assert before == what_the_second_schema_added(old.place, "read")
        assert before == what_the_second_schema_added(tmp_path / "copy.db", "read")
        assert await refusal(server.judge((await client.create(judge=newcomer)).game, old.judge)) == "not_assigned"
        await server.judge((await client.create(judge=old.judge)).game, old.judge)


def test_an_old_logs_key_is_never_replaced_unasked(old, tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "home"))
    _, signer = what_the_second_schema_added(old.place, "read")
    SigningKey.load_or_create(file := tmp_path / "home" / "signing-key.pem")
    with open_store(old.place, "serve") as store:
        with pytest.raises(UnusableKey, match="is the key"):
            key_for(store)
        file.unlink()
        if not isinstance(old.place, str):
            with pytest.raises(UnusableKey, match="is missing"):
                key_for(store)
        assert signer is not None and store.public_key() == signer


@pytest.mark.parametrize("old", ["postgres"], indirect=True)
def test_a_clusters_key_moves_from_the_database_to_a_file(old, tmp_path, monkeypatch):
    [(pem,)] = sql(old.place, "SELECT pem FROM rebound.signing_key")
    _, signer = what_the_second_schema_added(old.place, "read")
    assert rebound_json("backup", tmp_path / "backup", "--db", old.place)["files"] == ["games.db", "signing-key.pem"]
    (tmp_path / "not a folder").touch()
    with open_store(old.place, "serve") as store:
        monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "not a folder"))
        with pytest.raises(UnusableKey):
            key_for(store)
        monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "first"))
        assert key_for(store).public == key_for(store).public == signer
        monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "second"))
        with pytest.raises(UnusableKey, match="from another node"):
            key_for(store)
    assert [(tmp_path / home / "signing-key.pem").read_bytes() for home in ("first", "backup")] == [pem, pem]
    assert pem.hex() not in subprocess.check_output([programs() / "pg_dump", old.place], text=True)


def test_a_log_is_not_migrated_under_a_server_of_the_release(old):
    with closing(sqlite3.connect(":memory:" if isinstance(old.place, str) else f"{old.place}-server")) as lock:
        if isinstance(old.place, str):
            sql(old.place, "INSERT INTO rebound.nodes VALUES ('old', '', '', now() + '1 hour')")
        lock.execute("BEGIN EXCLUSIVE")
        with pytest.raises(LogError, match=r"Stop (them all|it first)"):
            open_store(old.place, "add")
        assert len(rebound_json("games", "--db", old.place)["games"]) >= len(old.games)
