"""What a player or a judge can do besides answering decisions."""

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat
from tests.server.web.test_decisions import board
from tests.server.web.test_tables import from_menu

pytestmark = [IN_BROWSER, pytest.mark.slow]


async def test_priority_is_held_a_trigger_is_yielded_to_and_the_turn_is_passed(site):
    await site.lay_out(board("battlefield: [3 Mountain, Student of Ojutai], hand: [3 Shock]"))
    page = await site.sit("Ann")
    await expect(button(page, "Stop at Main 1 in my turn")).to_have_attribute("aria-pressed", "true")

    async def shock(life):
        await answer(page, "priority", button(hand(page), "Shock").first)
        await answer(page, "targets", button(page, f"Bob, {life} life"))

    await shock(20)
    await button(page, "Always pass to this").click()
    await expect(button(page, "Always pass to this")).to_have_count(0)
    await answer(page, "priority", "Space")
    await expect(button(page, "Bob, 18 life")).to_be_visible()

    await button(page, "Hold priority").click()
    await expect(button(page, "Hold priority")).to_have_attribute("aria-pressed", "true")
    await shock(18)
    await expect(asked(page, "priority")).to_contain_text("Student of Ojutai")
    await answer(page, "priority", button(page, "Pass the turn"))
    await answer(page, "attackers", button(page, "No attack"))
    await expect(log(page)).to_contain_text("Turn 2")
    await expect(button(page, "Bob, 16 life")).to_be_visible()


async def test_a_player_is_muted_and_a_draw_is_declined_and_then_agreed(site):
    await site.lay_out(board("hand: [Forest]"))
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await ann.get_by_role("button", name="Game", exact=True).click()
    await ann.get_by_label("Mute Bob").click()
    await expect(ann.get_by_label("Mute Bob")).to_be_checked()
    await button(ann.get_by_role("dialog"), "Offer a draw").click()
    await button(bob, "Decline").wait_for()
    await bob.get_by_label("Say something").fill("Never")
    await bob.keyboard.press("Enter")
    await expect(bob.get_by_role("log", name="Chat")).to_contain_text("Never")
    await button(bob, "Decline").click()
    await expect(log(ann)).to_contain_text("Bob does not want a draw.")
    await expect(ann.get_by_text("Never")).to_have_count(0)

    await from_menu(bob, "Offer a draw")
    await button(ann, "Accept the draw").click()
    await expect(ann.locator(".banner")).to_be_visible()
    assert [event.rule for event in site.server.events("staged", ev.GameEnded)] == ["104.4i"]


async def test_a_judge_adds_time_records_a_ruling_and_takes_the_game_back(site):
    token, organiser = site.server.judge_token(), await site.server.socket()
    clock = {"bank": 600_000, "free": 0, "idle": 300_000}
    created = await organiser.ask("create", "created", bots=[{"kind": "greedy"}], judge=token, clock=clock)
    page = await site.visit(f"#game={created['game']}&invite={created['invite']}")
    await button(page, "Take a seat").click()
    await asked(page).wait_for()
    if await asked(page, "starting_player").count():
        await answer(page, "starting_player", button(page, "You"))
    await answer(page, "mulligan", button(page, "Keep"))
    await asked(page, "priority").wait_for()

    judge = await site.visit(f"#game={created['game']}&judge={token}")
    await button(judge, "Judge's tools").click()
    await button(judge, "Give Player 2 minutes").click()
    await expect(seat(page, "Player").get_by_role("timer")).to_contain_text("11:")
    await judge.get_by_label("A ruling, for the record").fill("Play on")
    await button(judge, "Record").click()
    await expect(log(page)).to_contain_text('A judge rules: "Play on"')
    await button(judge, "Look back").click()
    await button(judge, "Take the game back here").click()
    await button(judge.get_by_role("dialog"), "Take the game back").click()
    await expect(log(page)).to_contain_text("A judge takes the game back")
    await asked(page, "priority").wait_for()
