"""Phones and crowded tables: every board is at most a tap away, text can be read, and every pick can be reached."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.server.web.boards import CROWDED, OPPONENTS, big_boards
from tests.server.web.browsing import IN_BROWSER, LAPTOP, answer, asked, button, hand, log, seat
from tests.server.web.test_decisions import board

pytestmark = [IN_BROWSER, pytest.mark.slow]

PHONE = {"width": 390, "height": 720}
ON_A_PHONE = {"viewport": PHONE, "has_touch": True}
TOO_SMALL = """() => [...document.querySelectorAll(".tile, .hand .card")].filter((piece) =>
  piece.offsetWidth < 60 || piece.offsetHeight < 36
    || parseFloat(getComputedStyle(piece.querySelector(".name")).fontSize) < 9.5
).map((piece) => piece.textContent)"""
# Only what a user can scroll is scrolled.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].filter((control) => {
  const strip = control.closest(".row, .hand, .tray section, .stack");
  const [before, room] = [control, strip ?? control].map((each) => each.getBoundingClientRect());
  strip?.scrollBy(before.x + before.width / 2 - room.x - room.width / 2, strip.matches(".row, .hand") ? 0
    : before.y + before.height / 2 - room.y - room.height / 2);
  const { x, y, width, height } = control.getBoundingClientRect();
  return Math.min(width, height) < 24 || !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.ariaLabel ?? control.textContent)"""
# A phone has the asides in the Game menu.
CONTROLS = ".top button:not(.asides *), .prompt button, .offered, .look"


async def resize(page, screen):
    await page.set_viewport_size(screen)
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


async def assert_usable(page, selector=CONTROLS):
    await page.wait_for_selector(".shielded", state="detached")
    assert await page.evaluate(TOO_SMALL) == []
    assert await page.evaluate(OUT_OF_REACH, selector) == []
    size = await page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == list(page.viewport_size.values())


@pytest.mark.parametrize("seats", [pytest.param(2, marks=pytest.mark.slow), 4, pytest.param(6, marks=pytest.mark.slow)])
async def test_big_boards_a_long_hand_and_many_triggers_can_be_read_and_reached(site, seats):
    await site.lay_out(big_boards(seats))
    page = await site.sit("Ann", **ON_A_PHONE)
    await asked(page, "priority").wait_for()
    await assert_usable(page)
    await answer(page, "priority", button(hand(page), "Shock"))
    await asked(page, "targets").wait_for()
    last = OPPONENTS[seats - 2]
    for screen in (LAPTOP, PHONE):
        await resize(page, screen)
        await assert_usable(page)
        for name in ("Ann", *OPPONENTS[: seats - 1]):
            await expect(button(page, f"{name}, 20 life")).to_be_in_viewport(ratio=1)
    if seats > 2:
        await expect(button(page, f"Show {last}'s board")).to_have_accessible_description("14 to pick from")
        await button(page, f"Show {last}'s board").tap()
    await button(page, f"Enlarge {last}'s board").tap()
    await expect(seat(page, last).locator(".slot").last).to_be_in_viewport(ratio=1)
    await answer(page, "targets", button(seat(page, last), "Guttersnipe").last)

    await asked(page, "order_triggers").wait_for()
    for screen in (LAPTOP, PHONE):
        await resize(page, screen)
        await assert_usable(page, ".prompt button, .tray button")
    await button(page, "See the table").tap()
    await expect(page.get_by_label("Options")).to_have_count(0)
    await button(page, "Show the options").tap()
    await expect(page.get_by_label("Options").get_by_role("button")).to_have_count(5)


async def test_a_phone_has_the_stack_the_log_the_chat_the_stops_and_a_way_to_concede(site):
    await site.lay_out(CROWDED)
    page, bob = await site.sit("Ann", **ON_A_PHONE), await site.sit("Bob")
    await asked(page).wait_for()
    await assert_usable(page, f"{CONTROLS}, .spell")
    tops = await page.locator(".prompt button").evaluate_all("(all) => all.map((each) => each.offsetTop)")
    assert max(tops) - min(tops) < 10
    for name in ("Juggernaut", "Serra Angel", "Boros Swiftblade", "Giant Spider"):
        await expect(button(page, name)).to_be_in_viewport(ratio=0.9)
    await expect(button(hand(page), "Staggershock").first).not_to_be_in_viewport()
    await page.locator(".held .pager.previous").tap()
    await expect(button(hand(page), "Staggershock").first).to_be_in_viewport(ratio=1)

    await button(page, "Stops").tap()
    await button(page, "Stop at Draw in my turn").tap()
    await expect(button(page, "Stop at Draw in my turn")).to_have_attribute("aria-pressed", "true")
    await bob.get_by_label("Say something").fill("Hello")
    await bob.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("Bob: Hello")
    await button(page, "Log").tap()
    await expect(log(page).get_by_text("Ann casts Lightning Helix")).to_be_in_viewport()
    await expect(page.get_by_label("Say something")).to_be_in_viewport()

    await page.get_by_role("button", name="Game", exact=True).tap()
    await button(page, "Look back").tap()
    await button(page, "Return to live").tap()
    await page.get_by_role("button", name="Game", exact=True).tap()
    await button(page, "Concede").tap()
    await page.get_by_text("Give up this game?").wait_for()
    await button(page.get_by_role("dialog"), "Concede").tap()
    await expect(page.locator(".banner")).to_be_in_viewport(ratio=1)


async def test_a_judged_table_and_its_alerts_leave_a_phones_boards_their_room(site):
    token = site.server.judge_token()
    ann, bob = await site.server.players(judge=token, best_of=3)
    page = await site.visit(f"#game={ann.game}&token={ann.token}", **ON_A_PHONE)
    room = (await page.locator(".boards").bounding_box())["height"]
    assert (await page.locator(".top").bounding_box())["height"] == 40
    await page.get_by_role("button", name="Game", exact=True).tap()
    await button(page, "Call a judge").tap()
    await page.get_by_label("What is the matter?").fill("A long story. " * 20)
    await page.keyboard.press("Enter")
    await expect(page.locator(".alerts")).to_contain_text("A long story.")
    assert (await page.locator(".boards").bounding_box())["height"] >= room - 16

    await bob.concede()
    await button(page, "Next game").tap()
    await button(page, "Ready").wait_for()
    widths = [(await page.locator(part).bounding_box())["width"] for part in (".alerts", ".sideboarding")]
    assert 300 < min(widths) <= max(widths) < PHONE["width"]


async def test_lands_take_the_room_that_a_few_creatures_leave(site):
    few = "battlefield: [Gray Ogre, Plains, Island, Swamp, Mountain, Forest, Mind Stone, Bonesplitter, Glorious Anthem]"
    await site.lay_out(board(f"{few}, hand: [Shock]", few))
    page = await site.sit("Ann", **ON_A_PHONE)
    await asked(page, "priority").wait_for()
    await assert_usable(page)
    await expect(page.locator(".slot")).to_have_count(18)
    await expect(page.locator(".seat .pager:visible")).to_have_count(0)


async def test_a_long_press_reads_a_card_without_playing_it(site):
    await site.lay_out(board("hand: [Forest]"))
    page = await site.sit("Ann", **ON_A_PHONE)
    await asked(page, "priority").wait_for()
    forest = button(hand(page), "Forest")
    for event in ("pointerenter", "pointerdown"):
        await forest.dispatch_event(event, {"pointerType": "touch"})
    await asyncio.sleep(0.6)
    await forest.dispatch_event("click", {"detail": 1})
    await resize(page, PHONE)
    await expect(page.locator("#preview")).to_be_in_viewport(ratio=1)
    assert await asked(page, "priority").count() == await forest.count() == 1


async def test_a_player_who_is_knocked_out_is_told_why_and_may_watch_on(site):
    players = "Ann: {battlefield: [Mountain], hand: [Shock, Forest]}, Bob: {life: 2}, Cy: {}"
    await site.lay_out(f"players: {{{players}}}\nscript: [{{by: Ann, cast: Shock, targets: [Bob]}}, {{resolve: all}}]")
    page = await site.sit("Bob", **ON_A_PHONE)
    banner = page.locator(".banner")
    await expect(banner).to_contain_text("You are out")
    await expect(banner).to_contain_text("and loses.")
    await expect(banner.get_by_role("link", name="Back to the lobby")).to_be_in_viewport()
    await button(banner, "Watch the others").tap()
    await expect(banner).to_have_count(0)
    await expect(page.get_by_text("Waiting for Ann, who is not connected.")).to_be_visible()
