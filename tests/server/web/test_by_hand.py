"""Corrections, proposals and cards played by hand, from the menus."""

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from tests import invented_cards
from tests.server.net.harness import play_until
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

JUGGLING = """
by_hand: true
cards:
  - {name: Kettle Trick, mana_cost: "{R}", type_line: Instant, oracle_text: "Juggle target kettle, and draw a card."}
  - {name: Kettle Juggler, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 3,
     oracle_text: "Flying\\n{1}, {T}: Juggle a kettle."}
  - {name: Kettle Fen, type_line: Land, oracle_text: "This land enters tapped unless you juggle."}
players:
  Ann: {battlefield: [3 Mountain, Kettle Juggler], hand: [Kettle Trick, Kettle Fen]}
  Bob: {battlefield: [Grizzly Bears, Serra Angel]}
script: [{expect: {turn: 1}}]
"""


async def change(page, entry, send, **fields):
    """From an open menu."""
    dialog = page.get_by_role("dialog")
    if entry:
        await dialog.get_by_role("button", name=entry, exact=True).click()
    for name, value in fields.items():
        control = dialog.locator(f"[name={name}]")
        if value is True:
            await control.check()
        elif await control.evaluate("it => it.tagName") == "SELECT":
            await control.select_option(label=value)
        else:
            await control.fill(value)
    await button(dialog, send).click()
    await expect(dialog).to_be_hidden()


async def test_a_spell_is_carried_out_from_the_cards_menus_and_an_objection_takes_it_back(site):
    await site.lay_out(JUGGLING)
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await expect(button(seat(bob, "Ann"), "Kettle Juggler")).to_contain_text("by hand")
    await answer(ann, "priority", button(hand(ann), "Kettle Trick"), button(ann, "Cast Kettle Trick"))
    await answer(ann, "targets", button(seat(ann, "Bob"), "Grizzly Bears"), button(asked(ann), "Confirm"))
    await expect(bob.get_by_role("region", name="Stack")).to_contain_text("by hand")

    await asked(ann, "by_hand").wait_for()
    await button(seat(ann, "Bob"), "Serra Angel").click()
    await change(ann, "Destroy", "Do it")
    await expect(log(bob)).to_contain_text("By hand, Ann for Kettle Trick: destroy Serra Angel.")
    await button(bob, "Object, and take it back").click()
    await expect(button(seat(ann, "Bob"), "Serra Angel")).to_be_visible()

    await asked(ann, "by_hand").wait_for()
    await button(seat(ann, "Bob"), "Grizzly Bears").click()
    await change(ann, "Change size or keywords", "Do it", power="-1", keywords="Flying")
    await button(ann, "Take an action").click()
    await change(ann, "Draw", "Do it")
    await expect(asked(bob, "consent")).to_contain_text("draw 1 card")
    await answer(bob, "consent", button(bob, "Yes"))
    await answer(ann, "by_hand", button(ann, "Done"))
    await expect(asked(bob, "approve").get_by_role("listitem")).to_have_count(2)
    await answer(bob, "approve", button(bob, "Let it stand"))
    await expect(button(seat(bob, "Bob"), "Grizzly Bears")).to_contain_text("1/2")
    await expect(button(hand(ann), "Plains")).to_be_visible()


async def test_a_land_enters_tapped_and_an_ability_is_announced(site):
    await site.lay_out(JUGGLING)
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await answer(ann, "priority", button(hand(ann), "Kettle Fen"), button(ann, "Play Kettle Fen"))
    await button(ann, "How it enters").click()
    await change(ann, None, "Do it", tapped=True)
    await answer(ann, "by_hand", button(ann, "Done"))
    await answer(bob, "approve", button(bob, "Let it stand"))
    await expect(log(bob)).to_contain_text("it enters tapped")

    await answer(ann, "priority", button(seat(ann, "Ann"), "Kettle Juggler"), button(ann, "Announce an ability"))
    await button(ann, "State the cost myself").click()
    await change(ann, None, "Do it", cost="1r", tap_it=True)
    await expect(bob.get_by_role("region", name="Stack")).to_contain_text("Juggle a kettle")
    assert [each.mana for each in site.server.events("staged", ev.ManaSpent)] == ["RR"]


async def test_a_correction_and_a_take_back_are_proposed_and_answered(site):
    await site.lay_out(
        "players: {Ann: {hand: [Forest]}, Bob: {battlefield: [Grizzly Bears]}}\nscript: [{expect: {turn: 1}}]"
    )
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await asked(ann, "priority").wait_for()
    await button(seat(ann, "Bob"), "Grizzly Bears").click(button="right")
    await change(ann, "Move", "Propose it", zone="Bottom of the library", text="It was <b>tucked</b>")
    await expect(bob.locator(".proposal")).to_contain_text("put Grizzly Bears on the bottom of the library. It was <b>")
    await button(bob, "Agree").click()
    await expect(button(seat(ann, "Bob"), "Grizzly Bears")).to_have_count(0)

    await answer(ann, "priority", button(hand(ann), "Forest"))
    await ann.get_by_role("button", name="Game", exact=True).click()
    await button(ann, "Take back my last play").click()
    await button(ann.get_by_role("dialog"), "Propose a take-back").click()
    await expect(bob.locator(".proposal")).to_contain_text("Ann plays Forest")
    await button(bob, "Agree").click()
    await expect(button(hand(ann), "Forest")).to_be_visible()


async def test_a_judge_corrects_from_a_players_menu(site):
    token = site.server.judge_token()
    ann, _ = players = await site.server.players(judge=token)
    await play_until(players, lambda decision: decision.kind == "priority")
    judge = await site.visit(f"#game={ann.game}&judge={token}")
    await button(seat(judge, "Bob"), "Bob").first.click()
    await change(judge, "Set life", "Correct it", life="13", text="A missed trigger")
    await button(judge, "Correct the game").click()
    await change(judge, "Make tokens", "Correct it", seat="Ann", token="Treasure", text="And its Treasure")
    await expect(log(judge)).to_contain_text("Judge Judy corrects: set Bob's life to 13.")
    await expect(button(seat(judge, "Ann"), "Treasure")).to_be_visible()
    await ann.concede()
    await judge.goto(f"{site.url}#replay={ann.game}")
    await expect(judge.get_by_role("status", name="Verdict")).to_contain_text("played by hand")


async def test_a_refused_deck_is_taken_in_one_click_and_a_guest_is_told_of_their_cards(site):
    invented_cards.add(invented_cards.JUGGLER)

    async def with_jugglers(page):
        await page.locator(".deck.new").click()
        await page.locator(".decklist textarea").fill("20 Mountain\n20 Kettle Juggler")
        return page

    host = await with_jugglers(await site.visit())
    await button(host, "Make a table").click()
    await button(host, "Make the table").click()
    await expect(host.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Kettle Juggler"])
    await button(host, "Play them by hand").click()

    guest = await site.visit(await host.get_by_label("Send this link to a player").input_value())
    await expect(guest.get_by_text("Cards by hand")).to_be_visible()
    await with_jugglers(guest)
    await guest.locator(".onward .primary").click()
    await expect(guest.get_by_role("dialog")).to_contain_text("Kettle Juggler is not supported")
    await guest.get_by_role("dialog").locator(".primary").click()
    await expect(hand(guest)).to_be_attached()
