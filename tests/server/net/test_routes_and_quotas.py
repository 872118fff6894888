"""The pages, the origin check and the limits for an address."""

import asyncio
from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from events.log import GameFilter
from server.limits import Limits
from server.net.quotas import Quotas, address_of
from server.rules.projector.projector import Refused
from tests.server.net.harness import Burner, http, on_the_move, refusal, serving
from tests.server.net.manual_time import ManualTime


@pytest.mark.parametrize(
    ("request_line", "status", "holds"),
    [
        ("GET /", 200, "<title>Rebound</title>"),
        ("GET /healthz?probe=1", 200, "ok"),
        ("GET /metrics", 200, "rebound_sockets 2.0"),
        ("GET /../pyproject.toml", 404, "Not found"),
        ("GET /ws", 426, "WebSocket"),
        ("POST /healthz", 405, "Only GET"),
    ],
)
async def test_pages_share_the_port(server, request_line, status, holds):
    await server.duel()
    got, body = await http(server.address, request_line)
    assert got == status and holds in body


async def test_head_has_no_body(server):
    assert await http(server.address, "HEAD /") == (200, "")


async def test_programs_and_chosen_pages_get_in_and_other_pages_do_not(tmp_path):
    async with serving(tmp_path, origins=["https://Club.example/"]) as server:
        for origin in (None, f"http://{server.address}", "https://club.example"):
            await (await server.socket(origin=origin)).ask("create", "created")
        for origin in ("https://other.example", "null", f"http://{server.address}.other.example"):
            with pytest.raises(InvalidStatus, match="403"):
                await server.socket(origin=origin)


async def test_an_address_makes_sixty_tables_a_minute_and_can_still_play(server):
    duel, maker = await server.duel(), await server.socket()
    for _ in range(59):
        await maker.ask("create", "created")
    assert (await duel.asked.ask("create"))["code"] == "rate_limited"
    await duel.asked.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])


async def test_a_socket_past_the_limit_is_told_so_until_another_closes(tmp_path):
    async with serving(tmp_path, sockets_an_address=2) as server:
        first, _, third = [await server.socket() for _ in range(3)]
        assert (await third.next())["code"] == "too_many_sockets"
        await asyncio.gather(third.websocket.wait_closed(), first.websocket.close())
        await (await server.socket()).ask("create", "created")


def test_tables_are_counted_by_address_over_the_last_minute():
    times = iter([0, 30_000, 59_999, 59_999, 60_000, 61_000])
    quotas = Quotas(Limits(tables_a_minute=2), SimpleNamespace(steady=times.__next__))
    quotas.take_table("a")
    quotas.take_table("a")
    with pytest.raises(Refused):
        quotas.take_table("a")
    quotas.take_table("b")
    quotas.take_table("a")
    with pytest.raises(Refused):
        quotas.take_table("a")


def test_one_customer_is_one_address():
    assert address_of("2001:db8::1") == address_of("2001:db8::2") != address_of("2001:db8:0:1::1")
    assert address_of("::ffff:192.0.2.1") == address_of("192.0.2.1") != address_of("::ffff:192.0.2.2")


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "counted_as"),
    [
        ("192.0.2.9", ["198.51.100.1"], "192.0.2.9"),
        ("10.0.0.1", ["203.0.113.7, 198.51.100.1"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["203.0.113.7", "198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["198.51.100.1, nonsense"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
    ],
)
def test_only_what_a_trusted_proxy_added_is_believed(peer, forwarded_for, counted_as):
    assert address_of(peer, forwarded_for, [ip_network("10.0.0.0/8")]) == counted_as


@pytest.mark.parametrize(("proxies", "second"), [([], "error"), ([ip_network("127.0.0.1")], "created")])
async def test_clients_behind_a_trusted_proxy_each_have_their_own_limits(tmp_path, proxies, second):
    async with serving(tmp_path, proxies=proxies, tables_a_minute=1) as server:
        for address, reply in [("192.0.2.1", "created"), ("192.0.2.2", second), ("192.0.2.1", "error")]:
            await (await server.socket(additional_headers={"X-Forwarded-For": address})).ask("create", reply)


async def test_a_flood_of_refusals_is_told_so_and_slowed_while_others_play_on(tmp_path):
    async with serving(tmp_path, time=ManualTime(), refusals_a_second=3) as server:
        duel, flooder = await server.duel(), await server.socket()
        codes = [(await flooder.ask("concede"))["code"] for _ in range(4)]
        assert codes == ["not_following"] * 3 + ["rate_limited"]
        await flooder.send("create")
        wrong = {"decision": duel.decision["id"], "choice": []}
        assert {(await duel.asked.ask("answer", **wrong))["code"] for _ in range(4)} == {"illegal_choice"}
        await duel.asked.send("answer", decision=duel.decision["id"], choice=duel.decision["default"])
        assert len(server.store.games(GameFilter())) == 1
        server.time.advance(1000)
        assert [(await flooder.next("created"))["type"], (await duel.asked.next("batch"))["type"]] == [
            "created",
            "batch",
        ]


async def test_the_operator_can_tighten_each_size(tmp_path):
    limits = {"message_bytes": 300, "nesting": 3, "deck_cards": 40, "name_chars": 3, "text_chars": 5}
    async with serving(tmp_path, **limits) as server:
        duel, stranger = await server.duel(), await server.socket()
        created = await stranger.ask("create", "created")
        join = {"game": created["game"], "invite": created["invite"], "name": "Cy", "deck": "40 Forest"}
        for socket, type, fields, cause in [
            (stranger, "join", {**join, "entropy": "x" * 300}, "300 bytes"),
            (stranger, "join", {**join, "deck": [[["40 Forest"]]]}, "nested 3 deep"),
            (stranger, "join", {**join, "deck": "41 Forest"}, "at most 40 cards"),
            (stranger, "join", {**join, "name": "Cyan"}, "at most 3 characters"),
            (duel.asked, "say", {"text": "Hello!"}, "at most 5 characters"),
        ]:
            assert cause in (await socket.ask(type, **fields))["message"]
        await duel.asked.ask("say", "chat", text='[[[["')


async def test_a_game_ends_at_its_limit_of_events_and_says_why(tmp_path):
    async with serving(tmp_path, events_a_game=100) as server:
        ann, bob = await server.players(best_of=3)
        first = ann.view.decision
        await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
        assert server.store.summary(ann.game).ending.reason == "too_long"
        assert await refusal(ann.answer(first, [])) == "game_too_long"
        # It counts as drawn, or whoever is behind in a match could void it.
        assert await ann.next_game()


async def test_a_seat_that_floods_its_table_is_refused_but_can_still_answer(tmp_path):
    async with serving(tmp_path, time=ManualTime(), asides_a_minute=2, notes_a_game=3) as server:
        asked, other, decision = await on_the_move(await server.players())
        await asked.say("One")
        await asked.passing.set_full_control()
        assert await refusal(asked.say("Three")) == await refusal(asked.offer_draw()) == "rate_limited"
        await asked.answer(decision, decision.default)
        await other.say("Two")
        server.time.advance(60_000)
        await asked.say("Three")
        assert await refusal(asked.say("Four")) == "too_large"
        await other.mute(asked.seat)
