"""Well-formed messages in any order, from every role, with time passing between them."""

import asyncio
import itertools

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from events.log import all_batches
from replays.reading import ReplayFile
from replays.writing import record_lines
from server.cards import CATALOGUE
from server.judging.verifying import verify
from tests.server.net.harness import BURN, serving
from tests.server.net.manual_time import ManualTime

pytestmark = pytest.mark.slow

SEAT, SMALL, ON, TEXT = st.integers(0, 3), st.integers(0, 30), st.booleans(), st.sampled_from(["", "Why?"])


def message(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


OF_A_PLAYER = st.one_of(
    *map(message, ["leave", "rematch", "offer_draw", "decline_draw", "caster_token", "stop_skipping", "receipt"]),
    *(message(type, on=ON) for type in ["set_auto_pass", "set_full_control", "hold_priority", "consent_to_caster"]),
    *(message(type, decision=SMALL) for type in ["cancel", "pass_turn"]),
    message("repeat", decision=SMALL, since=SMALL, times=SMALL),
    message("shorten", decision=SMALL, after=SMALL),
    message("concede"),
    message("ready", deck=st.sampled_from([None, BURN, "40 Forest"])),
    message("call_judge", text=TEXT, seq=st.none() | SMALL),
    message("mute", seat=SEAT, on=ON),
    message("say", text=st.just("Hello")),
    message("export", view=st.sampled_from(["public", "seat", "caster", "record"])),
)
OF_A_JUDGE = st.one_of(
    *map(message, ["pause", "unpause"]),
    message("add_time", seat=SEAT, milliseconds=st.just(1000)),
    message("close_call", seat=SEAT),
    message("award", winners=st.lists(SEAT, max_size=3), text=TEXT),
    message("rewind", seq=SMALL),
)
STEPS = st.one_of(
    st.tuples(st.sampled_from(["Ann", "Bob", "Judy"]), OF_A_PLAYER),
    st.tuples(st.sampled_from(["Judy", "Judy", "Ann"]), OF_A_JUDGE),
    st.tuples(st.just("time"), st.sampled_from([1_000, 20_000])),
    st.tuples(st.just("play"), st.integers(1, 6)),
)


async def test_no_order_of_messages_fails_a_game_or_touches_another(tmp_path, caplog):
    limits = {"tables_a_minute": 10_000, "refusals_a_second": 10_000}
    async with serving(tmp_path, time=ManualTime(), **limits) as server:
        bystander, token, refs = await server.duel(), server.judge_token(), itertools.count()

        async def outcome(socket, type, **fields):
            await socket.send(type, ref=(ref := next(refs)), **fields)
            reply = await socket.next("done")
            assert reply.get("ref") == ref, reply

        async def play(kind, steps):
            sockets = {name: await server.socket() for name in ("Ann", "Bob", "Judy")}
            judge, terms = sockets["Judy"], {"clock": {"bank": 40_000, "idle": 30_000}, "delay": 5_000, "best_of": 3}
            if kind == "reserved":
                round = {"token": token, "name": str(next(refs)), "pairings": [["Ann", "Bob"]], **terms}
                [table] = (await judge.ask("create_round", "round", **round))["tables"]
                game = table["games"][0]
                for seat in table["seats"]:
                    await sockets[seat["name"]].ask("resume", "synced", game=game, token=seat["token"])
                await outcome(sockets["Ann"], "ready", deck=BURN)
            else:
                created = await judge.ask("create", "created", judge=token, **terms)
                game = created["game"]
                for name in ["Ann", "Bob"] if kind == "full" else ["Ann"]:
                    await sockets[name].join(created, name)
            await judge.ask("judge", "synced", game=game, token=token)
            for who, what in steps:
                if who == "time":
                    server.time.advance(what)
                elif who == "play":
                    for _ in range(what):
                        if asked := (await server.app.registry.get(game)).projector.state.decision:
                            player = sockets[["Ann", "Bob"][asked.seat]]
                            await outcome(player, "answer", decision=asked.id, choice=asked.default)
                else:
                    await outcome(sockets[who], **what)
            await asyncio.gather(*(socket.websocket.close() for socket in sockets.values()))
            summary, secret = server.store.summary(game), server.store.keys(game).secret
            batches = list(all_batches(server.store, game, summary.seq))
            (tmp_path / "game.jsonl").write_bytes(b"".join(record_lines(game, batches, secret, summary.ending)))
            verdict = verify(ReplayFile.read(tmp_path / "game.jsonl"), CATALOGUE)
            assert verdict.ok, verdict

        loop = asyncio.get_running_loop()

        @settings(
            max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
        )
        @given(st.sampled_from(["full", "full", "waiting", "reserved"]), st.lists(STEPS, min_size=8, max_size=20))
        def fuzz(kind, steps):
            asyncio.run_coroutine_threadsafe(play(kind, steps), loop).result()

        await asyncio.to_thread(fuzz)
        assert not caplog.records
        assert len(server.logged(bystander.game)) == 3
