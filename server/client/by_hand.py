from events import Change, Decision, Proposal
from server.client.errors import ServerError
from server.client.session import Session


class ByHand:
    """A seat's changes by hand. Each returns once the view shows it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def act(self, decision: Decision, change: Change) -> None:
        """Answers a `by_hand` decision with an action, or an `announce` decision with the ability's cost."""
        await self._session.close_decision("act", decision.id, change=change)

    async def object(self, text: str = "") -> None:
        """Takes back what an opponent is doing by hand, or calls the judge if there is one."""
        await self._session.do("object", text=text)

    async def propose(self, change: Change, text: str = "") -> None:
        """A correction, at a table with no judge. It is the view's `proposal` until it is settled."""
        await self._session.do("propose", change=change, text=text)

    async def take_back(self, seq: int | None = None, text: str = "") -> None:
        """Proposes to go back to the last priority up to batch `seq`, or else to before this seat's last play."""
        seq = self._session.before_last_play if seq is None else seq
        if seq is None:
            raise ServerError("not_now", "This seat has made no play to take back.")
        await self._session.do("take_back", seq=seq, text=text)

    async def next_proposal(self) -> Proposal | None:
        """Waits for one that needs this seat's answer. None if this seat has a decision first, or the game ends."""
        seen = self._session.seen

        def awaiting() -> Proposal | None:
            proposal = seen.view.proposal
            return proposal if proposal is not None and seen.seat in proposal.awaited else None

        await self._session.until(lambda: awaiting() or seen.asked or seen.view.over)
        return awaiting()

    async def answer(self, proposal: Proposal, *, agrees: bool) -> None:
        """To refuse one's own proposal is to withdraw it."""
        await self._session.do("answer_proposal", proposal=proposal.id, agrees=agrees)
