"""A browser's key, from its first visit on."""

import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from events import vocabulary as ev
from server.client import Identity
from tests.invented_cards import add, data_folder
from tests.server.net.harness import BURN, caught_up
from tests.server.players.forging import FORGERIES, signed_duel
from tests.server.players.keyed import ANN, BOB, EVE, answers_of, command
from tests.server.players.test_forged_tables import Forger, a_shortcut
from tests.server.tables.test_card_names import PIN, UNSUPPORTED
from tests.server.web.browsing import IN_BROWSER, answer, asked, button, hand
from tests.server.web.replay.test_verifying import NO_CRYPTOGRAPHY

__all__ = ["data_folder"]

pytestmark = [IN_BROWSER, pytest.mark.slow]

CHECK = """async ([text, expected]) => {
  const replay = (await import("./js/replay/file.js")).readReplay(text);
  return (await import("./js/replay/checks/answers.js")).checkAnswers(replay, expected);
}"""


def as_player(identity, deck=None):
    kept = {"key": f'"{identity.recovery_code.replace("-", "")[:64]}"', "preferences": '{"name": "Ann"}'}
    if deck:
        kept |= {"decks": f'[{{"id": "1", "name": "Own", "list": "{deck}"}}]', "preferences": '{"starter": "1"}'}
    script = "".join(f"localStorage['rebound:{name}'] ??= {value!r};" for name, value in kept.items())
    return lambda page: page.add_init_script(script)


async def against_bob(site, name="Bob", deck=None, **table):
    """Ann's page and Bob's client, once the game has begun."""
    bob = await site.server.client(identity=BOB)
    await bob.join(invitation := await bob.create(**table), name, BURN)
    page = await site.visit(f"#game={invitation.game}&invite={invitation.invite}", before=as_player(ANN, deck))
    await button(page, "Take a seat").click()
    await bob._session.until(lambda: bob.view.started)
    return page, bob


async def open_the_game(page):
    await answer(page, None, asked(page).get_by_role("button", name=re.compile("^(You|Keep|Continue)")))


async def concede(page):
    await button(page, "Game").click()
    await button(page, "Concede").click()
    await button(page.get_by_role("dialog"), "Concede").click()


async def test_a_first_game_is_one_click_is_signed_and_goes_on_at_another_device(site, tmp_path):
    laptop = await site.visit()
    await button(laptop, "Play the bot").click()
    await open_the_game(laptop)
    await laptop.get_by_role("link", name="Rebound").click()
    await button(laptop, "Your key").click()
    await button(laptop, "Add a device").click()
    link = await laptop.get_by_label("Open this on your other device").input_value()

    phone = await site.visit(link)
    await expect(phone.get_by_role("dialog")).to_contain_text("This browser will play as the key")
    assert "device" not in phone.url
    await button(phone.get_by_role("dialog"), "Use that key").click()
    games = phone.get_by_role("region", name="My games")
    await button(games, "Deck").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("Staggershock")
    await button(phone, "Close").click()
    await games.get_by_role("link", name="Return").click()
    await concede(phone)
    await phone.get_by_role("link", name="Watch the replay").click()
    await button(phone, "Verify").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("Verified. Every check passed.")
    program = await site.server.client(identity=(key := Identity.recover(link, tmp_path / "same.key")))
    await program.read((await program.my_games())[0].listing.game)
    assert (await answers_of(program)).status == "passed"
    await expect(phone.locator("[data-key=answers]")).to_contain_text(key.fingerprint)


async def test_a_typed_name_a_passed_turn_and_a_rematch_are_signed(site, data_folder):
    add(PIN, UNSUPPORTED)
    page, bob = await against_bob(site, deck="40 Pin")
    await bob.passing.set_auto_pass()
    while True:
        await caught_up(bob)
        if bob.prompt:
            await bob.answer(bob.view.decision, bob.view.decision.default)
        elif not bob.view.turn:
            await open_the_game(page)
        elif (bob.view.active, bob.view.step) != (1, "main1"):
            await answer(page, "priority", " ")
        else:
            break
    await answer(page, "priority", button(hand(page), "Pin").first)
    await page.get_by_role("combobox", name="Card name").fill("pebble oracle")
    await answer(page, "card_name", "Enter")
    await answer(page, "priority", button(page, "Pass the turn"))
    await bob.concede()
    assert ANN.fingerprint in (await answers_of(bob)).detail
    await button(page, "Rematch").click()
    await button(page, "Ready").click()
    await bob.rematch()
    await bob.ready()
    await concede(page)
    await bob._session.until(lambda: bob.view.over)
    assert ANN.fingerprint in (await answers_of(bob)).detail


async def test_a_namesake_is_told_apart_reported_and_blocked_and_a_ban_says_why(site):
    page, bob = await against_bob(site, "Ann")
    await (await site.server.client()).watch(bob.game)
    await site.server.app.tick()
    await bob.say("I am the real one")
    await expect(page.get_by_role("log", name="Chat")).to_contain_text(f"{BOB.fingerprint[:4]} {BOB.fingerprint[4:8]}")
    await expect(page.get_by_text("1 watching")).to_be_visible()
    dialog = page.get_by_role("dialog")
    for act in ("Report", "Block"):
        await button(page, "Game").click()
        await button(page, "Block or report").click()
        await button(dialog, act).click()
        if act == "Report":
            await page.get_by_label("What happened?").fill("Passing for me")
        await button(dialog, "Send" if act == "Report" else act).click()
        await expect(dialog).to_be_hidden()
    await expect(page.get_by_text("I am the real one")).to_have_count(0)
    assert [each.accused.player for each in site.server.store.moderation.reports()] == [BOB.fingerprint]
    await page.get_by_role("link", name="Rebound").click()
    await button(page, "Your key").click()
    await button(page, "Unblock").click()
    await expect(button(page, "Unblock")).to_have_count(0)
    await button(page, "Close").click()
    await command(site.server, "moderate", "ban", ANN.fingerprint, "--reason", "False reports", "--for", "ever")
    await button(page, "Play the bot").click()
    await expect(page.get_by_text("The operator has banned this key: False reports")).to_be_visible()


async def test_one_who_is_out_of_a_pod_can_still_mute_and_report(site):
    others = [await site.server.client(identity=each) for each in (BOB, EVE)]
    invitation = await others[0].create(3)
    for client, name in zip(others, ("Bob", "Eve"), strict=True):
        await client.join(invitation, name, BURN)
    page = await site.visit(f"#game={invitation.game}&invite={invitation.invite}")
    await button(page, "Take a seat").click()
    await concede(page)
    await button(page, "Watch the others").click()
    await expect(page.get_by_label("Mute Eve")).to_be_visible()
    await button(page, "Block or report").click()
    await expect(button(page.get_by_role("dialog"), "Report")).to_have_count(2)


async def test_a_page_with_no_cryptography_plays_as_a_guest(site):
    page = await site.visit(before=lambda page: page.add_init_script(NO_CRYPTOGRAPHY))
    await expect(button(page, "You are a guest here")).to_be_visible()
    await button(page, "Play the bot").click()
    await open_the_game(page)


async def test_the_browser_judges_signatures_as_the_command_does(site):
    page, true = await site.visit(), b"".join(signed_duel().lines()).decode()
    assert (await page.evaluate(CHECK, [true, ANN.fingerprint]))["status"] == "passed"
    assert (await page.evaluate(CHECK, [true, EVE.fingerprint]))["status"] == "failed"
    for name, (forge, status) in FORGERIES.items():
        recording, seq = forge()
        found = await page.evaluate(CHECK, [b"".join(recording.lines()).decode(), None])
        assert (found["status"], found["seq"]) == (status, seq), name


async def test_so_it_does_within_a_shortcut(site, data_folder):
    ann, bob = await a_shortcut(site.server, (ANN, BOB))
    await bob.passing.shorten(await bob.wait(), 2)
    left = await bob.wait()
    true, added, moved = (Forger(site.server, ann.game) for _ in range(3))
    added.play(lambda rules: rules.answer(left.seat, left.id, left.default))
    moved.cut_after(ev.ShortcutProposed)
    moved.rewrite(ev.ShortcutProposed, lambda event: replace(event, since=0))
    page = await site.visit()
    for forger, status in ((true, "passed"), (added, "failed"), (moved, "failed")):
        assert forger.findings()[1] == (await page.evaluate(CHECK, [forger.content.decode(), None]))["status"] == status
