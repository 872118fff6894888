"""An event as its organiser, a player, the public and a stream see it."""

import pytest
from playwright.async_api import expect

from tests.server.net.harness import BURN
from tests.server.tables.tournaments.running import Event, next_game, pass_until
from tests.server.web.browsing import IN_BROWSER, button, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

PHONE = {"width": 390, "height": 720}
MARKUP = "<img src=x>"


async def test_an_event_is_made_entered_played_corrected_and_finished(site):
    organiser, token = await site.visit(), site.server.judge_token()
    await button(organiser, "Run an event").click()
    await organiser.get_by_label("Name of the event").fill("Friday")
    await organiser.get_by_label("Judge's token").fill(token)
    for label, value in (("Format", "freeform"), ("Games", "1"), ("Swiss rounds", "1")):
        await organiser.get_by_label(label, exact=True).select_option(value)
    await button(organiser, "Make the event").click()
    link = await organiser.get_by_label("Players register at this link").input_value()

    ann, other, event = await site.visit(link, viewport=PHONE), await site.server.client(), link.split("=")[-1]
    await ann.get_by_label("Your name").fill("Ann")
    await button(ann, "Register").click()
    await expect(seat(ann, "What is next")).to_contain_text("You are registered")
    others_token = (await other.events.register(event, MARKUP, BURN)).token
    await button(organiser, "Start round 1").click()
    await expect(seat(ann, "What is next")).to_contain_text(f"Table 1, against {MARKUP}")
    await expect(button(seat(ann, "Standings"), MARKUP)).to_have_count(0)
    assert await ann.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    await button(ann, "Go to your table").click()
    await expect(ann.get_by_text("You play the deck that you registered.")).to_be_visible()
    await button(ann, "Ready").click()
    await other.resume(await anext(other.events.pairings(event, others_token)), others_token)
    await other.ready()
    await log(ann).wait_for(state="attached")
    await other.concede()
    await ann.get_by_role("link", name="Back to the event").click()
    await site.server.app.director.tend_all()
    await expect(seat(ann, "What is next")).to_contain_text("Rank 1 · 3 pts")

    await expect(button(organiser, "Finish the event")).to_be_visible()
    await button(organiser, "Set result").click()
    await organiser.get_by_label("Games won by Ann").select_option("0")
    await organiser.get_by_label(f"Games won by {MARKUP}").select_option("1")
    await organiser.get_by_label("The reason").fill("A slip")
    await button(organiser, "Save").click()
    await expect(seat(ann, "Pairings")).to_contain_text("By the organiser: A slip")
    await button(organiser, "Finish the event").click()
    await button(organiser.get_by_role("dialog"), "Finish the event").click()
    await expect(button(organiser, "Archive")).to_be_visible()
    assert token not in await organiser.content()
    await button(organiser, "Game 1").click()
    await log(organiser).wait_for()

    public = await site.visit(link)
    await expect(public.get_by_text(f"{MARKUP} wins")).to_be_visible()
    async with public.expect_download() as saving:
        await button(public, "Standings (CSV)").click()
    assert f"1,{MARKUP},3," in (await (await saving.value).path()).read_text(encoding="utf-8")
    await button(seat(public, "Standings"), MARKUP).click()
    await expect(public.get_by_role("dialog")).to_contain_text("22 Staggershock")
    await public.keyboard.press("Escape")
    await public.get_by_role("link", name="Game 1").click()
    await log(public).wait_for()


async def test_an_overlay_follows_the_featured_table_from_game_to_game_behind_the_delay(site):
    event = await Event.open(site.server, 4, deck="40 Mountain", best_of=3, delay=60_000)
    token = await event.events.issue_caster_token(event.id, event.token)
    one, two = await event.start()
    players = await event.sit(one)
    await pass_until(players, lambda view: view.turn)
    page = await site.visit(f"#overlay={event.id}&caster={token}")
    first = seat(page, one.players[0])
    await expect(first).to_be_visible()
    await expect(first.get_by_role("listitem")).to_have_count(0)
    assert await page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgba(0, 0, 0, 0)"
    await event.wait(1)
    await expect(first.get_by_role("listitem")).to_have_text(["Mountain"] * 7)

    await players[1].concede()
    await next_game(players)
    await pass_until(players, lambda view: view.turn)
    await expect(first.get_by_title("Games")).to_have_text("0")
    await event.wait(1)
    await expect(page.get_by_text("Game 2")).to_be_visible()
    await expect(first.get_by_title("Games")).to_have_text("1")
    await expect(first.get_by_role("listitem")).to_have_count(7)

    await event.events.revoke_caster_token(event.id, event.token)
    await expect(first.get_by_role("listitem")).to_have_count(0)
    await expect(first).to_contain_text("20")
    await event.events.feature(event.id, event.token, 2)
    await expect(seat(page, two.players[0])).to_be_visible()
    await page.goto(f"{site.url}#overlay={one.games[0]}")
    await expect(first.get_by_title("Games")).to_have_text("1")
