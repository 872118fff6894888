"""Cards of several faces, and cards in hand that do something other than what they show."""

import re

import pytest
from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log
from tests.server.web.test_decisions import board

pytestmark = [IN_BROWSER, pytest.mark.slow]

CARDS = """
cards:
  - name: Sky Ox // Good Sign
    layout: adventure
    card_faces:
      - {name: Sky Ox, mana_cost: "{4}{G}", type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: Flying}
      - {name: Good Sign, mana_cost: "{G}", type_line: Sorcery — Omen, oracle_text: You gain 3 life.}
  - name: Hem // Haw
    layout: split
    card_faces:
      - {name: Hem, mana_cost: "{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
      - {name: Haw, mana_cost: "{3}{U}", type_line: Sorcery, oracle_text: Draw a card.}
  - name: Day Ox // Dusk Ox
    layout: transform
    card_faces:
      - {name: Day Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1}
      - {name: Dusk Ox, type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: Trample}
  - name: Hill Ox // Ox Hill
    layout: modal_dfc
    card_faces:
      - {name: Hill Ox, mana_cost: "{5}", type_line: Creature — Ox, power: 4, toughness: 4}
      - {name: Ox Hill, type_line: Land, oracle_text: "{T}: Add {G}."}
  - {name: Kind Ox, mana_cost: "{3}", type_line: Enchantment Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Bestow {G}\\nEnchanted creature gets +1/+1."}
  - {name: Idle Ox, mana_cost: "{6}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: "Cycling {1}"}
"""
ALL_IN_HAND = CARDS + board(
    "battlefield: [Forest, Gray Ogre], graveyard: [Sky Ox], "
    "hand: [Sky Ox, Hem // Haw, Day Ox, Hill Ox, Kind Ox, Idle Ox]"
)


async def test_every_face_is_named_on_the_card_spoken_and_enlarged(site):
    await site.lay_out(ALL_IN_HAND)
    page = await site.sit("Ann")
    await asked(page).wait_for()
    for name, named, faces in (
        ("Sky Ox", ["Good Sign"], ["Flying", "You gain 3 life"]),
        ("Hem", ["Hem", "Haw"], ["You gain 1 life", "Draw a card"]),
        ("Day Ox", ["Dusk Ox"], ["1/1", "Trample"]),
        ("Hill Ox", ["Ox Hill"], ["4/4", "Land"]),
        ("Kind Ox", ["Aura"], ["Bestow", "Enchantment — Aura"]),
        ("Idle Ox", [], ["Cycling"]),
    ):
        piece = button(hand(page), name)
        await expect(piece.locator(".other-faces .name")).to_have_text(named)
        await expect(piece).to_have_accessible_name(re.compile(".*".join(faces)))
        await piece.hover()
        await expect(page.locator("#preview .card")).to_have_text([re.compile(words) for words in faces])
        await expect(page.locator("#preview")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Sky Ox", "Cast Good Sign"),
        ("Hem", "Cast Hem"),
        ("Hill Ox", "Play Ox Hill"),
        ("Kind Ox", "Cast Kind Ox with bestow"),
        ("Idle Ox", "Idle Ox: "),
    ],
)
async def test_a_lone_play_that_is_not_of_the_face_shown_is_offered_by_its_label(site, name, label):
    await site.lay_out(ALL_IN_HAND)
    page = await site.sit("Ann")
    decision = await asked(page, "priority").get_attribute("data-decision")
    await button(hand(page), name).click()
    await expect(page.get_by_label("Options").get_by_role("button")).to_have_count(1)
    await expect(asked(page)).to_have_attribute("data-decision", decision)
    await answer(page, "priority", button(page.get_by_label("Options"), label))


async def test_the_face_shown_is_cast_at_one_click_and_its_full_name_enlarges_in_the_log(site):
    await site.lay_out(ALL_IN_HAND)
    page = await site.sit("Ann")
    await answer(page, "priority", button(hand(page), "Day Ox"))
    await log(page).get_by_role("listitem").filter(has_text="enters").locator(".card-name").hover()
    await expect(page.locator("#preview .card .name")).to_have_text(["Day Ox", "Dusk Ox"])


SHY_OX = """
cards:
  - {name: Shy Ox, mana_cost: "{4}{G}", type_line: Creature — Ox, power: 4, toughness: 4, oracle_text: "Morph {G}"}
"""


async def test_only_its_controller_sees_a_face_down_card_and_can_turn_it_up(site):
    await site.lay_out(SHY_OX + board("battlefield: [Forest, {card: Shy Ox, face_down: morph}]"))
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await expect(bob.locator(".tile .name", has_text="Face-down creature")).to_be_visible()
    assert "Shy Ox" not in await bob.content()
    await asked(ann, "priority").wait_for()
    piece = ann.locator(".piece", has_text="Face down: Shy Ox")
    await piece.hover()
    await expect(ann.locator("#preview .card .title .name")).to_have_text(["Face-down creature", "Shy Ox"])
    await piece.click()
    await answer(ann, "priority", button(ann.get_by_label("Options"), "Turn Shy Ox face up"))
    await expect(log(bob)).to_contain_text("Ann turns Shy Ox face up")
