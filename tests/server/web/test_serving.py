"""What the server does for the client, without a browser."""

import asyncio
import json
import re

import pytest

from events import vocabulary as ev
from server.cards.starters import ALL_STARTERS
from server.web.files import client_files
from tests.invented_cards import add, translation
from tests.replays.recording import Recording, duel
from tests.server.net.harness import BURN, http, serving
from tests.server.net.manual_time import ManualTime


async def following(server, token=None, game="duel"):
    socket = await server.socket()
    await (
        socket.ask("resume", "synced", game=game, token=token) if token else socket.ask("watch", "synced", game=game)
    )
    return socket


async def refusal(socket, type, **fields):
    return (await socket.ask(type, **fields))["code"]


async def test_only_the_table_of_files_is_served(server):
    assert "<title>Rebound</title>" in (await http(server.address, "GET /"))[1]
    assert json.loads((await http(server.address, "GET /starters"))[1]) == ALL_STARTERS
    for path in ("/js/../../files.py", "/js/", "/%2e%2e/files.py", "/types.d.ts"):
        assert (await http(server.address, f"GET {path}"))[0] == 404


async def test_the_policy_allows_nothing_inline(server):
    reader, writer = await asyncio.open_connection(*server.address.split(":"))
    writer.write(b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n")
    policy = re.search(r"Content-Security-Policy: (.*)", (await reader.read()).decode())[1]
    writer.close()
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")


def test_the_catalogue_has_no_word_that_is_not_used_or_is_given_twice():
    files = {path: file.body.decode() for path, file in client_files().items() if path.endswith(".js")}
    catalogue = "".join(files.pop(path) for path in list(files) if path.startswith("/js/words/en/"))
    keys = re.findall(r'^  "?([\w.]+)"?:', catalogue, re.MULTILINE)
    code = "".join(files.values())
    computed = {*re.findall(r"`([\w.]+)\.\$\{", code), *re.findall(r'(?:word|key)For\("([\w.]+)"', code)}
    assert len(set(keys)) == len(keys) > 100
    groups = tuple(f"{group}." for group in computed)
    assert [key for key in keys if f'"{key}"' not in code and not key.startswith(groups)] == []


async def test_a_deck_is_checked_without_a_game(server):
    socket = await server.socket()
    checked = await socket.ask("check_deck", "deck_checked", deck=BURN)
    assert (checked["problems"], sum(entry["count"] for entry in checked["main"])) == ([], 40)
    checked = await socket.ask("check_deck", "deck_checked", deck=f"{BURN}\n1 Stagershock")
    assert [problem["line"] for problem in checked["problems"]] == [3]
    assert await refusal(socket, "check_deck", deck=BURN, format="cube") == "bad_table"


async def test_translations_follow_each_import_and_damaged_ones_are_named(server, tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    socket, asked = await server.socket(), {"language": "ru", "cards": ["Shock", "Fog"]}
    assert (await socket.ask("translate", "translated", **asked))["cards"] == []
    lines = [translation("Shock", "ru", "Выдумка"), translation("Fog", "de", "Probe")]
    add(*lines)
    assert (await socket.ask("translate", "translated", **asked))["cards"] == lines[:1]
    (tmp_path / "cards.db").write_text("rubbish")
    error = await socket.ask("translate", **asked)
    assert error["code"] == "bad_translations" and "damaged" in error["message"]
    assert await refusal(socket, "translate", language="xx", cards=[]) == "bad_message"


@pytest.mark.parametrize(
    "message", [{"type": "verify"}, {"type": "fork", "seq": 20}, {"type": "export", "view": "seat", "seat": 1}]
)
async def test_the_whole_record_is_not_for_a_spectator_nor_for_a_player_before_the_end(server, message):
    await server.services.log.append(duel().as_append())
    await server.services.log.append(Recording(duel().batches[:30], "running").as_append())
    assert await refusal(await following(server), **message) == "not_seated"
    assert await refusal(await following(server, "Ada", "running"), **message) == "not_finished"


async def test_a_player_gets_no_record_between_the_games_of_a_match(server):
    match = await server.duel(best_of=3)
    await match.asked.ask("concede", "batch")
    assert await refusal(match.other, "verify") == "not_finished"
    assert await refusal(match.other, "fork", seq=4) == "not_finished"


async def test_an_explanation_is_public_and_delayed_unless_one_may_have_the_record(server):
    table = await server.duel(delay=60_000)
    spectator = await following(server, game=table.game)
    for socket in (spectator, table.asked):
        assert await refusal(socket, "explain", card="Staggershock") == "bad_review"
    await table.asked.ask("concede", "batch")
    assert len((await table.other.ask("explain", "explained", card="Staggershock"))["copies"]) == 44
    assert await refusal(spectator, "explain", card="Staggershock") == "bad_review"


async def test_a_fork_can_be_played_and_verifies_against_its_parent(server):
    await server.services.log.append(duel().as_append())
    player = await following(server, "Ada")
    assert await refusal(player, "fork", seq=1) == "bad_review"
    assert await refusal(player, "export", view="seat", seat=2) == "bad_seat"
    forked = await player.ask("fork", "forked", seq=duel().find(ev.SpellCast)[0], reshuffle=True)
    second = await following(server, forked["tokens"][1], forked["game"])
    await second.ask("concede", "done", ref=1)
    verified = await second.ask("verify", "verified")
    assert verified["ok"] and verified["findings"]["rules"]["status"] == "passed"
    assert "The starting position is that of game duel" in verified["findings"]["rules"]["detail"]


async def test_slow_work_is_limited_for_an_address_across_its_sockets(tmp_path):
    async with serving(tmp_path, time=ManualTime(), reviews_a_minute=1, lookups_a_minute=1) as server:
        await server.services.log.append(duel().as_append())
        ada, ben = await following(server, "Ada"), await following(server, "Ben")
        await ada.ask("explain", "explained", card="Plains")
        assert await refusal(ben, "verify") == "rate_limited"
        await ada.ask("check_deck", "deck_checked", deck=BURN)
        assert await refusal(ben, "translate", language="de", cards=[]) == "rate_limited"


async def test_a_reader_has_a_seats_views_and_neither_its_moves_nor_its_socket(server):
    table, reader = await server.duel(), await server.socket()
    seat, token = table.asked.joined["seat"], table.asked.joined["token"]
    assert await refusal(reader, "read", game=table.game, token="guess") == "bad_token"
    assert (await reader.ask("read", "synced", game=table.game, token=token))["seat"] is None
    assert json.loads((await reader.ask("export", "exported", view="seat"))["text"])["seat"] == seat
    assert await refusal(reader, "export", view="seat", seat=1 - seat) == "not_finished"
    assert await refusal(reader, "concede") == "not_seated"
    await table.asked.ask("concede", "batch")
    assert (await reader.ask("verify", "verified"))["ok"]


async def test_a_reader_does_not_see_for_whoever_takes_the_seat_next(server):
    first, second, reader = [await server.socket() for _ in range(3)]
    created = await first.ask("create", "created")
    await first.join(created)
    await reader.ask("read", "synced", game=created["game"], token=first.joined["token"])
    await first.ask("leave", "done", ref=1)
    await second.join(created, "Bob")
    assert await refusal(reader, "export", view="seat") == "bad_token"
