"""Whole visits: a newcomer against the bot, and two friends."""

import re

from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat

pytestmark = IN_BROWSER

BURN = "16 Mountain\n24 Staggershock"
SETTLED = ".prompt[aria-busy=false], .banner"


async def choose_deck(page, name, deck):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Your own list").click()
    await page.get_by_label("Decklist").fill(deck)


async def burn(page, until):
    """Plays lands, and aims every Staggershock at the bot, until a decision of that kind or the game's end."""
    while True:
        await page.locator(SETTLED).wait_for()
        if await page.locator(".banner").count():
            return
        kind = await asked(page).get_attribute("data-kind")
        if kind == until:
            return
        playable = hand(page).locator(".offered")
        match kind:
            case "priority":
                await answer(page, kind, playable.last if await playable.count() else "Space")
            case "targets":
                await answer(page, kind, button(page, "Search bot 1, "))
            case "mulligan":
                await answer(page, kind, button(page, "Keep"))
            case "starting_player":
                await answer(page, kind, button(page, "You"))
            case "cast_offer":
                await answer(page, kind, button(page, "Cast Staggershock from exile"))
            case "order_triggers":
                await answer(page, kind, button(page, "Choose for me"))
            case _:
                raise AssertionError(f"The test does not expect a decision of the kind {kind}.")


async def test_a_game_is_played_by_clicking_watched_and_replayed(site):
    page = await site.visit()
    await choose_deck(page, "Ann", BURN)
    await button(page, "Play the bot").click()
    await burn(page, until="cast_offer")
    await expect(page.get_by_role("heading", name="Rebound: cast it again for free")).to_be_visible()
    await expect(log(page)).to_contain_text("Staggershock is exiled by rebound, until Ann's next upkeep.")

    await page.reload()
    await expect(asked(page, "cast_offer")).to_contain_text("You may cast Staggershock from exile")
    spectator = await site.visit(page.url)
    await expect(spectator.get_by_text("Waiting for Ann.")).to_be_visible()
    await expect(hand(spectator)).to_have_count(0)
    await button(spectator, "Look back").click()
    await spectator.get_by_role("slider").fill("5")
    await expect(log(spectator)).not_to_contain_text("Staggershock")

    await burn(page, until=None)
    await expect(log(page)).to_contain_text("Ann casts Staggershock from exile for free, targeting Search bot 1.")
    await expect(log(spectator)).not_to_contain_text("Staggershock")
    await button(spectator, "Return to live").click()
    await expect(spectator.locator(".banner h2")).to_have_text(re.compile("wins$"))
    await expect(log(spectator)).to_contain_text("Ann draws a card.")
    final = await button(page, "Search bot 1, ").get_attribute("aria-label")

    await page.get_by_role("link", name="Watch the replay").click()
    slider = page.get_by_role("slider")
    await expect(button(page, "Search bot 1, 20 life")).to_be_visible()
    await slider.press("End")
    await expect(button(page, final)).to_be_visible()
    await slider.fill("6")
    await expect(button(page, "Search bot 1, 20 life")).to_be_visible()
    assert final != "Search bot 1, 20 life"
    await button(page, "Verify").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Every check passed.")


async def test_one_click_starts_a_game_with_a_starter_deck(site):
    page = await site.visit(reduced_motion="no-preference")
    await button(page, "Play the bot").click()
    await burn(page, until="mulligan")
    await expect(hand(page).get_by_role("button")).to_have_count(7)
    await expect(seat(page, "Player").get_by_label("Library: 53")).to_be_visible()
    await answer(page, "mulligan", button(page, "Keep"))
    # With motion allowed the bot's moves are paced, and each must still arrive.
    await asked(page).wait_for()
    while "Search bot 1 plays Forest." not in await log(page).inner_text():
        await answer(page, "priority", "Space")
        await asked(page).wait_for()


async def test_a_decks_problems_are_shown_by_line(site):
    page = await site.visit()
    await page.set_viewport_size({"width": 1366, "height": 600})
    await choose_deck(page, "Ann", "20 Mountain\n20 Stagershock\n1 <b>Bold</b>")
    await button(page, "Play the bot").click()
    problems = page.locator(".problems li")
    await expect(problems.nth(0)).to_be_in_viewport()
    await expect(problems.nth(0)).to_contain_text(re.compile(r"Line 2: .*Did you mean Staggershock\?"))
    await expect(problems.nth(1).locator("code")).to_have_text("1 <b>Bold</b>")
    deck = {"name": "burn.txt", "mimeType": "text/plain", "buffer": BURN.encode()}
    await page.get_by_label("Choose a file").set_input_files(deck)
    await expect(page.get_by_text("Ready to play: 40 cards")).to_be_visible()
    await expect(page.get_by_label("Decklist")).to_have_value(BURN)
