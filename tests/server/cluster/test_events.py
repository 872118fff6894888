"""An event that two nodes run at once."""

import asyncio

from tests.server.net.harness import BURN
from tests.server.tables.tournaments.running import Event


async def test_any_node_serves_an_event_and_nothing_is_done_twice(nodes):
    event = await Event.open(nodes[0], 2, rounds=1)
    desks = [(await node.client()).events for node in nodes]
    entered = await asyncio.gather(
        *(desk.register(event.id, name, BURN) for desk, name in zip(desks, ("Cy", "Di"), strict=True))
    )
    event.tokens |= {"Cy": entered[0].token, "Di": entered[1].token}
    await asyncio.gather(*(desk.start_round(event.id, event.token, 1) for desk in desks))
    [round] = (await event.report()).rounds
    await (await event.sit(round.matches[0], server=nodes[1]))[0].concede()
    # This table is the second node's, so the first must leave its no-show to that one.
    await event.sit(round.matches[1], [0], server=nodes[1])
    await event.wait(10)
    await asyncio.gather(*(node.app.director.tend_all() for node in nodes))
    assert [(await event.result(table)).reason for table in (1, 2)] == ["played", "no-show"]
    assert (await event.verified(early=False)).games == 2
