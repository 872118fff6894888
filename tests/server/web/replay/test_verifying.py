"""The browser's checks of a replay, and the server's that it offers."""

import gzip
import json

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from events import vocabulary as ev
from events.signing import fingerprint
from events.views import PUBLIC
from replays.reading import ReplayFile
from replays.writing import view_lines
from server.cards import CATALOGUE
from server.judging.verifying import verify
from tests.replays.recording import KEY, Recording, duel
from tests.replays.rewinding import rewound_by_a_judge
from tests.replays.test_specification import EXAMPLE, LAST_HASH, VECTORS
from tests.server.judging.test_forgers import rewound
from tests.server.web.browsing import IN_BROWSER, button
from tests.server.web.replay.test_viewer import drop, verdict
from tests.upgrades.release import FORMAT_1

pytestmark = [IN_BROWSER, pytest.mark.slow]

FORMULAS = """async ([given, body, hash]) => {
  const formulas = await import("./js/replay/checks/formulas.js");
  const { secret, entropy, shuffles, "public key": key, "receipt for batch 2": signature } = given;
  const [seed, first] = [await formulas.seedOf(secret, entropy), await formulas.firstHash("example")];
  const words = formulas.wordsOf(seed, 0);
  const signed = { game: "example", seq: 2, hash, key, signature };
  return {
    commitment: await formulas.commitmentTo(secret),
    "hash(0)": first,
    "hash(1)": await formulas.nextHash(first, await formulas.saltOf(secret, 1), body),
    fingerprint: await formulas.fingerprintOf(key),
    seed,
    "first words of draw 0": [(await words.next()).value, (await words.next()).value],
    shuffles: await Promise.all(
      shuffles.map(async ({ draw, of }) => ({ draw, of, gives: await formulas.shuffled(of, seed, draw) })),
    ),
    signed: [await formulas.isSigned("receipt", signed), await formulas.isSigned("record", signed)],
  };
}"""
CHECKS = """async ([text, seen]) => {
  const replay = (await import("./js/replay/file.js")).readReplay(text);
  const chain = await (await import("./js/replay/checks/chain.js")).checkChain(replay);
  const fairness = await (await import("./js/replay/checks/fairness.js")).checkFairness(replay);
  const witness = (await import("./js/replay/checks/witness.js")).checkWitness(replay, seen, chain);
  return { chain, fairness, witness };
}"""
NO_CRYPTOGRAPHY = "Object.defineProperty(crypto, 'subtle', { value: undefined })"


def text_of(recording, key=KEY):
    return b"".join(recording.lines(key))


def with_header(content, **changes):
    first, rest = content.split(b"\n", 1)
    header = {name: value for name, value in (json.loads(first) | changes).items() if value is not None}
    return json.dumps(header).encode() + b"\n" + rest


def resealed(kind, change):
    """As a server could forge it, with a new chain and signature."""
    game = duel()
    seq, place, event = game.find(kind)
    game.batches[seq - 1][place] = replace(event, **change(event))
    return game, seq


def edited(content, old, new):
    """As anyone could, in a text editor. The last such place is changed."""
    return new.join(content.rsplit(old, 1))


def files():
    """By name, each with what its chain and its shuffles come to."""
    game, true = duel(), text_of(duel())
    winner = game.batches[-1][-1].winners[0]
    stacked, _ = resealed(ev.LibraryShuffled, lambda event: {"order": event.order[::-1]})
    picked, _ = resealed(ev.RandomDrawn, lambda event: {"result": event.result[::-1]})
    skipping, _ = resealed(ev.LibraryShuffled, lambda event: {"draw": event.draw + 1})
    yield "true", true, "passed", "passed"
    yield "mailed", b"\xef\xbb\xbf" + true.replace(b"\n", b"\r\n\r\n"), "passed", "passed"
    yield "released", gzip.decompress((FORMAT_1 / "multiplayer.jsonl.gz").read_bytes()), "passed", "passed"
    yield "winner", edited(true, b'"winners":[%d]' % winner, b'"winners":[%d]' % (1 - winner)), "failed", "passed"
    yield "rebuilt", with_header(true, signature="00" * 64), "failed", "passed"
    yield "said to go on", with_header(true, finished=False), "failed", "passed"
    yield "said to be a view", with_header(true, view="public"), "failed", "unchecked"
    yield "unsigned", text_of(game, None), "unchecked", "passed"
    yield "unfinished", text_of(game.through(30)), "unchecked", "unchecked"
    yield "a view", b"".join(view_lines("duel", game.sealed(), PUBLIC)), "unchecked", "unchecked"
    yield "no secret", with_header(true, secret=None), "passed", "unchecked"
    yield "another secret", text_of(Recording(game.batches, secret=bytes(32))), "passed", "failed"
    for name, forged in [("stacked", stacked), ("picked", picked), ("a draw skipped", skipping)]:
        yield name, text_of(forged), "passed", "failed"
    yield "rewound", text_of(rewound_by_a_judge()[0]), "passed", "passed"
    yield "upgraded", text_of(rewound("upgrade", lambda state: None, "1")[0]), "passed", "passed"
    for reason in ("upgrade", "fork", "scenario"):
        meddled, _ = rewound(reason, lambda state: state.players[0].library.reverse())
        yield f"stacked by {reason}", text_of(meddled), "passed", "failed"
    meddled, _ = rewound_by_a_judge(lambda state: state.players[0].library.reverse())
    yield "stacked by a judge", text_of(meddled), "passed", "failed"


async def test_the_formulas_give_the_formats_vectors_and_a_record_must_be_what_was_seen(site):
    page, line = await site.visit(), ReplayFile(EXAMPLE).lines[0]
    found = await page.evaluate(FORMULAS, [VECTORS, line.body.decode(), LAST_HASH])
    assert (found.pop("signed"), found.pop("hash(1)")) == ([True, False], line.hash)
    assert found == {name: VECTORS[name] for name in found}

    game = duel()
    true, seen = text_of(game).decode(), {"9": game.sealed()[8].hash.hex()}
    game.batches[1][0] = replace(game.batches[1][0], name="Eve")
    for text, status in [
        (true, "passed"),
        (text_of(game).decode(), "failed"),
        (true.replace('"Ada"', '"Eve"'), "unchecked"),
    ]:
        assert (await page.evaluate(CHECKS, [text, seen]))["witness"]["status"] == status


async def test_the_browser_judges_chains_shuffles_and_set_positions_as_the_command_does(site):
    page = await site.visit()
    for name, content, *statuses in files():
        found = await page.evaluate(CHECKS, [content.decode(), {}])
        assert [found[check]["status"] for check in ("chain", "fairness")] == statuses, name
        theirs = verify(ReplayFile(content), CATALOGUE).findings
        assert [theirs[check].status for check in ("chain", "fairness")] == statuses, name
        if statuses[1] == "failed":
            assert found["fairness"]["seq"] == theirs["fairness"].seq, name


async def test_an_edited_file_is_marked_and_only_a_known_key_and_the_rules_make_one_verified(site):
    page, true, sockets = await site.visit(), text_of(duel()), []
    seq, _, changed = duel().find(ev.LifeChanged)
    life = b'"change":%d,"life":%d' % (changed.change, changed.life)
    await drop(page, "edited.jsonl", true.replace(life, life + b"0", 1))
    await expect(verdict(page)).to_contain_text(f"Fails verification at batch {seq}")
    await expect(page.get_by_text(f"Key {fingerprint(KEY.public)}")).to_be_visible()
    await button(page, "The first bad batch").click()
    await expect(page.get_by_role("slider")).to_have_value(str(seq))

    page.on("websocket", lambda socket: sockets.append(socket))
    await drop(page, "true.jsonl", true)
    await expect(verdict(page)).to_have_text("! Not verified. Unchecked: whose key, rules.")
    await button(page, "Verify").click()
    for key, words in [("00" * 16, "Fails verification: whose key"), (fingerprint(KEY.public).upper(), ": rules.")]:
        await page.get_by_label("The key that its server publishes").fill(key)
        await page.keyboard.press("Enter")
        await expect(verdict(page)).to_contain_text(words)
    assert sockets == []
    await button(page, "Send the file to the server").click()
    await expect(verdict(page)).to_have_text("✓ Verified. Every check passed.")


async def test_a_file_of_the_first_release_and_its_edited_copy_are_told_apart_even_without_cryptography(site):
    true = (FORMAT_1 / "finished.jsonl").read_bytes()
    last = json.loads(true.splitlines()[-1])
    winner = last["events"][-1]["winners"][0]
    forged = edited(true, b'"winners":[%d]' % winner, b'"winners":[%d]' % (1 - winner))
    page = await site.visit()
    await drop(page, "forged.jsonl", forged)
    await expect(verdict(page)).to_have_text(f"✗ Fails verification at batch {last['seq']}: chain and signature.")

    page = await site.visit(before=lambda page: page.add_init_script(NO_CRYPTOGRAPHY))
    await drop(page, "true.jsonl", true)
    await button(page, "Verify").click()
    for key, words in [(fingerprint(KEY.public), "Enter the whole key"), (KEY.public, "is the key that you expected")]:
        await page.get_by_label("The key that its server publishes").fill(key)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog")).to_contain_text(words)
        await expect(verdict(page)).to_contain_text("! Not verified.")
    await button(page, "Send the file to the server").click()
    await expect(verdict(page)).to_have_text("✓ Verified. Every check passed.")
    await button(page, "Close").click()
    await drop(page, "forged.jsonl", forged)
    await expect(verdict(page)).to_contain_text("! Not verified.")


async def test_without_cryptography_nothing_passes_until_the_server_shows_the_segments_that_differ(site):
    forged, seq = resealed(ev.SpellCast, lambda event: {"card": "Fog"})
    page = await site.visit(before=lambda page: page.add_init_script(NO_CRYPTOGRAPHY))
    await drop(page, "forged.jsonl", text_of(forged, site.server.services.key))
    await expect(verdict(page)).to_have_text("! Not verified. Unchecked: chain and signature, shuffles, rules.")
    await button(page, "Verify").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("only to pages on HTTPS or localhost")
    await button(page, "Send the file to the server").click()
    await expect(verdict(page)).to_have_text(f"✗ Fails verification at batch {seq}: rules.")
    rules = verify(forged.file(), CATALOGUE).findings["rules"]
    await expect(dialog).to_contain_text(f"{rules.agreed} of {rules.segments} segments agree. A segment")
    first = dialog.get_by_role("list", name="Segments that differ").get_by_role("listitem").first
    await expect(first).to_contain_text("; ".join(rules.differing[0].cards))
    assert rules.differing[0].cards
    await button(first, f"Go to batch {seq}").click()
    await expect(page.get_by_role("slider")).to_have_value(str(seq))
