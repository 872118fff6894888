"""Who is asked at a table of two people with the browser's own stops, and shortcuts."""

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from tests.server.web.browsing import IN_BROWSER, LAPTOP, answer, asked, button, hand, seat
from tests.server.web.test_decisions import board

pytestmark = [IN_BROWSER, pytest.mark.slow]

PHONE = {"width": 390, "height": 720}
SLING = """
cards:
  - {name: Sling, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: Sling deals 1 damage to any target."}
"""


async def seated(site, scenario, blind=True, **options):
    await site.lay_out(scenario, blind=blind)
    pages = await site.sit("Ann", **options), await site.sit("Bob", **options)
    for page in pages:
        stop = page.locator("[aria-label^='Stop at Main 1 in my turn']")
        await expect(stop).to_have_attribute("aria-pressed", "true")
    return pages


@pytest.mark.parametrize("blind", [True, pytest.param(False, marks=pytest.mark.slow)])
async def test_both_sides_get_each_window_of_combat(site, blind):
    side = "battlefield: [Mountain, Gray Ogre], hand: [Shock]"
    ann, bob = await seated(site, board(side, side), blind)

    async def both_pass(step):
        for page in (ann, bob):
            await expect(asked(page, "priority")).to_contain_text(step)
            await answer(page, "priority", "Space")

    await answer(ann, "priority", "Space")
    await both_pass("beginning of combat")
    await answer(ann, "attackers", button(ann, "All attack"), button(ann, "Attack with 1"))
    await both_pass("declare attackers")
    await answer(bob, "blockers", button(seat(bob, "Bob"), "Gray Ogre"), button(bob, "Block with 1"))
    await answer(ann, "priority", "Space")
    await expect(asked(bob, "priority")).to_contain_text("declare blockers")
    await answer(bob, "priority", button(hand(bob), "Shock"))
    await answer(bob, "targets", button(seat(bob, "Ann"), "Gray Ogre"))
    await answer(ann, "priority", "Space")
    await expect(button(seat(bob, "Ann"), "Gray Ogre")).to_have_count(0)
    assert [event.amount for event in site.server.events("staged", ev.DamageDealt)] == [2]


async def test_a_player_with_no_play_is_asked_until_they_choose_otherwise(site):
    ann, bob = await seated(site, board("battlefield: [2 Mountain], hand: [2 Shock, Forest]", "hand: [Forest]"))

    async def shock(life):
        await answer(ann, "priority", button(hand(ann), "Shock").first)
        await answer(ann, "targets", button(ann, f"Bob, {life} life"))

    await shock(20)
    await expect(asked(bob, "priority")).to_contain_text("Shock")
    await bob.get_by_role("button", name="Game", exact=True).click()
    await expect(bob.get_by_role("dialog")).to_contain_text("tells your opponents and spectators")
    await bob.get_by_label("Pass for me when I have nothing to play").click()
    await expect(bob.get_by_label("Pass for me when I have nothing to play")).to_be_checked()
    await button(bob.get_by_role("dialog"), "Close").click()
    await answer(bob, "priority", button(bob, "Let it resolve"))
    await shock(18)
    await expect(button(ann, "Bob, 16 life")).to_be_visible()


@pytest.mark.parametrize("viewport", [LAPTOP, pytest.param(PHONE, marks=pytest.mark.slow)], ids=["laptop", "phone"])
async def test_a_loop_is_repeated_and_cut_short(site, viewport):
    bob_has = "life: 200, battlefield: [2 Plains], hand: [Disenchant]"
    ann, bob = await seated(site, SLING + board("battlefield: [Sling]", bob_has), viewport=viewport)
    await asked(ann, "priority").wait_for()
    await expect(button(ann, "Repeat")).to_have_count(0)
    await answer(ann, "priority", button(seat(ann, "Ann"), "Sling"), button(ann.get_by_label("Options"), "Sling: "))
    await answer(ann, "targets", button(ann, "Bob, 200 life"))
    await answer(bob, "priority", "Space")

    async def propose(times):
        await button(ann, "Repeat").click()
        await expect(ann.get_by_label("One round is").locator("option:checked")).to_have_text("Activate Sling")
        await ann.get_by_label("More rounds").fill(str(times))
        await button(ann, "Propose").click()

    await propose(100)
    await expect(asked(bob, "shortcut")).to_contain_text("repeat the loop with Sling 100 more times?")
    await answer(bob, "shortcut", button(bob, "Yes"))
    await expect(button(ann, "Bob, 99 life")).to_be_visible()

    await propose(100)
    await button(bob, "Cut it short").click()
    await bob.get_by_label("Rounds before I act").fill("90")
    await bob.keyboard.press("Enter")
    await expect(button(ann, "Bob, 9 life")).to_be_visible()
    await answer(bob, "priority", button(hand(bob), "Disenchant"))
    await answer(bob, "targets", button(seat(bob, "Ann"), "Sling"))
    await expect(ann.locator(".log")).to_contain_text("an opponent does something else. Rounds played: 90")
