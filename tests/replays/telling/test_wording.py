"""The table that says how each event is told."""

from typing import get_args

import pytest

from events import GameState, Player
from events.batches import EVENT_TYPES
from events.prompts import STEP_NAMES
from events.values import Choices, Ongoing
from replays.telling.formatters import OF_A_LIST, OF_A_VALUE
from replays.telling.templates import Teller
from replays.telling.wording import Slot, wording
from server.rules.effects.durations import Duration

READERS = ("story", "log")
FIELDS = {kind.__struct_config__.tag: kind.__struct_fields__ for kind in EVENT_TYPES}
TELLER = Teller(GameState(players=[Player(0, "Ada", 20), Player(1, "Ben", 20)]))


def paths_in(words):
    for case in words:
        for condition in case.conditions:
            yield from (condition.path, condition.equals or ())
        yield from (each.path for stretch in case.template for each in stretch.pieces if isinstance(each, Slot))


def paths_of(entry):
    history = entry.card + entry.ability
    return [*paths_in(entry.line + history), *(entry.about if history else ())]


def test_every_event_has_an_entry():
    """Add a new event to replays/telling/wording.en.yaml, if only as `bookkeeping`."""
    assert set(wording("story").events) == set(FIELDS)


@pytest.mark.parametrize("reader", READERS)
def test_an_entry_names_only_fields_that_its_event_has(reader):
    for tag, entry in wording(reader).events.items():
        assert {path[0][1:] for path in paths_of(entry) if path and path[0][0] == "."} <= set(FIELDS[tag]), tag


@pytest.mark.parametrize("reader", READERS)
def test_each_name_after_a_colon_is_one_formatter_or_phrase(reader):
    table = wording(reader)
    paths = [path for entry in table.events.values() for path in paths_of(entry)]
    paths += [path for words in table.phrases.values() for path in paths_in(words)]
    known = [*OF_A_VALUE, *OF_A_LIST, *table.phrases]
    assert len(known) == len(set(known))
    assert {step[1:] for path in paths for step in path if step[0] == ":"} <= set(known)


def test_every_duration_has_words():
    for until in set(get_args(Duration)) - {""}:
        assert "_" not in TELLER.phrase("lasting", Ongoing(20, 0, None, "Gloom", "", until=until))


def test_steps_have_the_names_that_prompts_give_them():
    assert {step: TELLER.phrase("step", step) for step in STEP_NAMES} == STEP_NAMES


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        (Choices(), ""),
        (Choices(x=0, targets=((0,), (), (1, 1))), " with X = 0, targeting Ada and Ben ×2"),
        (Choices(paid=("free", "kicker"), x=2), " for free with kicker and X = 2"),
        (Choices(modes=(1, 3), paid=("alternative",)), " for an alternative cost, choosing modes 1 and 3"),
    ],
)
def test_zero_is_told_and_what_is_empty_is_left_out(choices, words):
    assert TELLER.phrase("announced", choices) == words
