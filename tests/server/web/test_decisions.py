"""Each way of answering, on a laid-out board."""

import asyncio

from playwright.async_api import expect

from tests.server.net.harness import PATIENCE_SECONDS
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand, log, seat

pytestmark = IN_BROWSER

TWO_FACED = (
    "{name: Day Ox // Dusk Ox, layout: transform, "
    "card_faces: [{name: Day Ox, type_line: Artifact}, {name: Dusk Ox, type_line: Artifact}]}"
)


def board(ann, bob="", *script):
    steps = ", ".join(script) or "{expect: {turn: 1}}"
    return f"players:\n  Ann: {{{ann}}}\n  Bob: {{{bob}}}\nscript: [{steps}]"


async def test_x_and_modes_are_picked_and_a_cast_can_be_cancelled(site):
    await site.lay_out(board("battlefield: [5 Mountain, Plains], hand: [Blaze, Boros Charm, Serra Angel]"))
    page = await site.sit("Ann")
    await expect(hand(page).locator(".offered")).to_have_count(2)
    await answer(page, "priority", button(hand(page), "Blaze"))
    await answer(page, "x", button(page, "X = 5"))
    await answer(page, "targets", "Escape")
    await answer(page, "priority", button(hand(page), "Boros Charm"))
    await answer(page, "modes", button(page.get_by_label("Options"), "Boros Charm deals 4"))
    await answer(page, "targets", button(page, "Bob, 20 life"))
    await answer(page, "priority", button(hand(page), "Blaze"))
    await answer(page, "x", button(page, "X = 3"))
    await answer(page, "targets", button(page, "Bob, 16 life"))
    await expect(button(page, "Bob, 13 life")).to_be_visible()


async def test_a_may_about_cards_just_looked_at_shows_them_and_knows_whose_they_are(site):
    text = (
        "Look at the top two cards of your library. You may reveal any number of creature cards from among them and "
        "put the revealed cards into your hand. Put the rest on the bottom of your library in any order."
    )
    card = f"cards: [{{name: Ox Call, mana_cost: '{{0}}', type_line: Sorcery, oracle_text: {text}}}]\n"
    await site.lay_out(card + board("hand: [Ox Call], library: [Gray Ogre, Shock]"))
    page = await site.sit("Ann")
    await answer(page, "priority", button(hand(page), "Ox Call"))
    await expect(asked(page, "may")).to_contain_text("put them into your hand?")
    for name in ("Gray Ogre", "Shock"):
        await expect(page.get_by_label("Options").get_by_role("img", name=name)).to_be_visible()


async def test_combat_is_declared_on_the_cards_and_an_illegal_block_is_explained(site):
    await site.lay_out(board("battlefield: [Boggart Brute, Gray Ogre]", "battlefield: [Kird Ape, Soul Warden]"))
    ann, bob = await site.sit("Ann"), await site.sit("Bob")
    await asked(ann, "attackers").wait_for()
    await ann.keyboard.press("Space")
    await answer(ann, "attackers", button(ann, "Boggart Brute"), button(ann, "Gray Ogre"), button(ann, "Attack with 2"))

    await asked(bob, "blockers").wait_for()
    for name in ("Kird Ape", "Boggart Brute", "Block with 1"):
        await button(bob, name).click()
    await expect(bob.get_by_role("alert")).to_have_text(
        "Boggart Brute can be blocked only by 2 or more creatures (509.1b)."
    )
    await answer(bob, "blockers", *(button(bob, name) for name in ("Soul Warden", "Boggart Brute", "Block with 2")))

    ape, warden = button(ann, "Kird Ape"), button(ann, "Soul Warden")
    await answer(ann, "combat_damage", ape, ape, warden, button(ann, "Confirm (3 of 3)"))
    await expect(log(bob)).to_contain_text("Boggart Brute deals 2 damage to Kird Ape.")
    await expect(button(bob, "Bob, 18 life")).to_be_visible()


async def test_triggers_are_ordered_and_a_search_shows_its_cards_by_keyboard(site):
    ann = "battlefield: [Guttersnipe, Young Pyromancer, 3 Forest], hand: [Rampant Growth], library: [Swamp]"
    await site.lay_out(board(ann))
    page = await site.sit("Ann")
    await asked(page, "priority").wait_for()
    await page.keyboard.press("ArrowRight")
    await expect(button(hand(page), "Rampant Growth")).to_be_focused()
    await expect(page.locator("#preview")).to_contain_text("Search your library")
    await answer(page, "priority", "Enter")
    options = page.get_by_label("Options")
    picks = (button(options, "Young Pyromancer"), button(options, "Guttersnipe"), button(page, "Confirm"))
    await answer(page, "order_triggers", *picks)
    await answer(page, "choose", button(options, "Swamp"), button(page, "Confirm"))
    await expect(button(seat(page, "Ann"), "Swamp")).to_be_visible()
    story = await log(page).inner_text()
    assert story.index("creates a token") < story.index("Guttersnipe deals 2")


async def test_a_waiting_rebound_says_when_and_a_failed_one_says_why(site):
    script = ("{by: Ann, cast: Staggershock, targets: [Bob]}", "{resolve: all}", "{until: {turn: 2, step: main2}}")
    await site.lay_out(
        board(
            "battlefield: [3 Mountain], hand: [Staggershock]",
            "battlefield: [Drannith Magistrate], hand: [Forest]",
            *script,
        )
    )
    page, spectator = await site.sit("Ann"), await site.visit("#game=staged")
    await expect(spectator.get_by_label("Waiting to rebound")).to_contain_text("Rebounds in Ann's next upkeep")
    await expect(page.get_by_label("Waiting to rebound")).to_contain_text("Rebounds in your next upkeep")
    bob = await site.sit("Bob")
    await answer(bob, "priority", "Space")
    await expect(page.get_by_role("alert")).to_contain_text("Ann cannot cast Staggershock")
    await expect(log(page)).to_contain_text("Ann cannot cast Staggershock: ")
    await expect(log(page)).to_contain_text("(Drannith Magistrate; rule 601.3)")
    await expect(page.get_by_label("Waiting to rebound")).to_have_count(0)


async def test_an_unknown_kind_of_decision_is_a_list_and_a_dropped_link_is_resumed(site):
    links, relinked = [], asyncio.Event()

    def rename_kinds(link):
        links.append(link)
        if len(links) > 1:
            relinked.set()
        link.connect_to_server().on_message(lambda text: link.send(text.replace('"kind":"priority"', '"kind":"novel"')))

    await site.lay_out(board("hand: [Forest, Island]"))
    page = await site.sit("Ann", before=lambda page: page.route_web_socket("**/ws", rename_kinds))
    await asked(page, "novel").wait_for()
    await links[0].close()
    await asyncio.wait_for(relinked.wait(), PATIENCE_SECONDS)
    await answer(page, "novel", button(page.get_by_label("Options"), "Play Island"))
    await expect(button(seat(page, "Ann"), "Island")).to_be_visible()


async def test_revealed_cards_are_shown_with_each_decision_about_them_and_no_later_one(site):
    text = (
        "Reveal the top three cards of your library. You may put a permanent card from among them into your hand. "
        "Put the rest into your graveyard."
    )
    cards = f"cards: [{{name: Ox Call, mana_cost: '{{0}}', type_line: Sorcery, oracle_text: {text}}}, {TWO_FACED}]\n"
    await site.lay_out(cards + board("hand: [Ox Call, Forest], library: [Day Ox, Shock, Island]"))
    page = await site.sit("Ann")
    options = page.get_by_label("Options")
    await answer(page, "priority", button(hand(page), "Ox Call"))
    await expect(options.locator(".seen .title .name")).to_have_text(["Day Ox", "Shock", "Island"])
    await answer(page, "may", button(page, "Yes"))
    await expect(options.locator(".offered .title .name")).to_have_text(["Day Ox", "Island"])
    await expect(options.locator(".seen .title .name")).to_have_text(["Shock"])
    await answer(page, "choose", button(options, "Island"))
    await asked(page, "priority").wait_for()
    await expect(page.locator(".seen")).to_have_count(0)


async def test_the_confirming_button_names_a_limit_only_where_there_is_one(site):
    spells = {
        "Any": "Tap any number of target creatures.",
        "Two": "Tap up to two target creatures.",
        "Seek": "Search your library for a Swamp card, reveal it, put it into your hand, then shuffle.",
    }
    cards = (
        f"{{name: {name}, mana_cost: '{{0}}', type_line: Sorcery, oracle_text: '{spells[name]}'}}" for name in spells
    )
    ann = "hand: [Any, Two, Seek], battlefield: [Gray Ogre, Kird Ape, Serra Angel]"
    await site.lay_out(f"cards: [{', '.join(cards)}]\n" + board(ann))
    page = await site.sit("Ann")
    confirm = asked(page).locator(".primary")
    for name, before, after in (
        ("Any", "Confirm (none)", "Confirm (1 picked)"),
        ("Two", "Confirm (0 of 2)", "Confirm (1 of 2)"),
    ):
        await answer(page, "priority", button(hand(page), name))
        await expect(confirm).to_have_text(before)
        await button(page, "Gray Ogre").click()
        await expect(confirm).to_have_text(after)
        await answer(page, "targets", "Escape")
    await answer(page, "priority", button(hand(page), "Seek"))
    await expect(confirm).to_have_text("Continue")
    await expect(page.get_by_label("Options")).to_have_count(0)
    await answer(page, "choose", confirm)


async def test_a_card_name_is_typed_into_a_box_that_suggests_names(site):
    text = "Choose a nonland card name."
    card = f"cards: [{{name: Ox Call, mana_cost: '{{0}}', type_line: Sorcery, oracle_text: {text}}}]\n"
    await site.lay_out(card + board("hand: [Ox Call]", "", "{by: Ann, cast: Ox Call}", "{resolve: 1}"))
    page = await site.sit("Ann")
    box = page.get_by_role("combobox", name="Card name")
    await box.fill("Mountain")
    await box.press("Enter")
    await expect(page.get_by_text("Mountain is not a nonland card name")).to_be_visible()
    await box.fill("stagg")
    await expect(page.locator("#card-names option[value=Staggershock]")).to_be_attached()
    await box.fill("staggershock")
    await button(page, "Name it").click()
    await expect(log(page)).to_contain_text("Staggershock")
