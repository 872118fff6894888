"""The replay viewer."""

import gzip
import re

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from events.views import CASTER, PUBLIC, Audience
from replays.writing import view_lines
from tests.replays.recording import duel
from tests.replays.rewinding import rewound_by_a_judge
from tests.server.web.browsing import IN_BROWSER, asked, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


async def drop(page, name, content):
    await page.get_by_role("banner").wait_for()
    await page.evaluate(DROP, [name, content.decode("latin-1")])


def verdict(page):
    return page.get_by_label("Verdict", exact=True)


async def test_a_dropped_file_is_folded_in_the_browser_and_moved_through_both_ways(site):
    game, page, sockets = duel(), await site.visit(), []
    await drop(page, "duel.jsonl.gz", gzip.compress(b"".join(game.lines())))
    slider = page.get_by_role("slider")
    await expect(slider).to_have_value(str(game.replay().seq_of_turn(1)))
    page.on("websocket", lambda socket: sockets.append(socket))
    await button(page, "Turn 9").click()
    ninth = game.replay().seq_of_turn(9)
    await expect(slider).to_have_value(str(ninth))
    for player in game.replay().state_at(ninth).players:
        await expect(seat(page, player.name).get_by_label(f"Library: {player.library_size}")).to_be_visible()
    await page.keyboard.press("Shift+ArrowLeft")
    await expect(slider).to_have_value(str(game.replay().seq_of_turn(8)))

    await slider.fill("3")
    await button(page, "Play backwards").click()
    await expect(slider).to_have_value("1")
    await button(page, "Step forward").click()
    await expect(log(page)).to_have_text("Ada takes a seat.")
    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(log(page)).to_contain_text("Ben takes a seat.")
    assert sockets == []


async def test_a_file_that_is_no_replay_is_refused_in_words(site):
    page, lines = await site.visit(), duel().lines()[:8]
    for content, words in [
        (b"4 Staggershock", "That is not a replay file"),
        (b"\x1f\x8bnot gzip", "That is not a replay file"),
        (b"".join(lines), "The file is cut off: it has 7 of"),
        (b"".join([*lines[:2], b'{"seq":2,"events":[{"type":"tapped","objects":[99]}]}']), "batch 2 makes no sense"),
        (b"".join([*lines[:2], *lines[3:]]), "batch 2 is missing"),
    ]:
        await drop(page, "game.jsonl", content)
        await expect(page.get_by_role("alert")).to_contain_text(words)


async def test_a_player_gets_any_view_a_cards_story_and_a_new_game_and_others_only_the_public_view(site):
    game = duel()
    await site.store(game)
    at, _, played = game.find(ev.SpellCast)
    page = await site.sit("Ada", "duel")
    await page.get_by_role("link", name="Watch the replay").click()
    await page.get_by_role("slider").fill(str(at))
    await page.get_by_label("View", exact=True).select_option(label="Ben")
    await expect(log(page)).to_contain_text("Ada draws a card.")
    await expect(hand(page).get_by_role("button")).to_have_count(game.replay().state_at(at).players[1].hand_size)

    await button(page, played.card).first.click()
    await expect(page.get_by_role("dialog")).to_contain_text("cast")
    await button(page, "Close").click()

    await button(page, "Link").click()
    stranger = await site.visit(await page.get_by_role("dialog").get_by_label("Link", exact=True).input_value())
    await expect(stranger.get_by_role("slider")).to_have_value(str(at))
    await expect(log(stranger)).to_contain_text("Ben draws a card.")
    await expect(hand(stranger).or_(button(stranger, "Verify"))).to_have_count(0)
    await button(page, "Close").click()

    await button(page, "Play on from here").click()
    await button(page, "Make the game").click()
    name = ("Ada", "Ben")[game.replay().state_at(at).decision.seat]
    player = await site.visit(await page.get_by_role("dialog").get_by_label(name, exact=True).input_value())
    await expect(asked(player)).to_be_visible()
    assert "token" not in player.url


async def test_every_view_can_be_shown_from_its_first_batch(site):
    page, game = await site.visit(), duel().through(6)
    for audience in (Audience.of_seat(0), Audience.of_seat(1), PUBLIC, CASTER):
        await drop(page, "view.jsonl", b"".join(view_lines(f"{audience.role}{audience.seat}", game.sealed(), audience)))
        await expect(page).to_have_url(re.compile(f"file={audience.role}{audience.seat}"))
        # The file before it stays on the screen until the next frame.
        await expect(page.locator(".timeline output")).to_have_text("6 / 6")
        await expect(verdict(page)).to_have_text("! Not verified. Unchecked: chain and signature, shuffles, rules.")
        for seq in range(1, 5):
            await page.get_by_role("slider").fill(str(seq))
            await expect(page.locator(".timeline output")).to_have_text(f"{seq} / 6")


async def test_the_address_follows_the_timeline_of_a_game_and_of_a_file(site):
    await site.store(duel())
    page = await site.visit("#replay=duel&at=9999")
    await expect(page.get_by_text(f"but the game ended at batch {len(duel().batches)}")).to_be_visible()
    await page.get_by_role("slider").fill("20")
    await expect(page).to_have_url(f"{site.url}#replay=duel&view=public&at=20")

    await drop(page, "duel.jsonl", b"".join(duel().lines()))
    await page.get_by_text("This file is read in your browser").wait_for(state="attached")
    await page.get_by_role("slider").fill("30")
    await expect(page).to_have_url(f"{site.url}#file=duel&at=30")
    await page.reload()
    await expect(page.get_by_text("Open the file again")).to_be_visible()
    await drop(page, "duel.jsonl", b"".join(duel().lines()))
    await expect(page.get_by_role("slider")).to_have_value("30")


async def test_a_replay_in_a_second_tab_leaves_the_seat_alone_and_a_dropped_one_asks_first(site):
    await site.store(duel().through(30))
    seated = duel().replay().state_at(30)
    name = seated.players[seated.decision.seat].name
    playing = await site.sit(name, "duel")
    await asked(playing).wait_for()
    reading = await playing.context.new_page()
    await reading.goto(f"{site.url}#replay=duel&at=30")
    await expect(reading.get_by_label("View", exact=True).locator("option")).to_have_text([name, "Public"])
    await expect(hand(reading).get_by_role("button")).to_have_count(seated.players[seated.decision.seat].hand_size)
    await drop(playing, "duel.jsonl", b"".join(duel().lines()))
    await button(playing.get_by_role("dialog"), "Cancel").click()
    await expect(asked(playing)).to_be_visible()


async def test_a_rewind_says_from_where_to_where_and_heads_the_turn_again(site):
    (game, seq), page = rewound_by_a_judge(), await site.visit()
    await drop(page, "rewound.jsonl", b"".join(game.lines()))
    await button(page, "Taken back to turn 3").click()
    await expect(page.get_by_role("slider")).to_have_value(str(seq))
    await expect(log(page)).to_contain_text(
        re.compile(r"back from turn 5's [\w ]+ to turn 3's [\w ]+, as it stood at batch \d+\.Turn 3 again · \w+$")
    )
