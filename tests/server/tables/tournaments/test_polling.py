"""What it costs to look at an event again and again."""

import asyncio

import pytest

from server.net import event_reports
from server.protocol import parts
from server.tournaments.report import report_of
from tests.server.net.harness import BURN
from tests.server.tables.tournaments.running import Event


@pytest.mark.parametrize("role", ["public", "player", "organiser"])
async def test_an_event_is_sent_again_only_when_it_has_changed(server, role):
    event = await Event.open(server)
    token = {"public": None, "player": event.tokens["Ann"], "organiser": event.token}[role]
    shown = await event.events.show(event.id, token)
    assert await event.events.refresh(shown, token) is shown
    await event.events.register(event.id, "Cy", BURN)
    later = await event.events.refresh(shown, token)
    assert (len(later.event.players), later.role) == (3, role)


async def test_a_call_is_news_to_a_judge(server):
    event = await Event.open(server)
    players = await event.sit(*await event.start())
    shown = await event.events.show(event.id, event.token)
    await players[0].call_judge("Help")
    called = await event.events.refresh(shown, event.token)
    assert (called.seq, len(called.calls)) == (shown.seq, 1)
    assert await event.events.refresh(called, event.token) is called


@pytest.mark.parametrize("long", [False, True])
async def test_pollers_share_one_encoding_and_each_gets_only_their_own_deck(server, monkeypatch, long):
    event, made, shared = await Event.open(server, 3), [], event_reports._shared
    await event.events.register(event.id, 'Zoë "0"', BURN)
    monkeypatch.setattr(event_reports, "_shared", lambda *given: made.append(given) or shared(*given))
    if long:
        monkeypatch.setattr(event_reports, "PIECE_BYTES", 0)
        monkeypatch.setattr(parts, "_PART_CHARS", 100)
    tokens = [event.token, None, *event.tokens.values()]
    clients = [await server.client() for _ in tokens]
    judge, *others = await asyncio.gather(
        *(each.events.show(event.id, t) for each, t in zip(clients, tokens, strict=True))
    )
    state = (await server.app.director.find(event.id)).state
    assert len(made) == 2 and judge.event == report_of(event.id, state, for_judge=True)
    assert [each.event for each in others] == [report_of(event.id, state)] * 4
    assert [each.you for each in others] == [None, *judge.event.players[:3]]
