"""How the table and its cards are shown."""

import re

import pytest
from playwright.async_api import expect

from tests.invented_cards import add
from tests.server.web.boards import CROWDED
from tests.server.web.browsing import IN_BROWSER, asked, button, hand, log, seat

pytestmark = [IN_BROWSER, pytest.mark.slow]

PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
# One can be cast, and the other cannot.
PICTURED = ("Boros Charm", "Kiln Fiend")
IS_UNALTERED = """(image) => {
  const { left, right, top, bottom } = image.getBoundingClientRect();
  for (let part = image; part; part = part.parentElement) if (getComputedStyle(part).filter !== "none") return false;
  return [left + 2, (left + right) / 2, right - 2].every((x) =>
    [top + 2, bottom - 2].every((y) => document.elementFromPoint(x, y) === image));
}"""
OUT_OF_PLACE = """() => [...document.querySelectorAll(".slot .piece, .prompt button, .plate")].filter((piece) => {
  const [box, room] = [piece, piece.closest(".seat, .table")].map((each) => each.getBoundingClientRect());
  return box.width < 20 || box.left < room.left || box.right > room.right || box.top < room.top
    || box.bottom > Math.min(room.bottom, innerHeight);
}).map((piece) => piece.textContent)"""


async def test_a_crowded_board_fits_and_says_in_words_what_it_shows(site):
    await site.lay_out(CROWDED)
    page = await site.sit("Ann", has_touch=True)
    await asked(page).wait_for()
    for name, words in {
        "White Knight": r"5/5, \+1/\+1 counters: 2",
        "Juggernaut": "Tapped, Attacking Bob",
        "Giant Spider": "Blocking Serra Angel",
        "Rancor": "Attached to Thragtusk",
    }.items():
        await expect(button(page, name)).to_have_accessible_name(re.compile(words))
    await expect(page.get_by_label("Stack", exact=True)).to_contain_text("Bob, targeting Boros Swiftblade")
    await expect(page.locator(".arrows g")).to_have_count(4)
    await button(page, "Thragtusk").tap(position={"x": 30, "y": 8})
    await expect(page.locator("#preview")).to_contain_text("you gain 5 life")
    for width, height in ((1280, 640), (1024, 700), (820, 1100)):
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.evaluate(OUT_OF_PLACE) == []
        assert await page.evaluate("document.documentElement.scrollHeight") == height
    await button(seat(page, "Bob"), "Graveyard: 1").tap()
    await expect(button(page.get_by_role("dialog"), "Preordain")).to_be_visible()


async def test_each_viewer_has_their_own_language_with_english_for_what_is_missing(site):
    invented = [
        {"lang": "ja", "name": "Staggershock", "printed_name": "ためしの名前", "printed_text": "{R} <i>ためし</i>"},
        {"lang": "ja", "name": "Lightning Helix", "printed_name": "ためしの螺旋"},
        {"lang": "de", "name": "Boros Charm", "printed_name": "Probename"},
    ]
    add(*invented)
    await site.lay_out(CROWDED)
    page, other = await site.sit("Ann"), await site.visit("#game=staged")
    await button(page, "Settings").click()
    await page.get_by_label("Language of cards").select_option(label="日本語")
    await page.reload()
    translated = button(hand(page), "ためしの名前").first.locator(".card")
    await expect(translated).to_have_attribute("lang", "ja")
    await expect(translated).to_contain_text("Instant <i>ためし</i>")
    await expect(button(hand(page), "Boros Charm")).to_be_visible()
    await expect(log(page)).to_contain_text("Ann casts ためしの螺旋")
    await expect(log(other)).to_contain_text("Ann casts Lightning Helix")


async def test_scryfall_is_asked_only_after_opting_in_and_again_after_a_429_and_its_images_are_shown_whole(site):
    requests = []

    async def pretend(route):
        requests.append(route.request)
        cards = [{"name": name, "image_uris": {"normal": "https://cards.scryfall.io/a.svg"}} for name in PICTURED]
        if route.request.resource_type == "image":
            await route.fulfill(body=PIXEL, content_type="image/svg+xml")
        elif len(requests) == 1:
            await route.fulfill(status=429, headers={**ANY_ORIGIN, "Retry-After": "1"})
        else:
            await route.fulfill(json={"data": cards}, headers=ANY_ORIGIN)

    await site.lay_out(CROWDED)
    page = await site.sit("Ann", before=lambda page: page.route(re.compile(r"scryfall\.(com|io)/"), pretend))
    await asked(page).wait_for()
    await button(page, "Settings").click()
    assert requests == []
    await page.get_by_label("Show card images from Scryfall").click()
    await expect(hand(page).locator("img")).to_have_count(2)
    await expect(hand(page).locator("img").first).to_have_js_property("naturalWidth", 1)
    assert {"name": "Boros Charm"} in requests[0].post_data_json["identifiers"]
    assert "429" in site.errors.pop()
    await button(page, "Close").click()
    await button(hand(page), "Kiln Fiend").hover()
    for image in await hand(page).locator("img").all():
        await expect(image).to_be_in_viewport(ratio=1)
        assert await image.evaluate(IS_UNALTERED)
