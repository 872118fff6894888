from events import Decision
from events.values import Stops
from server.client.session import Session


class Passing:
    """When the server passes for this seat. The settings show in the seat's `Player.passing`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def set_stops(self, stops: Stops | None) -> None:
        """None goes back to the table's default."""
        await self._session.do("set_stops", repeatable=True, stops=stops)

    async def set_auto_pass(self, on: bool = True) -> None:
        """Has the server pass when this seat has no play, which tells opponents and spectators that it had none."""
        await self._session.do("set_auto_pass", repeatable=True, on=on)

    async def set_full_control(self, on: bool = True) -> None:
        await self._session.do("set_full_control", repeatable=True, on=on)

    async def hold_priority(self, on: bool = True) -> None:
        await self._session.do("hold_priority", repeatable=True, on=on)

    async def set_yield(self, ability: int, on: bool = True) -> None:
        """Always passes to abilities like this one, which is on the stack."""
        await self._session.do("set_yield", repeatable=True, object=ability, on=on)

    async def clear_yields(self) -> None:
        await self._session.do("clear_yields", repeatable=True)

    async def pass_turn(self, decision: Decision) -> None:
        """Passes this priority, and every later one until the turn ends or an opponent does something new."""
        await self._session.close_decision("pass_turn", decision.id)

    async def stop_skipping(self) -> None:
        await self._session.do("stop_skipping", repeatable=True)

    async def repeat(self, decision: Decision, since: Decision, times: int) -> None:
        """With priority, proposes to do `times` more all that this seat has done from its earlier priority `since`."""
        await self._session.do("repeat", decision=decision.id, since=since.id, times=times)

    async def shorten(self, decision: Decision, after: int) -> None:
        """Answers a `shortcut` decision: this seat is to be asked in the round that follows `after` others."""
        await self._session.close_decision("shorten", decision.id, after=after)
