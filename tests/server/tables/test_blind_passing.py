"""Twin games, which differ only in whether Bob's hand has an instant. What can the others tell?"""

import pytest

from events import vocabulary as ev
from server.client import HostedBot, Stops
from server.tables.storage import creating
from tests.invented_cards import add, card, data_folder
from tests.server.net.harness import caught_up, on_the_move

__all__ = ["data_folder"]

BOLT, SPIKE = "Lightning Bolt", "Lava Spike"
LAST_TURN = 5


@pytest.fixture(autouse=True)
def _twins(server, data_folder, monkeypatch):
    text = "Lava Spike deals 3 damage to target player or planeswalker."
    add(card(SPIKE, text, type_line="Sorcery — Arcane", power=None, toughness=None))
    monkeypatch.setattr(creating, "new_secret", lambda: bytes(32))


async def seen_of(server, spell, settings=None, **table):
    """What Ann and a spectator see from the first turn on, while both players only play lands."""
    seen = [], []
    ann, spectator = [await server.client(lambda batch, each=each: each.append(batch.events)) for each in seen]
    bob = await server.client()
    invitation = await ann.create(**table)
    await ann.join(invitation, "Ann", "40 Mountain", entropy="Ann")
    await bob.join(invitation, "Bob", f"28 Mountain\n12 {spell}", entropy="Bob")
    if settings:
        await settings(bob.passing)
    await spectator.watch(invitation.game)
    while True:
        asked, _, decision = await on_the_move([ann, bob])
        if asked.view.turn > LAST_TURN:
            break
        lands = [option.id for option in decision.options if option.action == "play"]
        await asked.answer(decision, lands[:1] or decision.default)
    assert spell in [bob.view.objects[each].card for each in bob.view.players[bob.seat].hand]
    await caught_up(spectator)
    began = next(place for place, batch in enumerate(seen[0]) if ev.TurnBegan in map(type, batch))
    return [batches[began:] for batches in seen]


@pytest.mark.parametrize(
    "settings", [None, lambda passing: passing.set_stops(Stops(("main1",), ("upkeep", "end")))], ids=["none", "stops"]
)
async def test_by_default_nobody_can_tell_the_hands_apart(server, settings):
    assert await seen_of(server, BOLT, settings) == await seen_of(server, SPIKE, settings)


async def test_a_table_made_with_auto_pass_passes_by_the_hand(server):
    assert await seen_of(server, BOLT, auto_pass=True) != await seen_of(server, SPIKE, auto_pass=True)


async def test_a_player_may_choose_to_be_passed_for(server):
    def asked_on_anns_turns(seen):
        active, count = None, 0
        for event in (event for batch in seen[0] for event in batch):
            active = event.seat if isinstance(event, ev.TurnBegan) else active
            count += active == 0 and isinstance(event, ev.DecisionOpened) and event.decision.seat == 1
        return count

    assert asked_on_anns_turns(await seen_of(server, SPIKE)) > 0
    assert asked_on_anns_turns(await seen_of(server, SPIKE, lambda passing: passing.set_auto_pass())) == 0


async def test_one_person_among_bots_is_passed_for(server):
    ann = await server.client()
    await ann.join(await ann.create(bots=[HostedBot("greedy", deck="40 Mountain")]), "Ann", "40 Mountain")
    while (decision := await ann.wait()) and ann.view.turn < LAST_TURN:
        assert decision.kind != "priority" or (ann.view.active == ann.seat and ann.view.step.startswith("main"))
        await ann.answer(decision, decision.default)
    assert not ann.view.over
