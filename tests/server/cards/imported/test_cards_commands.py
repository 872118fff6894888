import gzip
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from server.cards.pool import POOL
from server.cli import build_app
from tests.invented_cards import JUGGLER, NONSENSE, OX, add, card, lines, translation

GERMAN = translation("Pebble Ox", "de", "Kieselochse")


def run(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)))


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def scryfall(monkeypatch):
    """A stand-in on loopback. `pages` are by path: a body, and headers."""
    pages = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not (self.headers["User-Agent"].startswith("Rebound/") and self.headers["Accept"]):
                return self.send_error(400)
            if self.path not in pages:
                return self.send_error(404)
            body, headers = pages[self.path]
            if self.path.endswith(".gz") and "gzip" in self.headers["Accept-Encoding"]:
                body, headers = gzip.compress(body), {"Content-Encoding": "gzip"}
            self.send_response(200)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            return self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        files = [
            {"type": "oracle_cards", "jsonl_download_uri": f"{url}/oracle.gz", "download_uri": f"{url}/gone"},
            {"type": "all_cards", "download_uri": f"{url}/all"},
        ]
        pages["/bulk-data"] = json.dumps({"data": files}).encode(), {}
        pages["/oracle.gz"] = gzip.compress(lines(OX)), {}
        pages["/all"] = gzip.compress(json.dumps([OX, OX | GERMAN]).encode()), {"Content-Encoding": "gzip"}
        monkeypatch.setenv("no_proxy", "*")
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield pages, ("cards", "update", "--api", url)
        server.shutdown()


def test_update_gets_english_and_on_request_every_language(scryfall):
    _, update = scryfall
    first = run(*update)
    assert "Imported 1 card and 0 translations." in first.stdout and "Downloading" in first.stderr
    assert as_json(*update, "--all-languages")["total_translations"] == 1
    assert as_json("cards", "show", "kieselochse")["name"] == "Pebble Ox"


@pytest.mark.parametrize(
    ("path", "page", "cause"),
    [
        ("/oracle.gz", None, "answered 404"),
        ("/oracle.gz", (lines(JUGGLER), {"Content-Length": 9999}), "could not be fetched"),
        ("/oracle.gz", (lines(JUGGLER), {"Content-Length": 2**40}), "too large"),
        ("/oracle.gz", (b"<html>", {}), "does not start as UTF-8 JSON"),
        ("/bulk-data", (b"<html>", {}), "not Scryfall's list"),
        ("/bulk-data", (b'{"data": []}', {}), "lists no file"),
        ("/bulk-data", (b'{"data": [{"type": "oracle_cards", "download_uri": "cards.json"}]}', {}), "not be fetched"),
    ],
)
def test_a_failed_update_says_why_and_keeps_the_old_cards(scryfall, data_folder, path, page, cause):
    pages, update = scryfall
    add(OX)
    before = {each.name: each.read_bytes() for each in data_folder.iterdir()}
    del pages[path]
    pages.update({path: page} if page else {})
    result = run(*update)
    assert result.exit_code == 2 and cause in result.stderr
    assert {each.name: each.read_bytes() for each in data_folder.iterdir()} == before


def test_import_shows_progress_and_names_a_missing_file(tmp_path):
    (tmp_path / "cards.jsonl").write_bytes(lines(OX, card("Ox", layout="token")))
    result = run("cards", "import", tmp_path / "cards.jsonl")
    assert result.exit_code == 0 and "100%" in result.stderr and "Left out 1 record" in result.stdout
    missing = run("cards", "import", tmp_path / "nothing")
    assert missing.exit_code == 2 and "No such file" in missing.stderr


def test_until_cards_are_imported_each_command_says_how(tmp_path):
    scenario, deck = tmp_path / "ox.yaml", tmp_path / "deck.txt"
    scenario.write_text("{title: t, players: {A: {hand: [Pebble Ox]}, B: {}}, script: []}")
    deck.write_text("20 Pebble Ox\n20 Mountain")
    commands = [
        ("cards", "show", "Pebble Ox"),
        ("cards", "coverage"),
        ("deck", "check", deck),
        ("deck", "check", deck, "--format", "Modern", "--best-of", 3),
        ("scenario", scenario),
    ]
    assert all("rebound cards update" in run(*command).output for command in commands)
    add(OX)
    results = [run(*command) for command in commands]
    assert [each.exit_code for each in results] == [0, 0, 0, 1, 0]
    assert not any("rebound cards update" in each.output for each in results)


def test_show_gives_the_text_and_what_the_rules_make_of_it():
    add(OX, card("Kettle Juggler", f"{NONSENSE}\x1b[2J"), card("Shock", NONSENSE))
    assert run("cards", "show", "pebble ox").stdout.count("Pebble Ox {R}\nCreature — Ox\n2/3") == 2
    refused = run("cards", "show", "Kettle Juggler")
    assert refused.exit_code == 2 and "kettles" in refused.stdout.partition("cannot yet do")[2]
    assert "\x1b" not in refused.stdout
    shock = as_json("cards", "show", "Shock")
    assert shock["supported"] and shock["built_in"] and shock["oracle"]["faces"][0]["text"] == NONSENSE
    assert shock["printed"]["faces"][0]["text"] == POOL["Shock"].printed.faces[0].text


def test_coverage_ranks_clauses_by_cards_and_then_by_decks(tmp_path):
    add(OX, JUGGLER, card("Pot Juggler", NONSENSE), card("Hummer", "Hum a tune."), card("Shock", NONSENSE))
    report = as_json("cards", "coverage")
    assert (report["total"], report["supported"]) == (len(POOL) + 4, sorted([*POOL, "Pebble Ox"]))
    assert [("kettles" in each["clause"], each["cards"]) for each in report["clauses"]] == [(True, 2), (False, 1)]

    def deck(main, sideboard):
        return {"mainboard": [{"count": 4, "name": main}], "sideboard": [{"count": 1, "name": sideboard}]}

    (decks := tmp_path / "decks").mkdir()
    (decks / "week.jsonl").write_bytes(lines(deck("Shock", "Hummer"), deck("Pebble Ox", "Fog"), deck("Hummer", "Zzz")))
    (decks / "mine.TXT").write_text("4 hummer\n4 Kettle Juggler\n4 Pot Juggler")
    report = as_json("cards", "coverage", decks)
    assert (report["decks"]["total"], report["decks"]["whole"]) == (4, 1)
    blockers = [(each["name"], each["decks"]) for each in report["decks"]["cards"]]
    assert blockers == [("Hummer", 3), ("Kettle Juggler", 1), ("Pot Juggler", 1), ("Zzz", 1)]
    assert [(each["cards"], each["decks"]) for each in report["clauses"]] == [(1, 3), (2, 1)]
    assert "1 of 4 decks play whole" in run("cards", "coverage", decks).stdout
    (decks / "week.jsonl").write_text("\n{}")
    assert "week.jsonl: line 2: this is not a deck" in run("cards", "coverage", decks).stderr


def test_exercise_plays_a_card_and_reports_what_it_never_used(data_folder):
    never = "At the beginning of your upkeep, if you have 0 or less life, draw a card."
    add(card("Patient Crab", oracle_text=f"{{1}}: You gain 1 life.\n{never}"), JUGGLER)
    result = run("cards", "exercise", "patient crab", "Shock", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["cards"], report["errors"], report["staged"]) == (1, 2, {}, {})
    assert [len(texts) for texts in report["unused"].values()] == [1]
    assert "upkeep" in report["unused"]["Patient Crab"][0]
    assert as_json("cards", "exercise", "--sample", 3)["cards"] == 3
    assert [run("cards", "exercise", name).exit_code for name in (JUGGLER["name"], "Shokc")] == [2, 2]


def test_exercise_lists_a_trigger_that_no_game_sets_off(data_folder):
    add(card("Shy Crab", oracle_text="Whenever a Room you control enters, you gain 7 life."))
    result = run("cards", "exercise", "Shy Crab", "--json")
    assert (result.exit_code, list(json.loads(result.stdout)["staged"])) == (0, ["Shy Crab"])


def test_exercise_fails_on_a_card_that_breaks_the_rules(monkeypatch):
    monkeypatch.setattr("server.cards.notation.effects.damage.DealDamage.run", lambda *_: 1 / 0)
    result = run("cards", "exercise", "Shock")
    assert (result.exit_code, "ZeroDivisionError" in result.stdout) == (1, True)
