from events import PUBLIC
from server.judging.flat_rows import flat_rows
from tests.replays.recording import duel
from tests.replays.rewinding import rewound_by_a_judge


def test_what_a_judge_took_back_has_no_rows():
    _, cards = flat_rows(rewound_by_a_judge()[0].replay())
    turns = [row.turn for row in cards if (row.action, row.step) == ("draw", "draw")]
    assert turns == list(range(2, turns[-1] + 1))
    assert turns[-1] >= 5


def test_a_public_view_has_the_same_rows_without_what_was_hidden():
    whole = duel().replay()
    (_, cards), (seats, seen) = flat_rows(whole), flat_rows(whole.seen_by(PUBLIC))
    assert seen == [row._replace(card="") if row.action == "draw" else row for row in cards]
    assert [row.deck_hash for row in seats] == ["", ""]
