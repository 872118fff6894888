"""Friends, casters and judges at live tables."""

import re

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from server.cards.decklists import FORMATS
from tests.invented_cards import MOUNTAIN, OX, add, card
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

MARKUP = "<img src=x>{R}"
WITH_SIDEBOARD = "20 Mountain\n20 Staggershock\nSideboard\n2 Shock"


async def from_menu(page, name):
    await page.get_by_role("button", name="Game", exact=True).click()
    await button(page.get_by_role("dialog"), name).click()


async def test_friends_share_a_link_chat_and_sideboard_for_a_second_game(site):
    host = await site.visit()
    await host.get_by_label("Your name").fill(MARKUP)
    await button(host, "Your own list").click()
    await host.get_by_label("Decklist").fill(WITH_SIDEBOARD)
    await button(host, "Make a table").click()
    await host.get_by_label("Games", exact=True).select_option(label="Best of 3")
    await host.get_by_label("Clock", exact=True).select_option(label="25 min")
    await button(host, "Make the table").click()
    guest = await site.visit(await host.get_by_label("Send this link to a player").input_value())
    await expect(guest.get_by_text("Best of 3")).to_be_visible()
    await guest.get_by_label("Your name").fill("Bob")
    await button(guest, "Take a seat").click()

    await host.get_by_label("Log").wait_for()
    await host.get_by_label("Say something").fill(f"Hi {MARKUP}")
    await host.keyboard.press("Enter")
    await expect(guest.get_by_role("log", name="Chat")).to_have_text(f"{MARKUP} Hi {MARKUP}")
    await expect(log(guest)).to_contain_text(f"{MARKUP} takes a seat.")
    await expect(seat(guest, MARKUP).get_by_role("timer")).to_have_text(re.compile(r"2\d:\d\d"))
    upkeep = button(host, "Stop at Upkeep in my turn")
    await upkeep.click()
    await expect(upkeep).to_have_attribute("aria-pressed", "true")

    await from_menu(host, "Concede")
    await button(host.get_by_role("dialog"), "Concede").click()
    await expect(guest.locator(".banner")).to_contain_text("You win")
    for page in (host, guest):
        await button(page, "Next game").click()
    await button(host, "Bring in Shock").click()
    await expect(host.get_by_role("heading", name="Deck: 41")).to_be_visible()
    for page in (host, guest):
        await button(page, "Ready").click()
    await answer(host, "starting_player", button(host, "You"))
    await answer(host, "companion", button(host, "Continue"))
    await expect(seat(guest, MARKUP).get_by_label("Library: 34")).to_be_visible()
    await expect(guest.get_by_text(f"You 1–0 {MARKUP}")).to_be_visible()
    await expect(upkeep).to_have_attribute("aria-pressed", "true")


async def test_a_public_table_is_joined_from_the_lobby_and_a_caster_and_a_judge_see_the_hands(site):
    page, token, organiser = await site.visit(), site.server.judge_token(), await site.server.socket()
    terms = {"bots": [{"kind": "greedy"}], "listed": True, "delay": 60_000, "judge": token}
    game = (await organiser.ask("create", "created", **terms))["game"]
    await page.get_by_role("link", name="Join").click()
    await expect(page.get_by_text("A judge sees every card")).to_be_visible()
    await button(page, "Take a seat").click()
    await asked(page).wait_for()
    if await asked(page, "starting_player").count():
        await answer(page, "starting_player", button(page, "You"))

    await page.get_by_role("button", name="Game", exact=True).click()
    await page.get_by_label("Let a caster see my cards").click()
    await button(page, "Make a caster's link").click()
    caster = await site.visit(await page.get_by_label("Caster's link").input_value())
    await expect(caster.get_by_role("heading", name="The game has begun")).to_be_visible()
    site.server.time.advance(60_000)
    await expect(seat(caster, "Player").locator(".open-hand button")).to_have_count(7)

    await button(page, "Close").click()
    await button(page, "Call a judge").click()
    await page.get_by_label("What is the matter?").fill("Is this legal?")
    await page.keyboard.press("Enter")
    judge = await site.visit(f"#game={game}&judge={token}")
    await expect(hand(judge).get_by_role("button")).to_have_count(7)
    await expect(log(judge)).to_contain_text('Player calls a judge: "Is this legal?"')
    await button(seat(judge, "Player"), "Library: 53").click()
    await expect(judge.get_by_role("dialog").locator(".card")).to_have_count(53)
    await judge.keyboard.press("Escape")
    await button(judge, "Pause").click()
    await expect(page.locator(".prompt")).to_have_text("A judge has paused the game.")
    await button(judge, "Close the call").click()
    await button(judge, "Resume play").click()
    await asked(page, "mulligan").wait_for()
    await button(judge, "Judge's tools").click()
    for _ in ("chosen", "confirmed"):
        await button(judge, "Award the game to Player").click()
    await expect(page.locator(".banner h2")).to_have_text("You win")
    await button(page, "Call a judge").click()
    await page.get_by_label("What is the matter?").press("Enter")
    await expect(judge.get_by_text("Player has called a judge.")).to_be_visible()
    await expect(log(caster)).not_to_contain_text("judge")


async def test_a_false_commitment_is_pointed_out_and_a_second_tab_takes_the_seat(site):
    await site.lay_out("players: {Ann: {hand: [Forest]}, Bob: {}}\nscript: [{expect: {turn: 1}}]")
    first = await site.visit("#game=staged&token=Ann&commitment=0123")
    await expect(first.get_by_text("its shuffles cannot be trusted")).to_be_visible()
    second = await site.sit("Ann")
    await asked(second).wait_for()
    await expect(second.get_by_text("its shuffles cannot be trusted")).to_have_count(0)
    await expect(first.get_by_role("link", name="Back to the lobby")).to_be_visible()


async def test_a_table_has_a_format_with_its_own_lists_and_plays_imported_cards(site):
    add(MOUNTAIN, OX, card("Rare Ox", legalities={}), card(MARKUP))
    host = await site.visit()
    await button(host, "Your own list").click()
    await host.get_by_label("Decklist").fill("4 Rare Ox\n4 Pebble Ox\n52 Mountain")
    await button(host, "Make a table").click()
    format = host.get_by_label("Format", exact=True)
    await expect(format.locator("option")).to_have_text([name.replace("-", " ").title() for name in FORMATS])
    await format.select_option(label="Pauper")
    await host.get_by_label("Also allow").fill("rar ox")
    await host.get_by_label("Also ban").fill(f"shock\n\n{MARKUP}\n")
    await host.get_by_label("List it in the lobby").click()
    await button(host, "Make the table").click()
    await expect(host.get_by_text("Did you mean Rare Ox?")).to_be_visible()
    await host.get_by_label("Also allow").fill("rare ox")
    await button(host, "Make the table").click()
    await expect(host.get_by_text("Allowed here: Rare Ox")).to_be_visible()

    guest = await site.visit()
    await expect(guest.get_by_text(f"Banned here: {MARKUP}; Shock")).to_be_visible()
    await guest.get_by_role("link", name="Join").click()
    await expect(guest.get_by_role("heading", name="You are invited")).to_be_visible()
    await button(guest, "Your own list").click()
    await guest.get_by_label("Decklist").fill("1 Shock\n59 Mountain")
    await button(guest, "Check").click()
    await expect(guest.get_by_text("Shock is banned at this table.")).to_be_visible()
    await guest.get_by_label("Decklist").fill("4 Rare Ox\n56 Mountain")
    await button(guest, "Take a seat").click()
    await host.get_by_label("Log").wait_for()


async def test_a_player_is_told_what_is_left_out_of_their_list_before_sitting_down(site):
    page = await site.visit()
    await button(page, "Your own list").click()
    await page.get_by_label("Decklist").fill(f"{WITH_SIDEBOARD}\n1 Qwzx")
    await button(page, "Play the bot").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text(re.compile("Line 5: .*A single game is played without it"))
    await button(dialog, "Play with this deck").click()
    await page.get_by_label("Log").wait_for()


async def pauper_against_a_bot(site):
    add(MOUNTAIN, OX, card("Rare Ox", legalities={}))
    page = await site.visit()
    await button(page, "Your own list").click()
    await page.get_by_label("Decklist").fill("4 Pebble Ox\n56 Mountain")
    await button(page, "Make a table").click()
    await page.get_by_label("Bots", exact=True).select_option("1")
    await expect(page.get_by_label("Bots' deck").locator(":checked")).to_have_text("A starter at random")
    await page.get_by_label("Format", exact=True).select_option(label="Pauper")
    return page


async def bots_deck(site, page):
    await page.get_by_label("Log").wait_for()
    game = page.url.partition("#game=")[2]
    return {entry.name: entry.count for entry in site.server.events(game, ev.DeckRegistered)[0].deck}


async def test_a_bot_plays_the_hosts_deck_in_a_format_that_may_have_no_legal_starter(site):
    page = await pauper_against_a_bot(site)
    await expect(page.get_by_label("Bots' deck").locator(":checked")).to_have_text("The same as yours")
    await button(page, "Make the table").click()
    assert await bots_deck(site, page) == {"Pebble Ox": 4, "Mountain": 56}


async def test_a_bot_is_given_a_list_whose_problems_and_notes_are_told_first(site):
    page = await pauper_against_a_bot(site)
    dialog = page.get_by_role("dialog")
    await page.get_by_label("Bots' deck").select_option(label="Starter: stampede")
    await button(page, "Make the table").click()
    await expect(dialog.locator(".problems")).to_contain_text("Forest")
    await page.get_by_label("Bots' deck").select_option(label="Another list")
    await page.get_by_label("Bots' list").fill(f"1 Rare Ox\n1 {MARKUP}\n58 Mountain")
    await button(page, "Make the table").click()
    await expect(dialog.locator(".problems")).to_contain_text(f"1 {MARKUP}")
    await page.get_by_label("Bots' list").fill("Herd of one\n1 Pebble Ox\n59 Mountain")
    await button(page, "Make the table").click()
    await expect(dialog).to_contain_text(re.compile("How the bots' list was read.*Line 1: "))
    await button(dialog, "Play with this deck").click()
    assert await bots_deck(site, page) == {"Pebble Ox": 1, "Mountain": 59}
