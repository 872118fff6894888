"""A game that the first release left half played, on a server whose rules have changed one of its cards."""

import gzip

import pytest
from playwright.async_api import expect

from server.rules.versions import VERSIONS
from tests.replays.commands import rebound_json
from tests.server.web.browsing import IN_BROWSER, asked, button, log
from tests.server.web.replay.test_viewer import verdict
from tests.upgrades.release import FORMAT_1
from tests.upgrades.test_released_logs import FACTS, STACKED, with_text

__all__ = ["with_text"]
pytestmark = [IN_BROWSER, pytest.mark.slow]

JUDGE, OLD = FACTS["sqlite"]["judge"], FACTS["sqlite"]["games"][STACKED]


@pytest.fixture(autouse=True)
def _upgraded(tmp_path, with_text, upgrade):
    (tmp_path / "games.db").write_bytes(gzip.decompress((FORMAT_1 / "server.sqlite.gz").read_bytes()))
    upgrade({"text": "you gain 3 life"})
    with_text("Tin Oracle", lambda text: text.replace("gain 3", "lose 7"))


async def test_a_player_is_told_of_the_changed_card_and_of_why_the_table_waits(site):
    page = await site.sit(OLD["tokens"][0], OLD["game"])
    alerts = page.locator(".alerts")
    await expect(alerts).to_contain_text("The server was upgraded. The new rules have changed Tin Oracle.")
    await expect(page.locator(".prompt")).to_contain_text("An upgrade changed a card, so the game waits for a judge.")
    await expect(log(page)).to_contain_text("The game is paused until a judge")
    await alerts.get_by_text("Tin Oracle").hover()
    await expect(page.locator("#preview")).to_contain_text("lose 7 life")
    await button(alerts, "Got it").click()
    await expect(alerts).to_be_hidden()

    judge = await site.server.judge(OLD["game"], JUDGE)
    await judge.judging.unpause()
    await asked(page).wait_for()
    await judge.judging.pause()
    await expect(page.locator(".prompt")).to_contain_text("A judge has paused the game.")


async def test_what_a_change_can_explain_is_unchecked_with_its_segments_and_the_commands_that_settle_it(site, tmp_path):
    page = await site.visit(f"#replay={OLD['game']}&judge={JUDGE}")
    await button(page, "Verify").click()
    dialog = page.get_by_role("dialog")
    first = dialog.get_by_role("list", name="Segments that differ").get_by_role("listitem").first
    await expect(first).to_contain_text("Tin Oracle")
    await expect(first).to_contain_text("A change to the rules can explain it: Something changed.")
    await expect(verdict(page)).to_have_text("! Not verified. Unchecked: chain and signature, shuffles, rules.")

    async with page.expect_download() as download:
        await button(dialog, "Save game.jsonl").click()
    saved = await download.value
    await saved.save_as(file := tmp_path / saved.suggested_filename)
    commands = rebound_json("verify", file, status=3)["settle"]
    assert VERSIONS["1"].commit in commands[-1]
    await expect(dialog.locator("pre")).to_have_text("\n".join(commands).replace(f"{tmp_path}/", ""))
