"""Results, the time between games, and table talk. Ann is in the browser."""

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from server.client import Clock
from tests.server.net.harness import BURN, caught_up
from tests.server.web.browsing import IN_BROWSER, button, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

CLOCK = Clock(bank=600_000, free=0, idle=120_000)
SIDEBOARDING = 5 * 60_000
# While `down`, no socket opens. With `deaf`, what is sent arrives and nothing comes back.
FAULTY_LINK = """window.sockets = [];
WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => (window.down || window.deaf) && event.stopImmediatePropagation());
    this.addEventListener("open", (event) => window.down && (event.stopImmediatePropagation(), this.close()));
  }
};"""


async def ann_against_bob(site, before=None, **table):
    ann, bob = await site.server.players(deck=f"{BURN}\nSideboard\n2 Shock", **table)
    page = await site.visit(f"#game={ann.game}&token={ann.token}", before)
    await log(page).wait_for()
    return page, bob


async def at_a_round(site, **terms):
    token, organiser = site.server.judge_token(), await site.server.client()
    [table] = (await organiser.judging.create_round(token, "One", [["Ann", "Bob"]], **terms)).tables
    page = await site.visit(f"#game={table.games[0]}&token={table.seats[0].token}")
    await button(page, "Ready").wait_for()
    return page, table, token


async def confirm(page, name):
    await button(page, name).click()
    await button(page.get_by_role("dialog"), name).click()


async def say(page, text):
    await page.get_by_label("Say something").fill(text)
    await page.keyboard.press("Enter")


def chat(page):
    return page.get_by_role("log", name="Chat").get_by_role("listitem")


async def test_a_match_is_scored_by_name_and_swaps_outlast_a_reload(site):
    page, bob = await ann_against_bob(site, best_of=3)
    await bob.concede()
    await expect(page.locator(".banner")).to_contain_text("You win game 1Bob concedes.You 1–0 Bob")
    await button(page, "Next game").click()
    await button(page, "Bring in Shock").click()
    await page.reload()
    deck = page.get_by_role("region", name="Deck: 41")
    await expect(deck.locator(".symbol").first).to_be_attached()
    await deck.get_by_text("Shock", exact=True).hover()
    await expect(page.locator("#preview")).to_contain_text("2 damage")
    await button(page, "Ready").click()
    await bob.next_game()
    await bob.ready()
    await log(page).wait_for()
    assert site.server.events(bob.game, ev.DeckRegistered)[0].size == 41
    await bob.concede()
    await expect(page.locator(".banner")).to_contain_text("You win the matchBob concedes.You 2–0 Bob")
    await page.get_by_role("link", name="Back to the lobby").click()
    games = page.get_by_role("region", name="My games")
    await expect(games.locator(".standing")).to_have_text(
        ["You win the match · You 2–0 Bob", "You win game 1 · You 1–0 Bob"]
    )


async def test_leaving_a_rounds_table_asks_first_and_names_the_winner(site):
    page, table, _ = await at_a_round(site)
    await expect(page.get_by_role("listitem").filter(has_text="Bob")).to_contain_text("not connected")
    bob = await site.visit(f"#game={table.games[0]}&token={table.seats[1].token}")
    await button(bob, "Forfeit the match").click()
    await button(bob, "Cancel").click()
    assert site.server.events(table.games[0], ev.GameEnded) == []
    await confirm(bob, "Forfeit the match")
    await expect(page.locator(".outcome")).to_contain_text("You winBob forfeited the match.")
    await expect(bob.locator(".standing")).to_have_text("Ann wins")


async def test_a_no_show_names_the_winner_and_the_cause(site):
    page, table, token = await at_a_round(site, best_of=3)
    await (await site.server.judge(table.games[0], token)).judging.award([0], "Ten minutes late")
    await expect(page.locator(".outcome")).to_contain_text("You win the matchA judge ruled a no-show against Bob.")
    await expect(page.locator(".alerts")).to_contain_text("Ten minutes late")


async def test_a_rematch_follows_an_early_concession_and_can_be_declined(site):
    ann, bob = await site.server.players()
    await bob.concede()
    page, other = [await site.visit(f"#game={each.game}&token={each.token}") for each in (ann, bob)]
    await button(page, "Rematch").click()
    await button(other, "Decline the rematch").click()
    await expect(page.locator(".outcome")).to_contain_text("No game was playedBob declined the rematch.")
    await expect(other.locator(".banner")).to_contain_text("The rematch is off.")


async def test_whoever_lingers_after_a_clocked_game_is_warned_and_taken_to_the_next(site):
    page, bob = await ann_against_bob(site, best_of=3, clock=CLOCK)
    await bob.concede()
    await expect(page.locator("#summons")).to_contain_text("Game 2 starts in ")
    await page.get_by_role("link", name="Watch the replay").click()
    await page.reload()
    await expect(page.locator("#summons")).to_contain_text("Game 2 starts in ")
    await bob.next_game()
    site.server.time.advance(SIDEBOARDING)
    await expect(page).to_have_url(f"{site.url}#game={bob.game}")
    await expect(page.get_by_role("button", name="Game", exact=True)).to_be_visible()
    await expect(page.locator("#summons")).to_be_hidden()


async def test_whoever_leaves_a_clocked_table_for_the_lobby_is_called_back(site):
    page, bob = await ann_against_bob(site, best_of=3, clock=CLOCK)
    lobby, summons = page.get_by_role("link", name="Rebound"), page.locator("#summons")
    await lobby.click()
    await expect(summons).to_contain_text("Game 1 has begun, and its clock is running.")
    await summons.get_by_role("link").click()
    await log(page).wait_for()
    await bob.concede()
    await button(page, "Next game").click()
    await button(page, "Ready").wait_for()
    await expect(summons).to_be_hidden()
    await lobby.click()
    await expect(summons).to_contain_text("Game 2 starts in ")

    tab = await page.context.new_page()
    await page.close()
    await tab.goto(site.url)
    await expect(tab.locator("#summons")).to_contain_text("Game 2 starts in ")
    await bob.next_game()
    site.server.time.advance(SIDEBOARDING)
    await expect(tab).to_have_url(f"{site.url}#game={bob.game}")


async def test_a_host_who_waits_in_the_lobby_is_told_when_their_clocked_game_begins(site):
    page = await site.visit()
    await button(page, "Make a table").click()
    await page.get_by_label("Clock").select_option("10")
    await page.get_by_label("Games", exact=True).select_option("3")
    await button(page, "Make the table").click()
    link = await page.get_by_label("Send this link").input_value()
    await expect(page.locator(".score")).to_have_count(0)
    await page.get_by_role("link", name="Rebound").click()
    await button(await site.visit(link), "Take a seat").click()
    await expect(page.locator("#summons")).to_contain_text("Game 1 has begun, and its clock is running.")


async def test_a_lingering_tab_leaves_the_seat_to_the_one_that_went_on(site):
    page, bob = await ann_against_bob(site, best_of=3, clock=CLOCK)
    await bob.concede()
    await bob.next_game()
    await page.locator("#summons").wait_for()
    tab = await page.context.new_page()
    await tab.goto(f"{site.url}#game={bob.game}")
    await button(tab, "Ready").wait_for()
    site.server.time.advance(SIDEBOARDING)
    await expect(page.locator("#summons")).to_contain_text("Game 2 has begun")
    await log(tab).wait_for()
    assert page.url != tab.url


async def test_a_player_is_told_while_an_opponent_is_not_connected(site):
    duel = await site.server.duel()
    page = await site.visit(f"#game={duel.game}&token={duel.other.joined['token']}")
    await log(page).wait_for()
    await duel.asked.websocket.close()
    name = ("Ann", "Bob")[duel.asked.joined["seat"]]
    await expect(page.locator(".prompt")).to_have_text(f"Waiting for {name}, who is not connected.")
    await expect(seat(page, name)).to_contain_text("offline")
    await (await site.server.client()).resume(duel.game, duel.asked.joined["token"])
    await expect(page.locator(".prompt")).to_have_text(f"Waiting for {name}.")
    await expect(seat(page, name)).not_to_contain_text("offline")


async def test_chat_is_sent_once_however_the_link_fails(site):
    page, bob = await ann_against_bob(site, lambda page: page.add_init_script(FAULTY_LINK))
    await page.evaluate("deaf = true")
    await say(page, "Unanswered")
    while not bob.chat:
        await caught_up(bob)
    await page.evaluate("down = true; sockets.forEach((socket) => socket.close())")
    await say(page, "While down")
    await expect(chat(page)).to_have_text(["Unanswered not sent yet", "While down not sent yet"])
    await page.reload()
    await expect(chat(page)).to_have_text(["Ann Unanswered", "Ann While down"])
    await caught_up(bob)
    assert [line.text for line in bob.chat] == ["Unanswered", "While down"]


async def test_chat_follows_the_players_from_a_result_to_the_waiting_room_which_has_a_mute(site):
    page, bob = await ann_against_bob(site, best_of=3)
    await bob.concede()
    await bob.next_game()
    await say(page, "Good game")
    await expect(chat(page)).to_have_text(["Ann Good game"])
    await page.get_by_label("Say something").fill("Half a li")
    await button(page, "Next game").click()
    await button(page, "Ready").wait_for()
    await expect(page.get_by_label("Say something")).to_have_value("Half a li")
    await bob.say("Hurry")
    assert [line.text for line in bob.chat] == ["Good game", "Hurry"]
    await expect(chat(page)).to_have_text(["Ann Good game", "Bob Hurry"])
    await page.get_by_label("Mute Bob").click()
    await expect(chat(page)).to_have_text(["Ann Good game"])
