"""Decisions and news at the server's limits."""

import pytest
from playwright.async_api import expect

from events import vocabulary as ev
from server.protocol.parts import FRAME_BYTES
from server.protocol.replies import Chat
from tests.server.tables.crowded_boards import CROWD, TOO_MUCH_LIFE, TRAMPLER
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, log

pytestmark = [IN_BROWSER, pytest.mark.slow]


async def test_10000_damage_is_typed(site):
    await site.lay_out(TRAMPLER)
    page = await site.sit("Ann")
    prompt = asked(page, "combat_damage")
    await prompt.get_by_label("Grizzly Bears").press_sequentially("9499")
    await button(page, "Grizzly Bears").click()
    await prompt.get_by_label("Bob", exact=True).fill("7777")
    await expect(prompt.get_by_label("Bob", exact=True)).to_have_value("500")
    await answer(page, "combat_damage", button(prompt, "Confirm"))
    await expect(button(page, "Bob, 19500 life")).to_be_visible()


async def test_a_block_that_is_not_listed_is_clicked_like_any_other(site):
    await site.lay_out(CROWD)
    page = await site.sit("Bob")
    await asked(page, "blockers").wait_for()
    await answer(page, "blockers", button(page, "Gray Ogre"), button(page, "Kird Ape"), button(page, "Block with 1"))
    [block] = site.server.events("staged", ev.BlockersDeclared)[0].blocks
    listed = site.server.events("staged", ev.DecisionOpened)
    *_, options = [each.decision.options for each in listed if each.decision.kind == "blockers"]
    assert (block.blocker, block.attacker) not in [option.objects for option in options]


async def test_all_attack_a_planeswalker_that_is_listed_for_only_some(site):
    options = [{"id": f"{a}>{b}", "objects": [a, b], "card": "Ox"} for a, b in [(20, 1), (20, 30), (21, 1), (22, 1)]]
    pairings = [{"firsts": [20, 21], "seconds": [1, 30]}, {"firsts": [22], "seconds": [1]}]
    decision = {"id": 1, "kind": "attackers", "min": 0, "max": 3, "options": options, "pairings": pairings}
    attack = """async (decision) => {
      let sent;
      const picker = new (await import("./js/table/picker.js")).Picker(decision, (message) => (sent = message));
      picker.attackWithAll();
      picker.click(30);
      picker.answer();
      return sent.choice;
    }"""
    assert await (await site.visit()).evaluate(attack, decision) == ["20>30", "21>30"]


async def test_the_log_tells_of_a_limit_and_a_message_in_parts_is_joined(site):
    await site.lay_out(TOO_MUCH_LIFE)
    page = await site.sit("Bob")
    await expect(log(page)).to_contain_text("reached the server's limit on life")
    followers = (await site.server.app.registry.get("staged")).followers
    followers.tell(lambda _: Chat(1, 0, 0, "Ann", "first" + " " * FRAME_BYTES + "last"))
    await expect(page.get_by_text("first last")).to_be_attached()
