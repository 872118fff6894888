import gzip
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from server.cards.pool import POOL
from server.cli import build_app
from tests.invented_cards import JUGGLER, NONSENSE, OX, add, card, lines, translation, two_faced
from tests.proxies import socks

__all__ = ["socks"]

GERMAN = translation("Pebble Ox", "de", "Kieselochse")


def run(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)))


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def scryfall(socks):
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
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield pages, ("cards", "update", "--api", url)
        server.shutdown()


def test_update_gets_english_and_on_request_every_language(scryfall):
    _, update = scryfall
    first = run(*update)
    assert "Imported 1 card and 0 translations." in first.stdout and "Downloading" in first.stderr
    assert as_json(*update, "--all-languages")["total_translations"] == 1
    assert as_json("cards", "show", "kieselochse")["name"] == "Pebble Ox"


def test_update_gets_the_names_of_every_english_printing(scryfall):
    pages, update = scryfall
    listing = json.loads(pages["/bulk-data"][0])
    listing["data"].append({"type": "default_cards", "jsonl_download_uri": f"{update[-1]}/default.gz"})
    pages["/bulk-data"] = json.dumps(listing).encode(), {}
    printings = [OX, OX | {"lang": "en", "printed_name": "Vorn, Gravel-Shod"}, OX | {"flavor_name": "Old Clomper"}]
    pages["/default.gz"] = gzip.compress(lines(*printings)), {}
    assert as_json(*update)["total_cards"] == 1
    for name in ("Vorn, Gravel-Shod", "Old Clomper"):
        assert as_json("cards", "show", name)["name"] == "Pebble Ox"


def test_update_goes_through_a_socks_proxy_except_to_this_machine(scryfall, socks, monkeypatch):
    _, (*update, url) = scryfall
    monkeypatch.setenv("ALL_PROXY", f"socks5://{socks.address}")
    assert as_json(*update, url)["cards"] == 1 and socks.visits == 0
    assert as_json(*update, url.replace("127.0.0.1", "mirror.invalid"))["cards"] == 1
    assert socks.hosts == [b"mirror.invalid"]


@pytest.mark.parametrize("proxy", ["socks4://ann:hunter2@{}", "http://ann:hunter2@{}port"])
def test_a_proxy_that_cannot_be_used_is_explained_without_its_password(socks, monkeypatch, proxy):
    monkeypatch.setenv("ALL_PROXY", proxy.format(socks.address))
    result = run("cards", "update", "--api", "http://mirror.invalid")
    assert result.exit_code == 2 and "socks5://" in result.stderr and "hunter2" not in result.stderr


@pytest.mark.parametrize(
    ("path", "page", "cause"),
    [
        ("/oracle.gz", None, "answered 404"),
        ("/oracle.gz", (lines(JUGGLER), {"Content-Length": 9999}), "could not be fetched"),
        ("/oracle.gz", (lines(JUGGLER), {"Content-Length": 2**40}), "too large"),
        ("/oracle.gz", (b"<html>", {}), "does not start as UTF-8 JSON"),
        ("/bulk-data", (b"<html>", {}), "not Scryfall's list"),
        ("/bulk-data", (b'{"data": []}', {}), "lists no file of default_cards"),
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
    add(card("Shy Crab", oracle_text="Whenever you complete a dungeon, you gain 7 life."))
    result = run("cards", "exercise", "Shy Crab", "--json")
    assert (result.exit_code, list(json.loads(result.stdout)["staged"])) == (0, ["Shy Crab"])


def test_exercise_fails_on_a_card_that_breaks_the_rules(monkeypatch):
    monkeypatch.setattr("server.cards.notation.effects.damage.DealDamage.run", lambda *_: 1 / 0)
    result = run("cards", "exercise", "Shock")
    assert (result.exit_code, "ZeroDivisionError" in result.stdout) == (1, True)


def test_other_names_are_read_from_every_kind_of_record(tmp_path):
    def printing(name, number, **fields):
        return {"name": name, "type": "Artifact", "number": number, "legalities": {"modern": "Legal"}, **fields}

    def sides(number, front, back):
        for face, side, other in (("Bud", "a", front), ("Bloom", "b", back)):
            yield printing("Bud // Bloom", number, layout="transform", faceName=face, side=side, **other)

    cards = [
        printing("Tin Cup", "1"),
        printing("Tin Cup", "2", printedName="Dented Mug"),
        printing("Tin Cup", "3", flavorName="The Grail"),
        *sides("4", {}, {}),
        *sides("5", {"facePrintedName": "Sprout"}, {"facePrintedName": "Flower"}),
        *sides("6", {"faceFlavorName": "Acorn"}, {"faceFlavorName": "Oak"}),
        *sides("7", {"printedName": "Pip // Apple"}, {"printedName": "Pip // Apple"}),
    ]
    (tmp_path / "set.json").write_text(json.dumps({"data": {"code": "TIN", "cards": cards}}))
    assert as_json("cards", "import", tmp_path / "set.json")["cards"] == 2
    both_ways = [card("Pebble Ox", flavor_name=name) for name in ("Heads", "Tails")]
    add(
        {"name": "Pebble Ox // Pebble Ox", "layout": "reversible_card", "card_faces": both_ways},
        two_faced("Egg", "Hen", flavor_name="Breakfast"),
    )
    for name, others in {
        "Tin Cup": ("Dented Mug", "The Grail"),
        "Bud // Bloom": ("Sprout", "Sprout // Flower", "Acorn", "Acorn // Oak", "Pip", "Pip // Apple"),
        "Pebble Ox": ("Heads", "Tails"),
        "Egg // Hen": ("Breakfast",),
    }.items():
        assert [as_json("cards", "show", other).get("name") for other in others] == [name] * len(others)
