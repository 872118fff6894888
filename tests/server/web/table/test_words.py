"""Menus and the log say what things do."""

from playwright.async_api import expect

from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat
from tests.server.web.test_decisions import board

pytestmark = IN_BROWSER

CARDS = """
cards:
  - {name: Idle Ox, mana_cost: "{6}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: "Cycling {0}"}
  - {name: Sly Ox, mana_cost: "{6}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Ninjutsu {0}"}
  - {name: Ox Song, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life.\\nFlashback {0}"}
  - name: Bell
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "When this artifact enters, choose one —\\n• You gain 2 life.\\n• You gain 3 life.\\n\\
      {T}: Choose one —\\n• You gain 4 life.\\n• You gain 5 life."
"""


async def test_menus_name_keywords_and_the_graveyards_dialog_casts(site):
    script = (
        "{until: {turn: 1, step: declare_attackers}}",
        "{by: Ann, attack: {Gray Ogre: Bob}}",
        "{until: {turn: 1, step: declare_blockers}}",
    )
    ann = "battlefield: [Gray Ogre], hand: [Idle Ox, Sly Ox], graveyard: [Ox Song]"
    await site.lay_out(CARDS + board(ann, "", *script))
    page = await site.sit("Ann")
    options = page.get_by_label("Options")
    await asked(page, "priority").wait_for()
    for card, keyword in (("Idle Ox", "Cycling"), ("Sly Ox", "Ninjutsu")):
        await button(hand(page), card).click()
        await expect(options).to_contain_text(f"{card}: {keyword}")
    await button(page, "Close").click()
    await button(seat(page, "Ann"), "Graveyard: 1").click()
    await button(page.get_by_role("dialog"), "Ox Song").click()
    await answer(page, "priority", button(options, "Cast Ox Song from your graveyard with flashback"))
    await expect(log(page)).to_contain_text("Ann casts Ox Song from the graveyard with flashback.")


async def test_the_log_tells_modes_and_who_gave_rebound_and_lists_no_searched_library(site):
    ann = (
        "battlefield: [2 Forest, Mountain, Plains, Cast Through Time], hand: [Bell, Boros Charm, Rampant Growth], "
        "library: [Serra Angel, Swamp]"
    )
    script = (
        "{by: Ann, cast: Bell}",
        "{resolve: 1}",
        "{by: Ann, choose: [2]}",
        "{resolve: all}",
        "{by: Ann, activate: Bell, modes: [1]}",
        "{resolve: all}",
        "{by: Ann, cast: Boros Charm, modes: [1], targets: [Bob]}",
        "{resolve: all}",
    )
    await site.lay_out(CARDS + board(ann, "", *script))
    page = await site.sit("Ann")
    await answer(page, "priority", button(hand(page), "Rampant Growth"))
    for line in (
        "Bell triggers, choosing mode 2: You gain 3 life.",
        "Ann activates Bell, choosing mode 1: You gain 4 life.",
        "Ann casts Boros Charm, choosing mode 1, targeting Bob: Boros Charm deals 4 damage",
        "Boros Charm is exiled by rebound, which Cast Through Time granted",
        "Ann looks through Ann's library.",
    ):
        await expect(log(page)).to_contain_text(line)
    await expect(log(page)).not_to_contain_text("Serra Angel")
