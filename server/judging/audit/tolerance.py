"""What a segment of an earlier rules version may lack, or have otherwise, and still tell the same game."""

from events.values import Decision
from events.vocabulary import Event
from server.rules.versions import changes_since, fits, stored_by


class Tolerance:
    def __init__(self, version: str) -> None:
        self.changes = changes_since(version)
        self.stored = stored_by(version)
        self.decisions = frozenset(kind for change in self.changes for kind in change.decisions)
        self.late_leaving = any(change.late_leaving for change in self.changes)
        self._offers = [set(change.offers) for change in self.changes if change.offers]

    def is_put_otherwise(self, decision: Decision) -> bool:
        if any(fits(decision, each) for change in self.changes for each in change.asks):
            return True
        actions = {option.action for option in decision.options}
        return decision.kind in self.decisions or any(actions and actions <= each for each in self._offers)

    def was_not_logged(self, event: Event) -> bool:
        return event.type not in self.stored or any(
            fits(event, each) for change in self.changes for each in change.logs
        )
