"""Commander in the browser: starting a pod, the command zone, and who is hurting whom."""

from playwright.async_api import expect

from server.cards.starters import COMMANDER_STARTERS
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, log, seat

pytestmark = IN_BROWSER

POD = """format: commander
players:
  Ann:
    command: ["Elas il-Kor, Sadistic Pilgrim"]
    battlefield: [3 Plains, 4 Swamp, {card: "Thalia, Guardian of Thraben", commander: true}, Serra Angel]
    hand: [Dismember]
  Bob: {command: ["Tatyova, Benthic Druid"]}
  Cy: {command: ["Stonebrow, Krosan Hero"]}
  Di: {command: ["Taigam, Ojutai Master"]}
script:
"""


def command_zone(page, name):
    return seat(page, name).get_by_role("group", name="Command zone")


async def test_one_click_seats_a_newcomer_with_three_bots(site):
    page = await site.visit()
    await button(page, "Play Commander").click()
    await expect(button(page, "Player, 40 life")).to_be_visible()
    await expect(page.get_by_role("group", name="Command zone")).to_have_text(
        [f"{name}Tax 0" for name in map(leader, ("taigam", "elas", "tatyova", "stonebrow"))]
    )


async def test_a_friend_who_has_no_deck_takes_a_seat_with_one_click(site):
    invitation = await (await site.server.client()).create(4, "commander")
    page = await site.visit(f"#game={invitation.game}&invite={invitation.invite}")
    await expect(button(page, "stonebrow")).to_have_attribute("aria-pressed", "true")
    await button(page, "Take a seat").click()
    await expect(page.get_by_role("heading", name="Waiting for players")).to_be_visible()


def leader(starter):
    return COMMANDER_STARTERS[starter].splitlines()[2].removeprefix("1 ")


async def test_a_list_that_marks_no_commander_is_asked_about(site):
    unmarked = [line for line in COMMANDER_STARTERS["elas"].splitlines() if line[:1].isdigit()]
    page = await site.visit()
    await button(page, "Your own list").click()
    await page.get_by_label("Decklist").fill("\n".join(unmarked))
    await button(page, "Play the bot").click()
    await page.get_by_role("dialog").get_by_label("Elas il-Kor").check()
    await button(page, "Lead the deck").click()
    await answer(page, "starting_player", button(page, "You"))
    await expect(command_zone(page, "Player")).to_contain_text("Elas il-Kor")
    await expect(button(page, "Player, 40 life")).to_be_visible()


async def test_a_commander_is_cast_with_a_click_and_comes_back_taxed(site):
    await site.lay_out(POD + "  - expect: {turn: 1}")
    page = await site.sit("Ann")
    await answer(page, "priority", button(command_zone(page, "Ann"), "Elas"))
    await expect(log(page)).to_contain_text("Ann casts Elas")
    await answer(page, "priority", "Space")
    await expect(command_zone(page, "Ann")).to_have_count(0)
    await expect(button(seat(page, "Ann"), "Elas").locator(".crowned")).to_have_count(1)

    await answer(page, "priority", button(page, "Dismember"))
    await answer(page, "targets", button(seat(page, "Ann"), "Elas"))
    while await asked(page).get_attribute("data-kind") != "may":
        await answer(page, None, page.locator(".prompt .buttons > button").last)
    await expect(asked(page, "may")).to_contain_text("Your commander Elas il-Kor, Sadistic Pilgrim is now in your")
    await answer(page, "may", page.locator(".prompt .primary"))
    await expect(command_zone(page, "Ann")).to_contain_text("Tax 2")


async def test_attacks_name_their_defender_and_commander_damage_is_counted(site):
    attack = """  - until: {turn: 1, step: declare_attackers}
  - {by: Ann, attack: {"Thalia, Guardian of Thraben": Cy, Serra Angel: Di}}"""
    await site.lay_out(POD + attack)
    page = await site.sit("Ann")
    await expect(button(seat(page, "Ann"), "Thalia")).to_contain_text("→ Cy")
    await expect(button(seat(page, "Ann"), "Serra Angel")).to_contain_text("→ Di")
    while await button(page, "Cy, 40 life").count():
        await answer(page, "priority", "Space")
    await expect(seat(page, "Cy").get_by_label("2 of 21 commander damage from Ann's Thalia")).to_be_visible()
    await expect(seat(page, "Di").get_by_label("commander damage")).to_have_count(0)
