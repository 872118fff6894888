"""A line of English for an event. It is written from the event as an audience got it, so it can leak nothing."""

from events.state import GameState
from events.vocabulary import Event
from replays.telling.phrases import ending, printable
from replays.telling.templates import Teller
from replays.telling.wording import wording


def tell(state_before: GameState, event: Event) -> str | None:
    """One line, safe to print, or None for bookkeeping such as passes of priority and paying mana."""
    line = line_for(Teller(state_before), event)
    return printable(line) if line else None


def line_for(teller: Teller, event: Event) -> str:
    entry = wording(teller.reader).events[event.type]
    line = teller.fill(entry.line, event)
    return ending(line) if line and entry.style != "heading" else line
