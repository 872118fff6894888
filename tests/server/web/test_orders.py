"""The orders of a graveyard and of timestamps, picked in the browser."""

from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, button, hand, log, seat

pytestmark = IN_BROWSER

BOARD = """
cards:
  - name: Bone Sieve
    type_line: Artifact
    oracle_text: "Exile the top creature card of your graveyard: You gain 1 life."
  - name: Second Spring
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: Mill two cards. Return all enchantment cards from your graveyard to the battlefield.
players:
  Ann:
    battlefield: [Plains, Bone Sieve]
    hand: [Second Spring]
    library: [Gray Ogre, Giant Spider]
    graveyard: [Humility, Opalescence]
  Bob: {}
script: [{expect: {turn: 1}}]
"""


async def test_a_graveyard_and_timestamps_are_ordered_by_picking_cards(site):
    await site.lay_out(BOARD)
    page = await site.sit("Ann")
    options, confirm = page.get_by_label("Options"), button(page, "Confirm")
    await answer(page, "priority", button(hand(page), "Second Spring"))
    await answer(page, "order_graveyard", button(options, "Gray Ogre"), button(options, "Giant Spider"), confirm)
    await answer(page, "order_timestamps", button(options, "Opalescence"), button(options, "Humility"), confirm)
    await expect(button(seat(page, "Ann"), "Humility")).to_contain_text("1/1")
    story = await log(page).inner_text()
    assert story.index("mills Giant Spider") < story.index("mills Gray Ogre")
