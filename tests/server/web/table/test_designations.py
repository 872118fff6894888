"""What the table shows of battles, Rooms, Curses and the like, and how they are used."""

import re

import pytest
from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

BOARD = """
cards:
  - name: Attic // Cellar
    layout: split
    card_faces:
      - {name: Attic, mana_cost: "{G}", type_line: Enchantment — Room,
         oracle_text: "When you unlock this door, you gain 1 life."}
      - {name: Cellar, mana_cost: "{1}", type_line: Enchantment — Room,
         oracle_text: "When you unlock this door, you gain 2 life."}
  - name: Siege of Oxford // Oxford Guard
    layout: transform
    card_faces:
      - {name: Siege of Oxford, mana_cost: "{G}", type_line: Battle — Siege, defense: "5"}
      - {name: Oxford Guard, type_line: Creature — Ox, power: 3, toughness: 3}
  - {name: Ox Curse, mana_cost: "{G}", type_line: Enchantment — Aura Curse, oracle_text: Enchant player}
  - {name: Ox Eye, mana_cost: "{G}", type_line: Enchantment, oracle_text:
     "Play with the top card of your library revealed.\\nYou may play lands from the top of your library."}
  - {name: Rile, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Goad target creature. The Ring tempts you."}
  - {name: Ox Omen, mana_cost: "{9}", type_line: Sorcery, oracle_text: "You gain 1 life.\\nForetell {G}"}
players:
  Ann:
    battlefield: [5 Forest, Grizzly Bears, Attic, Siege of Oxford, Ox Eye, {card: Ox Curse, attached_to: Bob}]
    hand: [Rile, Ox Omen]
    library: [Island]
  Bob: {battlefield: [Gray Ogre]}
script: [{by: Ann, cast: Rile, targets: [Gray Ogre]}, {resolve: all}]
"""


async def test_designations_are_on_the_tiles_and_their_actions_are_a_click_away(site):
    await site.lay_out(BOARD)
    page = await site.sit("Ann")
    ann, bob, options = seat(page, "Ann"), seat(page, "Bob"), page.get_by_label("Options")
    await asked(page, "priority").wait_for()
    room, battle = button(ann, "Attic"), button(ann, "Siege of Oxford")
    for piece, chips in (
        (button(ann, "Grizzly Bears"), ["Ring-bearer"]),
        (button(bob, "Gray Ogre"), ["goaded"]),
        (button(ann, "Ox Curse"), ["on Bob"]),
        (bob.locator(".plate"), ["Ox Curse"]),
        (ann.locator(".plate"), ["tempted by the Ring: 1"]),
        (room, ["1 locked"]),
        (battle, ["Bob"]),
    ):
        await expect(piece.locator(".counter")).to_have_text(chips)
    await expect(room).to_have_accessible_name(re.compile("Attic is unlocked, Cellar is locked"))

    await answer(page, "priority", button(page.get_by_label("Cards in other zones"), "Play Island"))
    await expect(button(ann, "Island, Basic")).to_be_visible()
    await answer(page, "priority", button(hand(page), "Ox Omen"), button(options, "Foretell Ox Omen"))
    await expect(log(page)).to_contain_text("Ann foretells a card")
    await answer(page, "priority", room, button(options, "Unlock Cellar"))
    await expect(log(page)).to_contain_text("Ann pays to unlock Cellar")
    await expect(room.locator(".counter")).to_have_count(0)
    await expect(button(ann, "Ann, 22 life")).to_be_visible()

    await expect(battle.locator(".strength")).to_have_text("5")
    await answer(page, "attackers", button(ann, "Grizzly Bears"), battle, button(asked(page), "Attack"))
    await expect(log(page)).to_contain_text("Ann attacks Siege of Oxford with Grizzly Bears")
