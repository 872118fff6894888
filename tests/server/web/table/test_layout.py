"""Nothing spills out of its panel, or covers what can be picked."""

import pytest
from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, LAPTOP, answer, asked, button, log, seat
from tests.server.web.test_decisions import board

pytestmark = [IN_BROWSER, pytest.mark.slow]

SCREENS = (LAPTOP, {"width": 1280, "height": 640}, {"width": 1024, "height": 700}, {"width": 820, "height": 1100})
SPILLED = """() => [...document.querySelectorAll(".plate, .plate :is(.zone, .extras, .counter)")].filter((part) => {
  const [box, room] = [part, part.parentNode.closest(".plate, .seat")].map((each) => each.getBoundingClientRect());
  const scrolls = part.matches(".counter");
  return box.left < room.left || box.right > room.right || box.top < room.top || (box.bottom > room.bottom && !scrolls);
}).map((part) => part.textContent)"""
COVERED = """() => [...document.querySelectorAll(".slot .piece, .stop")].filter((piece) => {
  const { left, top, width, height } = piece.getBoundingClientRect();
  return !piece.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).map((piece) => piece.ariaLabel)"""
MARKS = (
    '"marks":{"monarch":1,"initiative":1,"Undercity":"Throne of the Dead Three","restricted mana:10:Ox#static2":"G"}'
)
FLASHBACK = """
cards:
  - {name: Ox Song, mana_cost: "{G}", type_line: Sorcery, oracle_text: "You gain 1 life.\\nFlashback {G}"}
"""


@pytest.mark.parametrize("others", ["", "\n  Cy: {}\n  Di: {}"])
async def test_long_marks_stay_in_their_players_panel(site, others):
    def mark_everyone(link):
        link.connect_to_server().on_message(
            lambda text: link.send(text.replace('"library_size"', f'{MARKS},"library_size"'))
        )

    await site.lay_out(board("hand: [Forest]").replace("\nscript", f"{others}\nscript"))
    page = await site.sit("Ann", before=lambda page: page.route_web_socket("**/ws", mark_everyone))
    await expect(seat(page, "Ann").locator(".counter")).to_have_text(
        ["monarch", "initiative", "Undercity: Throne of the Dead Three", "restricted mana: G"]
    )
    for screen in SCREENS:
        await page.set_viewport_size(screen)
        assert await page.evaluate(SPILLED) == []


async def test_plays_from_the_graveyard_cover_no_permanent(site):
    permanents = "6 Forest, 3 Mind Stone, 3 Bonesplitter, Glorious Anthem, Cast Through Time, 9 Gray Ogre"
    await site.lay_out(FLASHBACK + board(f"battlefield: [{permanents}], graveyard: [5 Ox Song], hand: [7 Forest]"))
    page = await site.sit("Ann")
    await asked(page, "priority").wait_for()
    plays = button(page.get_by_label("Cards in other zones"), "Cast Ox Song from your graveyard with flashback")
    for screen in SCREENS:
        await page.set_viewport_size(screen)
        assert await page.evaluate(COVERED) == []
        assert await page.evaluate("document.documentElement.scrollHeight") == screen["height"]
        await expect(plays.first).to_be_in_viewport(ratio=1)
    await answer(page, "priority", plays.last)
    await expect(log(page)).to_contain_text("Ann casts Ox Song from the graveyard with flashback.")
