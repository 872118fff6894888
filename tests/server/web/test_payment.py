"""Seeing and changing what pays for a spell."""

import re

from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat
from tests.server.web.test_decisions import board

pytestmark = IN_BROWSER

DENIAL = "cards: [{name: Denial, mana_cost: '{U}{U}', type_line: Instant, oracle_text: Counter target spell.}]\n"
BOARD = DENIAL + board("battlefield: [2 Island, 2 Mountain], hand: [Mind Stone, Denial]")


def tapped(page):
    return seat(page, "Ann").locator(".tile.tapped .name")


async def test_one_click_casts_and_leaves_the_mana_that_the_hand_needs(site):
    await site.lay_out(BOARD)
    page = await site.sit("Ann")
    await answer(page, "priority", button(hand(page), "Mind Stone"))
    await expect(log(page)).to_contain_text("Ann casts Mind Stone")
    await expect(tapped(page)).to_have_text(["Mountain"])
    await expect(button(page, "Mountain")).to_have_accessible_name(re.compile("2"))


async def test_the_sources_are_shown_before_they_are_tapped_and_one_click_swaps_one(site):
    await site.lay_out(BOARD)
    page = await site.sit("Ann")
    await button(page, "Pick mana").click()
    await answer(page, "priority", button(hand(page), "Mind Stone"))
    await asked(page, "payment").wait_for()
    await expect(seat(page, "Ann").locator(".picked .name")).to_have_text(["Mountain", "Mountain"])
    await expect(tapped(page)).to_have_count(0)
    await button(page, "Mountain").first.click()
    await button(page, "Pay").click()
    await expect(page.get_by_role("alert")).to_have_text("Those do not pay for it.")
    await button(page, "Start over").click()
    await answer(page, "payment", button(page, "Island").first, button(page, "Pay"))
    await expect(tapped(page)).to_have_text(["Island", "Mountain"])


async def test_a_swap_keeps_the_colors_that_the_cost_needs(site):
    await site.lay_out(board("battlefield: [Mountain, Forest, Island, Thornwood Falls], hand: [Young Pyromancer]"))
    page = await site.sit("Ann")
    await button(page, "Pick mana").click()
    await answer(page, "priority", button(hand(page), "Young Pyromancer"))
    picked = seat(page, "Ann").locator(".picked .name")
    await expect(picked).to_have_count(2)
    await button(page, "Thornwood Falls").click()
    await expect(picked).to_have_text(["Mountain", "Thornwood Falls"])
    await answer(page, "payment", button(page, "Island"), button(page, "Pay"))
    await expect(tapped(page)).to_have_text(["Island", "Mountain"])


async def test_a_sacrifice_and_the_last_life_are_asked_for_whatever_the_setting(site):
    await site.lay_out(board("life: 1, battlefield: [Lotus Petal, Battlefield Forge], hand: [Monastery Swiftspear]"))
    page = await site.sit("Ann")
    await answer(page, "priority", button(hand(page), "Monastery Swiftspear"))
    await expect(seat(page, "Ann").locator(".picked .name")).to_have_text(["Lotus Petal"])
    await expect(asked(page, "payment")).to_contain_text(re.compile("Lotus Petal: add.*sacrifice", re.IGNORECASE))
    forge = button(seat(page, "Ann"), "Battlefield Forge")
    red = page.get_by_label("Options").get_by_role("button").filter(has_text="lose 1 life").first
    await answer(page, "payment", button(page, "Lotus Petal"), forge, red, button(page, "Pay"))
    await expect(asked(page, "last_life")).to_contain_text("the last of your life")
    await answer(page, "last_life", button(page, "Cancel"))
    await asked(page, "priority").wait_for()
    await expect(button(page, "Ann, 1 life")).to_be_visible()
    await expect(tapped(page)).to_have_count(0)
