"""The position at which a scenario stops, for a bot to look at."""

from events import fold
from events.views import Audience, view_state
from server.scenarios import read_text, run


def events_of(text):
    outcome = run(*read_text(f"title: A position\n{text}"))
    return [event for batch in outcome.batches for event in batch]


def asked(text):
    """The view of the seat that must decide, and its decision."""
    state = fold(events_of(text))
    return view_state(state, Audience.of_seat(state.decision.seat)), state.decision


def picked(bot, text):
    view, decision = asked(text)
    choice = bot.choose(view, decision)
    return [option for option in decision.options if option.id in choice]
