"""Games with cards that are not built in, which must outlive the import that they came from."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from events import vocabulary as ev
from server.cli import build_app
from server.client import HostedBot, ServerError
from server.settings import cards_path
from tests.invented_cards import JUGGLER, MOUNTAIN, NONSENSE, OX, add, card, data_folder
from tests.server.net.harness import Burner, assert_verifies, caught_up, play_until, refusal, server_process, serving
from tests.server.tables.table.test_matches import started

__all__ = ["data_folder"]

OXEN = "18 Mountain\n22 Pebble Ox"
PAUPER = "4 Pebble Ox\n56 Mountain"


def run(*arguments):
    result = CliRunner().invoke(build_app(), list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout


def toughness(client, name="Pebble Ox"):
    return client.view.cards[name].faces[0].traits.toughness


async def test_a_game_keeps_its_cards_through_imports_and_restarts(tmp_path):
    add(OX)
    async with serving(tmp_path) as server:
        ann = await server.client()
        invitation = await ann.create()
        await ann.join(invitation, "Ann", OXEN)
    add(OX | {"toughness": "9"})
    async with serving(tmp_path) as server:
        first, bob = await server.client(), await server.client()
        await first.resume(ann.game, ann.token)
        await bob.join(invitation, "Bob", OXEN)
        await play_until([first, bob], lambda _: first.view.turn == 2, Burner(0))
    cards_path().unlink()
    async with serving(tmp_path) as server:
        players = [await server.client(), await server.client()]
        for player, earlier in zip(players, (ann, bob), strict=True):
            await player.resume(earlier.game, earlier.token)
        await play_until(players, lambda _: server.events(ann.game, ev.SpellCast), Burner(0))
        assert [toughness(player) for player in players] == [3, 3]
        await players[0].concede()
        await assert_verifies(players[0], tmp_path)
        last = len(server.logged(ann.game)) - 1
    assert json.loads(run("fork", tmp_path / "record.jsonl", "--at", last, "--json"))["game"]


async def test_the_text_reaches_no_socket_and_a_hidden_name_only_its_owner(server):
    add(OX, card("Secret Ox"))
    ann, bob, spectator = await server.socket(), await server.socket(), await server.socket()
    created, deck = await ann.ask("create", "created", best_of=3), f"{OXEN}\nSB: 1 Secret Ox"
    await ann.ask("check_deck", "deck_checked", deck=deck)
    await ann.join(created, "Ann", deck)
    await bob.join(created, "Bob")
    await ann.send("concede")
    while "next" not in (status := await ann.next("table")):
        pass
    again = await server.socket()
    await again.send("resume", game=status["next"]["game"], token=ann.joined["token"])
    assert (await again.next("table"))["deck"]["sideboard"] == [{"name": "Secret Ox", "count": 1}]
    await spectator.ask("watch", "synced", game=created["game"])
    await bob.ask("look", "listing", game=created["game"])
    assert "Secret Ox" in json.dumps(ann.batches) and " Ox" not in json.dumps(bob.frames + spectator.frames)
    assert '"oracle"' not in json.dumps(ann.frames + again.frames)
    assert server.events(created["game"], ev.DeckRegistered)[0].sideboard[0].oracle.name == "Secret Ox"


async def test_a_match_is_sideboarded_with_the_cards_that_it_began_with(server, tmp_path):
    add(MOUNTAIN, OX, card("Spare Ox"))
    ann, bob = await server.players(deck=f"{PAUPER}\nSB: 2 Spare Ox", format="pauper", best_of=3, ban=["Fog"])
    add(card("Pebble Ox", NONSENSE), card("Spare Ox", toughness="9", legalities={"pauper": "banned"}))
    await ann.concede()
    assert await ann.next_game() and await bob.next_game()
    assert await refusal(ann.ready(f"{PAUPER}\n3 Spare Ox")) == "bad_deck"
    await ann.ready(f"{PAUPER}\n2 spare ox")
    await bob.ready()
    await started(ann, bob)
    assert (toughness(ann, "Spare Ox"), ann.view.terms.ban) == (3, ("Fog",))
    await ann.concede()
    await assert_verifies(ann, tmp_path)


async def test_a_rematch_holds_the_last_deck_to_todays_legalities(server):
    add(MOUNTAIN, OX)
    ann, bob = await server.players(deck=PAUPER, format="pauper")
    await ann.concede()
    await ann.rematch()
    await bob.rematch()
    await bob.ready()
    await bob.ready("60 Mountain")
    add(card("Pebble Ox", legalities={"pauper": "banned"}))
    with pytest.raises(ServerError, match="Pebble Ox is banned in pauper"):
        await ann.ready()
    await ann.ready("60 Mountain")
    await started(ann, bob)


async def test_a_rematch_holds_a_bots_deck_to_todays_legalities_and_text(server):
    add(MOUNTAIN, OX)
    ann = await server.client()
    await ann.join(await ann.create(format="pauper", bots=[HostedBot("greedy", deck=PAUPER)]), "Ann", "60 Mountain")
    add(card("Pebble Ox", legalities={"pauper": "banned"}))
    assert await refusal(ann.rematch()) == "not_finished"
    await ann.concede()
    with pytest.raises(ServerError, match="Greedy bot 1 can no longer play its deck: Pebble Ox is banned in pauper"):
        await ann.rematch()
    add(OX | {"toughness": "9"})
    await ann.rematch()
    await ann.ready()
    await started(ann)
    (ox,) = (entry.oracle for entry in server.events(ann.game, ev.DeckRegistered)[0].deck if entry.oracle)
    assert ox.faces[0].toughness == "9"


async def test_whoever_sends_a_decklist_is_told_what_was_left_out(server, caplog):
    add(OX, JUGGLER)
    ann, deck = await server.client(), f"{OXEN}\nSB: 2 Kettle Juggler\nMaybeboard\n1 Fog"
    table = await ann.create(bots=[HostedBot("greedy", deck=deck)])
    assert "line 3: Greedy bot 1: Kettle Juggler is not supported" in caplog.text
    benched, set_aside = notes = await ann.join(table, "Ann", deck)
    assert benched.line == 3 and benched.message.endswith("A single game is played without it.")
    assert set_aside.line == 5 and f"Decklist, line 5: {set_aside.message}" in caplog.messages
    await ann.concede()
    await ann.rematch()
    assert await ann.ready(deck) == notes


async def test_a_table_holds_players_and_bots_to_its_format_and_lists(server):
    ann = await server.client()
    with pytest.raises(ServerError, match="rebound cards update"):
        await ann.create(format="pauper")
    add(MOUNTAIN, OX, JUGGLER, card("Rare Ox", legalities={}), card("Other Ox", legalities={}))
    assert await refusal(ann.create(ban=["Qwzx"])) == "bad_table"
    assert await refusal(ann.create(format="pauper", bots=[HostedBot("greedy")])) == "bad_table"
    assert (
        await refusal(ann.create(format="pauper", ban=["Pebble Ox"], bots=[HostedBot("greedy", deck=PAUPER)]))
        == "bad_deck"
    )
    bot = HostedBot("greedy", deck="4 Rare Ox\n56 Mountain")
    table = await ann.create(format="pauper", allow=["rare ox"], ban=["pebble ox"], bots=[bot])
    terms = (await ann.look(table.game)).terms
    assert (terms.allow, terms.ban) == (("Rare Ox",), ("Pebble Ox",))
    for deck, cause in [(PAUPER, "banned at this table"), ("1 Other Ox\n59 Mountain", "not legal in pauper")]:
        with pytest.raises(ServerError, match=cause):
            await ann.join(table, "Ann", deck)
    await ann.join(table, "Ann", f"{bot.deck}\nSB: 2 Kettle Juggler\nSB: 1 Mountain")
    await caught_up(ann)
    assert [entry.name for entry in ann.view.players[1].sideboard] == ["Mountain"]
    match = await ann.create(format="pauper", best_of=3)
    assert await refusal((await server.client()).join(match, "Bob", f"{PAUPER}\nSB: 2 Kettle Juggler")) == "bad_deck"


async def test_a_round_has_the_lists_at_every_table(server, tmp_path):
    add(MOUNTAIN, OX)
    (tmp_path / "pairings.csv").write_text("Ann, Bob")
    where = ("--server", f"http://{server.address}", "--token", server.judge_token(), "--json")
    create = ("round", "create", "One", tmp_path / "pairings.csv", "--format", "Pauper", "--ban", "pebble ox", *where)
    seat = json.loads(await asyncio.to_thread(run, *create))["seats"][0]
    ann = await server.client()
    await ann.resume_link(seat["link"])
    with pytest.raises(ServerError, match="Pebble Ox is banned at this table"):
        await ann.ready(PAUPER)


def test_simulated_games_verify_where_nothing_is_imported(tmp_path):
    add(OX)
    (deck := tmp_path / "oxen.txt").write_text(OXEN)
    run("simulate", deck, deck, "--bot", "greedy", "--out", tmp_path / "games")
    cards_path().unlink()
    (game,) = (tmp_path / "games").iterdir()
    assert "spell_cast" in game.read_text() and json.loads(run("verify", game, "--json"))["complete"]


def test_a_simulation_says_which_lines_it_left_out(tmp_path):
    (deck := tmp_path / "burn.txt").write_text("18 Mountain\n22 Shock\nMaybeboard\n2 Fog")
    result = CliRunner().invoke(build_app(), ["simulate", str(deck), str(deck), "--json"])
    assert 'line 4: "Fog" is marked as not in the deck' in result.stderr and json.loads(result.stdout)


def test_start_up_says_how_to_import_until_that_is_done(data_folder):
    def cards_line():
        with server_process(data_folder) as process:
            return next(line for line in process.stdout if line.startswith("  cards"))

    assert "rebound cards update" in cards_line()
    add(OX, JUGGLER)
    assert "2 imported" in cards_line()


async def test_a_refusal_says_which_list_or_deck_is_at_fault(server):
    add(OX, card("Kettle Tosser", oracle_text="Kettle Tosser juggles a kettle."))
    ann = await server.client()
    with pytest.raises(ServerError, match='in the ban list, no card is named "Qwzx"'):
        await ann.create(ban="Qwzx")
    with pytest.raises(ServerError) as refused:
        await ann.create(bots=[HostedBot("greedy", deck=f"{OXEN}\n1 Kettle Tosser")])
    assert refused.value.problems[0].message == (
        'Greedy bot 1: Kettle Tosser is not supported: the rules cannot yet do "Kettle Tosser juggles a kettle".'
    )
