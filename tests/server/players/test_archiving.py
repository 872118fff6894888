"""`rebound archive`, beside a running server."""

import gzip

import pytest

from events.log import GameFilter
from server.cli.moderate import archive
from tests.replays.commands import rebound_json
from tests.replays.recording import START_TIME
from tests.server.net.harness import refusal
from tests.server.players.forging import with_another_answer
from tests.server.players.keyed import ANN, command, seated

DAY = 86_400_000


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "now", lambda: START_TIME + 31 * DAY)
    return lambda *more, **status: command(server, "archive", tmp_path / "old", "--older-than", "30d", *more, **status)


async def finished(server, **table):
    ann, bob = await seated(server, **table)
    await ann.concede()
    return ann, bob


def stored(server):
    return {each.game for each in server.store.games(GameFilter())}


async def test_old_finished_games_are_archived_and_removed_only_when_asked(server, run, tmp_path):
    (old, _), (going, _) = await finished(server), await seated(server)
    record = await old.export("record")
    server.time.advance(2 * DAY)
    recent, _ = await finished(server)
    assert ((await run())["archived"], len(stored(server))) == ([old.game], 3)
    assert ((await run("--remove"))["removed"], stored(server)) == ([old.game], {going.game, recent.game})
    [file] = (tmp_path / "old").iterdir()
    assert gzip.decompress(file.read_bytes()) == record and rebound_json("verify", file)["complete"]
    phone = await server.client(identity=ANN)
    assert (await refusal(phone.watch(old.game)), len(await phone.my_games())) == ("unknown_game", 2)
    assert [(act.kind, act.games) for act in server.store.moderation.acts().values()] == [("remove", (old.game,))]


async def test_a_report_a_call_or_a_later_game_holds_a_game(server, run):
    token = server.judge_token()
    (reported, _), (called, _), (again, _) = [await finished(server, judge=token) for _ in range(3)]
    await finished(server, best_of=3)
    report, first = await reported.report(1, "Rude"), again.game
    await called.call_judge("Was that right?")
    await again.rematch()
    assert (await run("--remove"))["kept"] == {
        reported.game: "a report is open",
        called.game: "a call for a judge is open",
        first: "its match, rematch or round has a newer game",
    }
    await command(server, "moderate", "close", report, "--reason", "Done")
    await (await server.judge(called.game, token)).judging.close_call(0)
    await again.leave()
    assert (len((await run("--remove"))["removed"]), len(stored(server))) == (4, 2)


async def test_nothing_is_removed_whose_archive_is_not_the_game_or_does_not_verify(server, run, tmp_path):
    ann, _ = await finished(server)
    await server.services.log.append(with_another_answer()[0].as_append())
    (tmp_path / "old").mkdir()
    (other := tmp_path / "old" / f"{ann.game}.jsonl.gz").write_bytes(b"something else")
    outcome = await run("--remove", status=1)
    assert (outcome["removed"], len(outcome["problems"]), stored(server)) == ([], 2, {ann.game, "duel"})
    assert other.read_bytes() == b"something else"
