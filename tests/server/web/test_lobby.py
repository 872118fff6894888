"""Invitations, decks, and what the browser keeps."""

import json

import pytest
from playwright.async_api import expect

from server.tables.expiry import expire_abandoned
from tests.server.net.harness import BURN, serving
from tests.server.web.browsing import IN_BROWSER, button, log

pytestmark = [IN_BROWSER, pytest.mark.slow]

BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError"); } });"""
INVITATION = "Send this link to a player"


async def another_tab(page, address):
    tab = await page.context.new_page()
    await tab.goto(address)
    return tab


async def host_a_table(page):
    await button(page, "Make a table").click()
    await button(page, "Make the table").click()
    return await page.get_by_label(INVITATION).input_value()


def own_decks(page):
    return page.get_by_role("group", name="Your own decks").locator(".deck:not(.new) b")


def your_games(page):
    return page.get_by_role("region", name="My games").get_by_role("listitem")


def stored(**values):
    """As if an earlier visit had left these."""
    items = json.dumps({f"rebound:{key}": json.dumps(value) for key, value in values.items()})
    return lambda page: page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {items});")


async def test_links_to_share_have_the_public_address(site, tmp_path_factory):
    async with serving(tmp_path_factory.mktemp("proxied"), public_url="https://play.example/magic") as server:
        page = await site.visit(f"http://{server.address}/")
        assert (await host_a_table(page)).startswith("https://play.example/magic/#game=")
        await expect(page.get_by_text("only on this machine")).to_have_count(0)
        await page.close()


async def test_an_invitation_made_at_another_address_asks_who_has_opened_it(site, tmp_path_factory):
    async with serving(tmp_path_factory.mktemp("proxied"), public_url="https://play.example") as server:
        page = await site.visit(f"http://{server.address}/")
        await page.get_by_label("Your name").fill("Ann")
        # A browser of its own stands for the public address, where the host's storage is not known.
        tab = await site.visit((await host_a_table(page)).replace("https://play.example", f"http://{server.address}"))
        await button(tab, "I am Ann").click()
        await expect(tab.get_by_text("go back to that tab")).to_be_visible()
        await expect(button(tab, "Take a seat")).to_have_count(0)
        await tab.reload()
        await button(tab, "Ann invited me").click()
        await button(tab, "Take a seat").click()
        await page.locator(".game").wait_for()
        await page.close()
        await tab.close()


async def test_a_host_who_opens_their_invitation_is_led_to_their_seat_until_it_expires(site):
    page = await site.visit()
    link = await host_a_table(page)
    await expect(page.get_by_text("only on this machine")).to_be_visible()
    tab = await another_tab(page, link)
    await expect(tab.get_by_role("link", name="Return to your seat")).to_be_visible()
    await expect(button(tab, "Take a seat")).to_have_count(0)

    table = await site.server.app.registry.get(page.url.partition("#game=")[2])
    await page.get_by_role("link", name="Rebound").click()
    await expect(your_games(page)).to_contain_text("Not finished")
    assert not table.attended
    site.server.time.advance(2 * 3_600_000)
    await expire_abandoned(site.server.services, site.server.app.registry, 0)
    await tab.reload()
    await expect(tab.get_by_role("heading", name="This invitation has expired")).to_be_visible()


async def test_decks_are_kept_by_name_and_no_other_tab_or_file_replaces_one(site):
    page = await site.visit()
    tab = await another_tab(page, site.url)
    await button(page, "Your own list").click()
    await page.get_by_label("Deck's name").fill("Burn")
    await page.get_by_label("Decklist").fill(BURN)
    await tab.get_by_label("Your name").fill("Ann")
    await button(tab, "Your own list").click()
    await tab.get_by_label("Decklist").fill("40 Forest")

    chooser = page.get_by_label("Choose a file")
    await chooser.set_input_files({"name": "cat.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n\0\0"})
    await expect(page.get_by_text("cat.png is not a decklist")).to_be_visible()
    table = "Name\tQty\nIsland\t41\n".encode("utf-16")
    await chooser.set_input_files({"name": "Sea.csv", "mimeType": "text/csv", "buffer": table})
    await expect(page.get_by_text("Ready to play: 41 cards")).to_be_visible()
    await button(page, "Delete").click()
    await button(page.get_by_role("dialog"), "Delete").click()

    await page.reload()
    await expect(page.get_by_label("Your name")).to_have_value("Ann")
    await expect(own_decks(page)).to_have_text(["Burn", "My deck"])
    for name, cards in (("Burn", BURN), ("My deck", "40 Forest")):
        await own_decks(page).filter(has_text=name).click()
        await expect(page.get_by_label("Decklist")).to_have_value(cards)


async def test_the_terms_outlive_a_deck_problem_and_a_verdict_does_not_outlive_an_edit(site):
    page = await site.visit()
    await button(page, "Your own list").click()
    await page.get_by_label("Decklist").fill(BURN)
    await button(page, "Check").click()
    await expect(page.get_by_text("Ready to play")).to_be_visible()
    await page.get_by_label("Decklist").fill("4 Qwzx")
    await expect(page.get_by_text("Ready to play")).to_have_count(0)
    await button(page, "Make a table").click()
    await page.get_by_label("Games", exact=True).select_option(label="Best of 5")
    await button(page, "Make the table").click()
    await expect(page.locator(".problems")).to_contain_text("Qwzx")
    await page.get_by_label("Decklist").fill(BURN)
    await host_a_table(page)
    await expect(page.locator(".tag", has_text="Best of 5")).to_be_visible()


async def test_the_deck_games_and_seats_that_the_first_release_stored_carry_over(site):
    ann, bob = await site.server.players(best_of=3)
    await bob.concede()
    kept = {
        "preferences": {"name": "Ann", "starter": "own", "deck": BURN},
        "games": [{"game": ann.game, "players": ["Ann", "Bob"], "time": 1, "over": True}],
        f"pass:{ann.game}": {"role": "seat", "token": ann.token},
    }
    page = await site.visit(before=stored(**kept))
    await expect(page.get_by_label("Decklist")).to_have_value(BURN)
    await expect(your_games(page)).to_contain_text(["Game 2 of 3, not finished", "Ann wins game 1 · Ann 1–0 Bob"])
    await page.reload()
    await expect(own_decks(page)).to_have_count(1)
    await page.get_by_role("link", name="Return").click()
    await expect(page.get_by_role("heading", name="Sideboarding")).to_be_visible()


async def test_only_finished_games_make_room_for_others(site):
    ann, _ = await site.server.players()
    done = [{"game": f"g{n}", "players": ["Cy"], "time": 100 - n, "over": True, "settled": True} for n in range(60)]
    going = {"game": ann.game, "players": ["Ann", "Bob"], "time": 1, "over": False}
    kept = {"games": [*done, going], f"pass:{ann.game}": {"role": "seat", "token": ann.token}}
    page = await site.visit(before=stored(**kept))
    await expect(your_games(page)).to_have_count(51)
    await your_games(page).first.get_by_role("link", name="Return").click()
    await expect(log(page)).to_contain_text("Bob takes a seat")


async def test_with_site_data_blocked_a_game_is_played_and_a_reload_keeps_the_seat(site):
    page = await site.visit(before=lambda page: page.add_init_script(BLOCK_SITE_DATA))
    await expect(page.get_by_text("keeping no site data")).to_be_visible()
    await button(page, "Play the bot").click()
    await log(page).wait_for()
    await page.reload()
    await expect(page.get_by_role("button", name="Game", exact=True)).to_be_visible()
