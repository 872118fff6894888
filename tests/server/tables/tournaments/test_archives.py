"""What the check of an archive finds, even when the server itself has signed it."""

from io import BytesIO

import pytest
from msgspec.structs import replace

from events.log import Deck, GameFilter
from events.values import DeckEntry
from server.tournaments import archive, entries
from server.tournaments.chain import Chain
from server.tournaments.results import MatchResult
from server.tournaments.scoring import GameEnd, result_of
from tests.server.tables.tournaments.running import Event, verdict_on


@pytest.fixture
async def content(server):
    event = await Event.open(server, 4, rounds=1)
    for match in await event.start():
        await (await event.sit(match))[0].concede()
    await event.verified(early=False)
    return await event.archive()


def forged(content, key, kind, change):
    """With the last entry of that kind changed, and the log sealed anew."""
    log, _, records = content.partition(b'{"record":')
    header, stored = archive.read_log(log)
    reader, timed = Chain(header.event), []
    for sealed in stored:
        timed.append(reader.open(sealed))
        reader.take(sealed)
    target, chain, lines = [each for each in timed if isinstance(each.entry, kind)][-1], Chain(header.event), []
    for each in timed:
        lines.append(chain.seal(change(each.entry) if each is target else each.entry, each.time, b""))
        chain.seq, chain.head = lines[-1].seq, lines[-1].hash
    header = replace(header, signature=key.sign("event", header.event, chain.seq, chain.head))
    return archive.header_line(header) + archive.log_lines(lines) + b'{"record":' + records


async def test_a_forgery_by_the_server_is_found(server, content):
    other_deck = Deck((DeckEntry(name="Mountain", count=40),))
    for kind, change, cause in [
        (entries.Paired, lambda it: replace(it, tables=it.tables[::-1]), "not paired as the secret"),
        (entries.Reported, lambda it: replace(it, result=replace(it.result, draws=1)), "another result|another winner"),
        (entries.Reported, lambda it: replace(it, result=replace(it.result, reason="time")), "another result"),
        (entries.Reported, lambda it: replace(it, games=("other",)), "another table"),
        (entries.Registered, lambda it: replace(it, deck=other_deck), "the deck that they registered"),
        (entries.Finished, lambda it: replace(it, winner="Zed"), "another winner"),
        (entries.Finished, lambda it: replace(it, secret=b"other"), "not the one that was committed to"),
    ]:
        [fault] = verdict_on(forged(content, server.services.key, kind, change)).failed
        assert any(words in fault for words in cause.split("|")), fault
    assert not verdict_on(forged(content, server.services.key, entries.Paired, lambda it: it)).failed


async def test_whatever_decides_a_result_without_a_record_is_listed(server):
    event = await Event.open(server, 4, rounds=1)
    one, _ = await event.start()
    await event.events.correct(event.id, event.token, 1, 2, "On paper", wins=[1, 0])
    await event.events.drop(event.id, event.token, one.players[0], disqualify=True, reason="Bribery")
    await event.report()
    await event.verified()
    content, key = await event.archive(), server.services.key
    assert verdict_on(forged(content, key, entries.Corrected, lambda it: replace(it, reason=""))).rulings == [
        f"Round 1, table 1: forfeit by {one.players[0]}",
        "Round 1, table 2: corrected: ",
        f"{one.players[0]} was disqualified: Bribery",
    ]
    twice = forged(content, key, entries.TablesOpened, lambda it: replace(it, games=one.games * 2))
    assert verdict_on(twice).failed == [f"Game {one.games[0]} counts more than once."]
    hidden = forged(content, key, entries.Finished, lambda it: replace(it, games=one.games))
    assert "no good record" in verdict_on(hidden.rpartition(b'{"record":')[0]).failed[0]


async def test_a_match_cannot_be_reported_before_its_end(server):
    event = await Event.open(server, best_of=3)
    [match] = await event.start()
    await (await event.sit(match))[0].concede()
    log = await server.app.director.find(event.id)
    await log.change(lambda _: entries.Reported(1, 1, MatchResult("played", (0, 1), winner=1), match.games))
    while len(server.store.games(GameFilter(status="finished"))) < 2:
        await event.report()
    await event.events.finish(event.id, event.token)
    content = forged(
        await event.archive(), server.services.key, entries.Finished, lambda it: replace(it, games=match.games)
    )
    records = content.split(b'{"record":')
    assert verdict_on(b'{"record":'.join(records[:2])).failed == ["Round 1, table 1: its result leaves out a game."]


async def test_a_changed_or_missing_part_is_found(server, content):
    assert "does not match its hash" in verdict_on(content.replace(b"Ann", b"Zed", 1)).failed[0]
    assert "chain" in verdict_on(b"Zed".join(content.rsplit(b"Mountain", 1))).failed[0]
    assert "no good record" in verdict_on(content.rpartition(b'{"record":')[0]).failed[0]
    assert "another key" in verdict_on(content, "0" * 32).failed[0]
    assert not verdict_on(content.replace(b"\n", b"\r\n"), server.services.key.public).failed
    with pytest.raises(archive.NotAnArchive):
        verdict_on(list(archive.parts_of(BytesIO(content)))[1])


def test_a_game_that_the_rules_end_after_the_last_turn_is_a_draw():
    decked = GameEnd((0,), "drew from an empty library", started=True, turns=13, last_turn=12)
    assert result_of([decked], 2, 1) == MatchResult("time", (0, 0), 1)
    assert result_of([decked._replace(turns=12)], 2, 1) == MatchResult("played", (1, 0), winner=0)
