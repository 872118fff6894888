"""What a segment of an earlier rules version may lack, or have otherwise, and still tell the same game."""

from events.vocabulary import Event
from server.rules.versions import changes_since, fits, stored_by


class Tolerance:
    def __init__(self, version: str) -> None:
        self.changes = changes_since(version)
        self.stored = stored_by(version)
        self.decisions = frozenset(kind for change in self.changes for kind in change.decisions)

    def was_not_logged(self, event: Event) -> bool:
        return event.type not in self.stored or any(
            fits(event, each) for change in self.changes for each in change.logs
        )
