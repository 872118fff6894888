"""Games leave memory and come back, with their bots."""

import asyncio
import gc
import time

from events import Event, GameState
from events.batches import Chain, SealedBatch
from events.fairness import commitment_to
from events.log import Append, Opening, Seat, SqliteStore, hash_token
from events.values import DeckEntry
from server.bots import BOTS
from server.cards import CATALOGUE
from server.client import HostedBot, connect
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from tests.server.net.harness import BURN, Burner, serving


async def test_a_hosted_bot_plays_on_after_a_restart(tmp_path):
    async with serving(tmp_path) as server, connect(server.url) as ann:
        await ann.join(await ann.create(3, bots=[HostedBot("greedy"), HostedBot("random", deck=BURN)]), "Ann", BURN)
        while (decision := await ann.wait()) and ann.view.turn < 3:
            await ann.answer(decision, decision.default)
    async with serving(tmp_path) as server, connect(server.url) as back:
        await back.resume(ann.game, ann.token)
        assert not back.view.over
        await back.play(Burner())
        assert [player.bot for player in back.view.players] == ["greedy", "random", None]
        assert server.store.summary(ann.game).status == "finished"


async def test_a_hosted_bot_sees_only_its_seat_and_its_illegal_answers_become_defaults(server, monkeypatch):
    views: list[tuple[int, GameState]] = []

    class Nosy(Burner):
        def choose(self, view, decision):
            views.append((decision.seat, view.copy()))
            return ["nonsense"] if decision.kind == "mulligan" else super().choose(view, decision)

    monkeypatch.setitem(BOTS, "nosy", Nosy)
    async with connect(server.url) as client:
        await client.watch((await client.create(bots=[HostedBot("nosy", deck=BURN)] * 2)).game)
        await client.wait()
    assert any(view.players[seat].hand for seat, view in views)
    for seat, view in views:
        assert not any(player.library for player in view.players)
        assert not (view.players[1 - seat].hand or view.players[1 - seat].deck)
        assert all(each.owner == seat for each in view.objects.values() if each.zone == "hand")


async def test_background_work_goes_one_piece_to_a_pass_of_the_event_loop(server):
    waiting = [asyncio.create_task(server.services.give_way()) for _ in range(50)]
    for _ in range(10):
        await asyncio.sleep(0)
    assert 0 < sum(task.done() for task in waiting) <= 10
    await asyncio.gather(*waiting)


async def test_a_game_nobody_follows_leaves_memory_and_comes_back(server):
    games, followed, ann = server.app.registry, await server.duel(), await server.socket()
    created = await ann.ask("create", "created")
    kept, left = await games.get(followed.game), await games.get(created["game"])
    await games.sweep()
    await games.sweep()
    again, at_once = await asyncio.gather(games.get(created["game"]), games.get(created["game"]))
    assert again is at_once is not left
    assert await games.get(followed.game) is kept
    assert (await ann.join(created))["seq"] == 2


async def test_a_game_that_leaves_memory_needs_no_collection_of_garbage(server):
    def states():
        return sum(type(each) is GameState for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before, duel = states(), await server.duel()
        await server.desert(duel)
        assert states() > before
        await server.app.registry.sweep()
        await server.app.registry.sweep()
        assert states() == before
    finally:
        gc.enable()


async def test_past_the_limit_the_idle_games_asked_for_longest_ago_leave_memory(tmp_path):
    async with serving(tmp_path, idle_tables=2) as server:
        games, followed, ann = server.app.registry, await server.duel(), await server.socket()
        kept, created, tables = await games.get(followed.game), [], []
        for _ in range(6):
            created.append(await ann.ask("create", "created"))
            tables.append(await games.get(created[-1]["game"]))
            await games.get(created[0]["game"])
        assert [table.closed for table in tables] == [False, True, True, True, False, False]
        assert not kept.closed
        assert (await ann.join(created[1]))["seq"] == 2


async def test_games_that_are_loaded_share_their_cards(tmp_path):
    async with serving(tmp_path) as server:
        duels = [await server.duel(), await server.duel()]
        played = [(await server.app.registry.get(duel.game)).projector.state for duel in duels]
    async with serving(tmp_path) as server:
        loaded = [(await server.app.registry.get(duel.game)).projector.state for duel in duels]
    assert loaded == played
    assert len({id(each.traits) for state in loaded for each in state.objects.values()}) == len(BURN.splitlines())


async def test_only_a_few_bots_move_in_one_commit(server, monkeypatch):
    append, sizes = server.store.append, []

    def counted(appends):
        sizes.append(sum(each.opening is None for each in appends))
        time.sleep(0.02)
        return append(appends)

    monkeypatch.setattr(server.store, "append", counted)
    sockets, bots = [await server.socket() for _ in range(30)], [{"kind": "random", "deck": BURN}] * 2
    await asyncio.gather(*(socket.ask("create", "created", bots=bots) for socket in sockets))
    while sum(sizes) < 100:
        await asyncio.sleep(0.01)
    assert max(sizes) <= 8


async def test_a_table_keeps_no_history(server):
    async with connect(server.url) as client:
        await client.watch((await client.create(bots=[HostedBot("random", deck=BURN)] * 2, auto_pass=False)).game)
        await client.wait()
    table = await server.app.registry.get(client.game)
    # Events are not tracked by the collector, so they are counted in the containers that hold them.
    reached, edge, kept = set(), [vars(table)], 0
    while edge:
        each = edge.pop()
        if (
            id(each) in reached
            or each is server.services
            or callable(each)
            or isinstance(each, asyncio.AbstractEventLoop)
        ):
            continue
        reached.add(id(each))
        kept += isinstance(each, Event | SealedBatch)
        if each is not table.followers._followers:
            edge += gc.get_referents(each)
    assert 0 < kept < 30 < len(client.hashes)


async def test_a_game_added_by_another_writer_is_loaded_on_demand(server, tmp_path):
    secret, deck = bytes(32), [DeckEntry("Mountain", 40)]
    projector, chain = Projector(CATALOGUE, Chance(secret)), Chain("added", secret)
    events = [
        projector.open(2, "freeform", commitment_to(secret)),
        projector.join("Ann", deck),
        projector.join("Bot", deck, bot="random"),
    ]
    seats = (Seat(0, "Ann", hash_token("token")), Seat(1, "Bot", bot="random"))
    stranger = await server.socket()
    assert (await stranger.ask("watch", game="added"))["code"] == "unknown_game"
    with SqliteStore(tmp_path / "games.db", "add") as guest:
        batches = tuple(chain.seal(each, 0) for each in events)
        guest.append([Append("added", batches, Opening(0, 2, "freeform", secret), seats)])
    assert (await stranger.ask("join", game="added", invite="", name="Cy", deck=BURN))["code"] == "bad_invite"
    async with connect(server.url) as ann:
        await ann.resume("added", "token")
        await ann.play(Burner())
    assert server.store.summary("added").status == "finished"


async def test_a_game_resumed_under_other_rules_logs_that_first(tmp_path, upgrade):
    async with serving(tmp_path) as server:
        duel = await server.duel()
    later = upgrade()
    async with serving(tmp_path) as server:
        back = await server.socket()
        synced = await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"], after=3)
        assert back.batches[0]["events"] == [{"type": "rules_version_changed", "rules_version": later}]
        assert synced["decision"] == duel.decision
        await back.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])
