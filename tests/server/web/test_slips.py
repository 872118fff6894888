"""No slip of the hand costs a game."""

import asyncio

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from tests.replays.recording import duel
from tests.server.net.harness import play_until
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat
from tests.server.web.test_decisions import board

pytestmark = IN_BROWSER

HOLD_UP = """window.held = 0;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) { JSON.parse(text).type === "%s" ? held++ : send.call(this, text); };"""
SEVERABLE = """Object.assign(window, { links: 0, heard: 0, severed: false });
WebSocket = class extends WebSocket {
  constructor(address) { super(address); links++; this.addEventListener("message", () => heard++); }
  send(text) { if (!severed) super.send(text); }
};"""


async def stop_time(page):
    """However slow the machine, whatever the test does next is then within a double click."""
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)


async def drawn(page, locator):
    while not await locator.count():
        await page.clock.run_for(16)
        await asyncio.sleep(0.1)


async def centre(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_double_click_answers_one_decision_and_a_click_elsewhere_is_not_held_up(site):
    await site.lay_out(board("battlefield: [Mountain], hand: [Forest, Shock, Shock]"))
    page = await site.sit("Ann")
    await asked(page, "priority").wait_for()
    await stop_time(page)
    x, y = await centre(button(hand(page), "Forest"))
    await page.mouse.click(x + 30, y)
    await drawn(page, button(seat(page, "Ann"), "Forest"))
    slid = await button(hand(page), "Shock").first.bounding_box()
    assert slid["x"] < x + 33 < slid["x"] + slid["width"]
    await page.mouse.click(x + 33, y)
    await page.clock.run_for(32)
    assert await asked(page, "priority").count() == 1

    await page.mouse.click(*await centre(button(hand(page), "Shock").last))
    await drawn(page, asked(page, "targets"))
    await page.clock.resume()
    await answer(page, "targets", button(page, "Bob, 20 life"))
    await expect(log(page).get_by_text("Ann casts")).to_have_count(1)


async def about_to_create(site, before):
    return button(await site.visit(before=before), "Play the bot")


async def about_to_join(site, before):
    created = await (await site.server.socket()).ask("create", "created", seats=3, listed=True)
    return button(await site.visit(f"#game={created['game']}&invite=", before=before), "Take a seat")


async def about_to_fork(site, before):
    game = duel()
    await site.store(game)
    page = await site.sit("Ada", "duel", before=before)
    await page.get_by_role("link", name="Watch the replay").click()
    await page.get_by_role("slider").fill(str(game.find(ev.SpellCast)[0]))
    await button(page, "Play on from here").click()
    return button(page, "Make the game")


async def about_to_rewind(site, before):
    token = site.server.judge_token()
    players = await site.server.players(judge=token)
    await play_until(players, lambda _: players[0].view.turn == 2)
    page = await site.visit(f"#game={players[0].game}&judge={token}", before=before)
    await button(page, "Look back").click()
    await button(page, "Take the game back here").click()
    return button(page.get_by_role("dialog"), "Take the game back")


ABOUT_TO = {"create": about_to_create, "join": about_to_join, "fork": about_to_fork, "rewind": about_to_rewind}


@pytest.mark.parametrize("message", ABOUT_TO)
async def test_a_button_works_once_however_it_is_pressed_while_the_server_is_slow(site, message):
    control = await ABOUT_TO[message](site, lambda page: page.add_init_script(HOLD_UP % message))
    await control.dblclick()
    await control.page.wait_for_function("() => held > 0")
    await control.click(position={"x": 5, "y": 5})
    await control.press("Enter")
    await asyncio.sleep(0.5)
    assert await control.page.evaluate("held") == 1


async def test_enter_counts_once_when_it_is_held(site):
    await site.lay_out(board("battlefield: [Mountain], hand: [Shock]"))
    page = await site.sit("Ann")
    listing = button(asked(page), "List")
    await listing.focus()
    await page.keyboard.down("Enter")
    await page.keyboard.down("Enter")
    await expect(listing).to_have_attribute("aria-pressed", "true")


async def test_an_ability_is_shown_before_its_cost_is_paid(site):
    await site.lay_out(board("battlefield: [Evolving Wilds], library: [Swamp]"))
    page = await site.sit("Ann")
    decision = await asked(page, "priority").get_attribute("data-decision")
    await button(seat(page, "Ann"), "Evolving Wilds").dblclick()
    ability = button(page.get_by_label("Options"), "Evolving Wilds: ")
    await expect(ability).to_contain_text("Sacrifice")
    await expect(asked(page)).to_have_attribute("data-decision", decision)
    await answer(page, "priority", ability)
    await expect(log(page)).to_contain_text("Ann sacrifices Evolving Wilds.")


async def test_a_card_is_not_enlarged_over_the_menu_that_its_click_opened_or_over_the_prompt(site):
    await site.lay_out(board("battlefield: [Evolving Wilds], hand: [Shock]"))
    page = await site.sit("Ann")
    preview = page.locator("#preview")
    prompt = await asked(page, "priority").bounding_box()
    await button(seat(page, "Ann"), "Evolving Wilds").click()
    await page.get_by_label("Options").wait_for()
    await page.wait_for_selector(".shielded", state="detached")
    await button(seat(page, "Ann"), "Evolving Wilds").dispatch_event("pointerenter", {"pointerType": "mouse"})
    assert not await preview.is_visible()
    await button(hand(page), "Shock").hover()
    await expect(preview).to_contain_text("Shock deals 2 damage")
    box = await preview.bounding_box()
    assert box["y"] + box["height"] < prompt["y"]


async def test_all_attack_asks_whom_when_there_is_a_choice(site):
    await site.lay_out(
        "players: {Ann: {battlefield: [Gray Ogre, Kird Ape, Juggernaut]}, Bob: {}, Cy: {}}\n"
        "script: [{until: {turn: 1, step: begin_combat}}]"
    )
    page = await site.sit("Ann")
    await asked(page, "attackers").wait_for()
    for name in ("Kird Ape", "Bob, 20 life", "All attack"):
        await button(page, name).click()
    await expect(asked(page)).to_contain_text("Now click whom they all attack.")
    await answer(page, "attackers", button(page, "Cy, 20 life"), button(page, "Attack with 3"))
    await expect(log(page)).to_contain_text("Bob with Kird Ape")
    await expect(log(page)).to_contain_text("Cy with Gray Ogre and Juggernaut")


async def test_a_link_that_dies_silently_is_noticed_in_seconds_and_a_quiet_one_is_kept(site):
    async def prepare(page):
        await page.add_init_script(SEVERABLE)
        await page.clock.install(time=0)

    await site.lay_out(board("hand: [Forest]"))
    page = await site.sit("Ann", before=prepare)
    await asked(page, "priority").wait_for()
    for _ in range(3):
        heard = await page.evaluate("heard")
        await page.clock.fast_forward(4500)
        while await page.evaluate("heard") == heard:
            await asyncio.sleep(0.05)
    assert await page.evaluate("links") == 1

    await page.evaluate("severed = true")
    await page.clock.fast_forward(4000)
    await page.clock.fast_forward(6000)
    await expect(page.get_by_text("The connection was lost.")).to_be_visible(timeout=5000)
    await page.evaluate("severed = false")
    await page.clock.fast_forward(15_000)
    await page.clock.fast_forward(6000)
    await answer(page, "priority", button(hand(page), "Forest"))
