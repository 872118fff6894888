"""The messages for stops and skips. What each setting means is tested with the rules."""

from events.values import Passing
from server.client import Stops
from tests.server.net.harness import Burner, caught_up, play_until, refusal, serving


async def test_settings_are_a_seats_own_and_outlast_a_restart(tmp_path):
    stops = Stops(own=("upkeep",), others=("end",), blind=True)
    async with serving(tmp_path) as server:
        ann, bob = await server.players()
        await ann.passing.set_stops(stops)
        await ann.passing.set_full_control()
        await ann.passing.hold_priority()
        await caught_up(bob)
        assert bob.view.players[ann.seat].passing is None
    async with serving(tmp_path) as server:
        back = await server.client()
        await back.resume(ann.game, ann.token)
        assert back.view.players[0].passing == Passing(stops, full_control=True, holding=True)
        await back.passing.set_stops(None)
        await back.passing.set_full_control(False)
        await back.passing.hold_priority(False)
        assert back.view.players[0].passing == Passing()


async def test_passing_the_turn_skips_until_full_control_takes_it_back(server):
    players = await server.players(auto_pass=False)
    asked, other, decision = await play_until(players, lambda decision: decision.kind == "priority")
    await asked.passing.pass_turn(decision)
    assert await refusal(asked.passing.pass_turn(decision)) == "stale_decision"
    for _ in range(3):
        theirs = await other.wait()
        await other.answer(theirs, theirs.default)
    await asked.passing.stop_skipping()
    assert asked.view.decision.seat == other.seat and not asked.view.players[asked.seat].passing.skipping
    await asked.passing.set_full_control()
    theirs = await other.wait()
    await other.answer(theirs, theirs.default)
    assert (await asked.wait()).kind == "priority" and asked.view.turn == 1


async def test_a_trigger_on_the_stack_can_be_yielded_to(server):
    players = await server.players(auto_pass=False)

    def trigger_is_on_the_stack(_):
        view = players[0].view
        return any(view.objects[each].kind == "ability" for each in view.stack)

    asked, _, _ = await play_until(players, trigger_is_on_the_stack, Burner())
    await asked.passing.set_yield(asked.view.stack[-1])
    assert [card for card, _ in asked.view.players[asked.seat].passing.yields] == ["Staggershock"]
    assert await refusal(asked.passing.set_yield(asked.view.battlefield[0])) == "not_now"
    await asked.passing.clear_yields()
    assert asked.view.players[asked.seat].passing.yields == ()
