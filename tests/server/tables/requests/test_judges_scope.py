"""A judge's token covers the tables made with it, and those that it is added to."""

import asyncio

import pytest

from tests.replays.commands import rebound, rebound_json
from tests.server.net.harness import refusal, serving

PAIRINGS = [["Ann", "Bob"], ["Cy", "Di"]]


@pytest.fixture(params=["sqlite", "postgres"])
async def server(request, tmp_path):
    database = request.getfixturevalue("database") if request.param == "postgres" else None
    async with serving(tmp_path, database=database, lease_seconds=3600) as running:
        yield running


async def test_another_organisers_token_sees_and_does_nothing(server):
    judy, rival, client = server.judge_token(), server.judge_token("Rival"), await server.client()
    ann, _ = await server.players(judge=judy)
    own = await client.create(judge=rival)
    made = await client.judging.create_round(judy, "One", PAIRINGS)
    for attempt in (
        client.judging.follow(ann.game, rival),
        client.judging.follow(made.tables[0].games[0], rival),
        client.judging.follow(own.game, judy),
        client.judging.show_round(rival, "One"),
        client.judging.add_judge(rival, "Rival", game=ann.game),
        client.judging.add_judge(rival, "Rival", round="One"),
    ):
        assert await refusal(attempt) == "not_assigned"
    assert await refusal(client.judging.create_round(rival, "One", PAIRINGS)) == "round_exists"
    assert await refusal(client.judging.show_round(rival, "One")) == "not_assigned"
    await client.watch(ann.game)
    assert await refusal(client.judging.award([0])) == "not_judge"


async def test_a_token_covers_the_rest_of_the_match(server):
    judy, rival = server.judge_token(), server.judge_token("Rival")
    ann, bob = await server.players(judge=judy, best_of=3)
    await ann.concede()
    await bob.next_game()
    assert await refusal(server.judge(bob.game, rival)) == "not_assigned"
    await (await server.judge(bob.game, judy)).judging.record_ruling("Still here")


async def test_a_token_covers_a_rematch(server):
    judy, rival = server.judge_token(), server.judge_token("Rival")
    ann, bob = await server.players(judge=judy)
    first = ann.game
    await ann.concede()
    await ann.rematch()
    await bob.rematch()
    second = server.store.summary(first).next
    assert await refusal(server.judge(second, rival)) == "not_assigned"
    await server.judge(second, judy)


async def test_a_judge_adds_a_colleague_to_a_game_or_a_round(server):
    judy, jo, client = server.judge_token(), server.judge_token("Jo"), await server.client()
    add = client.judging.add_judge
    first, second = (table.games[0] for table in (await client.judging.create_round(judy, "One", PAIRINGS)).tables)
    assert await refusal(add(judy, "Nobody", game=first)) == "unknown_judge"
    assert await refusal(add(judy, "Jo")) == await refusal(add(judy, "Jo", game=first, round="One")) == "bad_message"
    await add(judy, "Jo", game=second)
    await add(jo, "Jo", round="One")
    assert [table.table for table in (await client.judging.show_round(jo, "One")).tables] == [2]
    assert await refusal(server.judge(first, jo)) == "not_assigned"
    await add(judy, "Jo", round="One")
    await server.judge(first, jo)


async def test_the_operator_adds_a_judge_or_issues_a_token_for_all(server, tmp_path):
    def judge(*arguments, status=0):
        return rebound_json("judge", *arguments, "--db", server.log, status=status)

    chief, judy, jo = judge("issue", "Chief", "--all-tables")["token"], *map(server.judge_token, ("Judy", "Jo"))
    client = await server.client()
    judged, other, unjudged = [(await client.create(judge=each)).game for each in (judy, judy, None)]
    await server.judge(judged, chief)
    assert await refusal(server.judge(unjudged, chief)) == "no_judge"
    assert await refusal(client.judging.add_judge(chief, "Jo", game="*")) == "not_assigned"
    assert "no judged game" in judge("add", "Jo", "--game", unjudged, status=2)["error"]
    assert "one of" in judge("add", "Jo", status=2)["error"]
    judge("add", "Jo", "--game", judged)
    await server.judge(judged, jo)
    assert await refusal(server.judge(other, jo)) == "not_assigned"
    await client.judging.create_round(judy, "One", PAIRINGS)
    assert len(judge("add", "Jo", "--round", "One")["games"]) == 2
    await client.judging.show_round(jo, "One")
    assert [each["name"] for each in judge("list")["judges"] if each["all_tables"]] == ["Chief"]
    judge("add", "Jo", "--all-tables")
    await server.judge(other, jo)

    (tmp_path / "two.csv").write_text("Ann, Bob")
    floor, where = server.judge_token("Floor"), ("--server", f"http://{server.address}", "--token", judy)
    await asyncio.to_thread(rebound, "round", "create", "Two", tmp_path / "two.csv", *where, "--judge", "Floor")
    await client.judging.show_round(floor, "Two")
