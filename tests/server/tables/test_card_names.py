"""201.4: naming a card at a table."""

import pytest

from events import vocabulary as ev
from server.client import ServerError
from server.settings import cards_path
from tests.invented_cards import OX, add, card, data_folder, two_faced
from tests.server.net.harness import assert_verifies, on_the_move, serving

__all__ = ["data_folder"]

PIN = card("Pin", "As this artifact enters, choose a nonland card name.", type_line="Artifact", mana_cost="{0}")
UNSUPPORTED = card("Pebble Oracle", "Whistle a tune.")


async def asked_for_a_name(server, their_deck):
    ann, bob = await server.client(), await server.client()
    invitation = await ann.create()
    await ann.join(invitation, "Ann", "40 Pin")
    await bob.join(invitation, "Bob", their_deck)
    while True:
        player, _, decision = await on_the_move([ann, bob])
        if decision.kind == "card_name":
            return ann, decision
        casts = [option.id for option in decision.options if option.card == "Pin" and option.action == "cast"]
        await player.answer(decision, casts[:1] or decision.default)


async def why_refused(player, decision, name):
    with pytest.raises(ServerError) as refused:
        await player.answer(decision, [name])
    assert refused.value.code == "illegal_choice"
    return str(refused.value)


async def test_a_card_in_neither_deck_can_be_named_and_the_game_then_needs_no_import(tmp_path):
    add(PIN, UNSUPPORTED)
    async with serving(tmp_path) as server:
        first, _ = await asked_for_a_name(server, "40 Mountain")
    async with serving(tmp_path) as server:
        ann = await server.client()
        await ann.resume(first.game, first.token)
        decision = await ann.wait()
        assert not server.events(ann.game, ev.StateSet)
        assert await ann.suggest_names("PEBB") == ["Pebble Oracle"]
        await ann.answer(decision, ["pebble  oracle"])
        assert [each.value for each in server.events(ann.game, ev.ChoiceMade)] == ["Pebble Oracle"]
    cards_path().unlink()
    async with serving(tmp_path) as server:
        back = await server.client()
        await back.resume(ann.game, ann.token)
        assert [each.marks for each in back.view.objects.values() if each.marks] == [
            {"chosen card name": "Pebble Oracle"}
        ]
        await back.concede()
        await assert_verifies(back, tmp_path)


async def test_neither_the_options_nor_an_error_tell_of_the_other_deck(tmp_path):
    add(PIN, OX)
    seen = []
    async with serving(tmp_path) as server:
        for their_deck in ("40 Mountain", "40 Pebble Ox"):
            ann, decision = await asked_for_a_name(server, their_deck)
            seen.append((decision.options, decision.default, await why_refused(ann, decision, "Pebble Oxx")))
    assert seen[0] == seen[1]
    assert [option.id for option in seen[0][0]] == ["Pin", "Shock"]


async def test_the_limit_on_a_name_holds_whatever_the_client_says_of_the_card(tmp_path):
    add(PIN, two_faced("Day Ox", "Dusk Ox"))
    async with serving(tmp_path) as server:
        ann, decision = await asked_for_a_name(server, "40 Mountain")
        assert "Mountain is not a nonland card name" in await why_refused(ann, decision, "Mountain")
        assert "No card is named" in await why_refused(ann, decision, "Mountain|Instant")
        assert "Day Ox or Dusk Ox" in await why_refused(ann, decision, "Day Ox // Dusk Ox")
        await ann.answer(decision, ["Dusk Ox"])
