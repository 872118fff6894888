"""Judges, casters and spectators, before, during and after a game."""

import re

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from server.client import Clock
from tests.server.net.harness import BURN, caught_up, play_until
from tests.server.web.browsing import IN_BROWSER, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

DELAY = 60_000
CLOCK = Clock(bank=600_000, free=0, idle=600_000)


async def enter_token(page, token):
    await page.get_by_label("Judge's token").fill(token)
    await page.keyboard.press("Enter")


async def test_a_judge_signs_in_after_slips_and_confirms_a_rewind(site):
    token = site.server.judge_token()
    players = await site.server.players(judge=token)
    await play_until(players, lambda _: players[0].view.turn == 3)
    game = players[0].game
    page = await site.visit(f"#game={game}&judge=mistyped")
    await expect(page.get_by_text("not a judge's token")).to_be_visible()
    await button(page, "Go on without this token").click()
    await expect(page.get_by_text("Watching")).to_be_attached()

    await page.goto(f"{site.url}#replay={game}&at=7")
    await button(page, "I am a judge").click()
    await enter_token(page, "mistyped again")
    await expect(page.locator("#notice")).to_contain_text("not a judge's token")
    await enter_token(page, f" {token} ")
    await expect(page.get_by_label("View", exact=True)).to_have_value("record")
    await expect(page.get_by_role("slider")).to_have_value("7")
    await expect(hand(page).get_by_role("button").first).to_be_visible()
    assert "judge" not in page.url

    await page.get_by_role("link", name="Return to live").click()
    await button(page, "Look back").click()
    await button(page, "Turn 1").click()
    await button(page, "Take the game back here").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text(re.compile(r"from turn 3's .+ to turn 1's .+, where \w+ has priority"))
    assert site.server.events(game, ev.StateSet) == []
    await button(dialog, "Take the game back").click()
    await expect(log(page)).to_contain_text("Turn 1 again")
    await expect(page.locator("#notice")).to_contain_text("A judge takes the game back from turn 3's")


async def test_another_tables_judge_is_turned_away_until_one_of_this_tables_adds_them(site):
    judy, jo = site.server.judge_token(), site.server.judge_token("Jo")
    ann, _ = await site.server.players(judge=judy)
    outsider = await site.visit(f"#game={ann.game}&judge={jo}")
    await expect(outsider.get_by_text("does not cover")).to_be_visible()
    await expect(button(outsider, "Go on without this token")).to_be_visible()

    judge = await site.visit(f"#game={ann.game}&judge={judy}")
    await button(judge, "Judge's tools").click()
    await judge.get_by_label("Another judge").fill("Jo")
    await button(judge, "Add").click()
    await expect(judge.locator("#notice")).to_contain_text("Jo can now judge")
    await enter_token(outsider, jo)
    await expect(outsider.get_by_text("Judges here: Jo, Judy")).to_be_visible()


async def test_a_call_from_the_result_is_read_by_the_judge_and_a_pause_shows_between_games(site):
    token = site.server.judge_token()
    ann, bob = await site.server.players(judge=token, clock=CLOCK, best_of=3)
    await ann.concede()
    await bob.next_game()
    judge = await site.visit(f"#game={bob.game}&judge={token}")
    countdown = judge.get_by_text("The game starts in")
    await expect(countdown).to_be_visible()
    await ann.call_judge("Was <b>that</b> lethal?")
    await expect(judge.get_by_text("Ann has called a judge about the last game")).to_contain_text("<b>that</b> lethal?")
    await expect(countdown).to_have_count(0)
    await button(judge, "Go to that game").click()
    await expect(judge.get_by_text("Ann has called a judge.")).to_contain_text("lethal?")
    await button(judge, "Close the call").click()
    await expect(judge.get_by_text("has called a judge")).to_have_count(0)

    await judge.go_back()
    await expect(countdown).to_be_visible()
    await button(judge, "Pause").click()
    await expect(judge.get_by_text("A judge has paused the game.")).to_be_visible()
    await expect(countdown).to_have_count(0)


async def test_a_call_made_before_the_game_shows_its_text_and_the_player_sees_the_pause(site):
    token, ann = site.server.judge_token(), await site.server.client()
    await ann.join(await ann.create(2, judge=token), "Ann", BURN)
    page = await site.sit(ann.token, ann.game)
    await button(page, "Call a judge").click()
    await page.get_by_label("What is the matter?").fill("Bob is late")
    await page.keyboard.press("Enter")
    await page.get_by_text("Ann has called a judge.").wait_for()
    judge = await site.visit(f"#game={ann.game}&judge={token}")
    await expect(judge.get_by_text("Ann has called a judge.")).to_contain_text("Bob is late")
    await button(judge, "Pause").click()
    await expect(page.get_by_text("A judge has paused the game.")).to_be_visible()


async def test_after_a_mistyped_link_a_player_still_has_their_seat(site):
    ann, _ = await site.server.players(delay=DELAY)
    page = await site.sit(ann.token, ann.game)
    await page.get_by_role("button", name="Game", exact=True).wait_for()
    for kind in ("token", "caster", "judge"):
        await page.goto(f"{site.url}#game={ann.game}&{kind}=mistyped")
        await button(page, "Go on without this token").click()
        await expect(page.get_by_role("button", name="Game", exact=True)).to_be_visible()


async def test_a_spectator_is_told_of_the_delay_and_a_late_ones_clock_has_run(site):
    ann, _ = await site.server.players(delay=DELAY, clock=CLOCK)
    page = await site.visit(f"#watch={ann.game}")
    await expect(page.get_by_role("heading", name="The game has begun")).to_be_visible()
    await expect(page.get_by_role("timer")).to_contain_text(re.compile(r"start in (1:00|0:\d\d)"))

    await page.goto(f"{site.url}#replay={ann.game}&at=3")
    await expect(page.get_by_text("spectators are 60 s behind, and are shown only up to batch 2")).to_be_visible()
    site.server.time.advance(DELAY + 180_000)
    await button(page, "Go to batch 3").click()
    await expect(page.get_by_role("slider")).to_have_value("3")

    await page.get_by_role("link", name="Return to live").click()
    asked = ann.view.players[ann.view.decision.seat].name
    await expect(seat(page, asked).get_by_role("timer")).to_contain_text(re.compile(r"7:00|6:\d\d"))


async def test_a_revoked_casters_link_is_not_offered_and_one_can_be_revoked_after_the_game(site):
    ann, bob = await site.server.players(delay=DELAY)
    for player in (ann, bob):
        await player.consent_to_caster()
    page = await site.visit(f"#game={ann.game}&token={ann.token}")
    await page.get_by_role("button", name="Game", exact=True).click()
    await button(page, "Make a caster's link").click()
    link = page.get_by_label("Caster's link")
    first = await link.input_value()
    await bob.caster_token()
    await expect(link).to_have_count(0)
    await button(page, "Make a caster's link").click()
    assert await link.input_value() != first
    caster = await site.visit(await link.input_value())
    await caster.get_by_role("heading", name="The game has begun").wait_for()

    await button(page, "Close").click()
    await bob.concede()
    await caught_up(bob)
    await page.get_by_role("heading", name="You win").wait_for()
    await button(page, "Revoke it").click()
    await expect(caster.get_by_role("main")).to_contain_text("revoked this caster's token")
    await expect(button(page, "Revoke it")).to_have_count(0)
