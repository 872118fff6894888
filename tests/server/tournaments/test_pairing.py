"""Swiss, pods and the knockout, against every other way to seat the same players."""

import random
from itertools import combinations

import pytest

from server.tournaments import entries, knockout, matching, pods, swiss
from server.tournaments.pairing import next_round
from server.tournaments.results import BYE, Match, MatchResult
from server.tournaments.standings import records_of
from server.tournaments.state import Tournament


def seatings(players, sizes):
    if not players:
        yield []
    for size in set(sizes):
        left = list(sizes)
        left.remove(size)
        for company in combinations(players[1:], size - 1):
            for rest in seatings([each for each in players[1:] if each not in company], left):
                yield [(players[0], *company), *rest]


def repeats(records, tables):
    met = sum(records[one].opponents.count(other) for table in tables for one, other in combinations(table, 2))
    return met + sum(records[table[0]].byes for table in tables if len(table) == 1)


def won_by(seat, seats=2):
    return MatchResult("played", tuple(2 * (each == seat) for each in range(seats)), winner=seat)


def rounds(pair, count, number):
    players, matches, chance = [f"P{each}" for each in range(count)], [], random.Random(count)
    for _ in range(number):
        records = records_of(players, matches)
        tables = pair(records, chance.randbytes(32))
        assert sorted(player for table in tables for player in table) == sorted(players)
        yield records, tables
        for table in tables:
            drawn = MatchResult("drawn", (0,) * len(table), 1)
            result = drawn if chance.random() < 0.2 else won_by(chance.randrange(len(table)), len(table))
            matches.append(Match(table, BYE if len(table) == 1 else result))


@pytest.mark.parametrize("count", range(1, 10))
def test_no_swiss_pairing_is_better(count):
    def faults(records, tables):
        points = [[records[player].points for player in table] for table in tables]
        bye = sum(each[0] for each in points if len(each) == 1)
        return repeats(records, tables), bye, sum((each[0] - each[-1]) ** 2 for each in points)

    for records, tables in rounds(swiss.pair, count, count + 1):
        others = seatings(list(records), [2] * (count // 2) + [1] * (count % 2))
        assert faults(records, tables) == min(faults(records, each) for each in others)


def test_a_large_field_is_paired_as_closely_as_if_every_opponent_were_considered(monkeypatch):
    def gaps(records, tables):
        return sum((records[table[0]].points - records[table[-1]].points) ** 2 for table in tables)

    played = list(rounds(swiss.pair, 81, 7))
    monkeypatch.setattr(swiss, "_reach", len)
    for records, tables in played:
        assert repeats(records, tables) == 0
        assert gaps(records, tables) == gaps(records, swiss.pair(records, b""))


def test_either_library_gives_the_same_pairings(monkeypatch):
    usual = list(rounds(swiss.pair, 21, 5))
    monkeypatch.setattr(matching, "find_spec", lambda _: None)
    assert list(rounds(swiss.pair, 21, 5)) == usual


def test_an_opponent_is_found_however_far_down_the_order():
    players = [f"P{each}" for each in range(50)]
    matches = [Match(("P0", other), won_by(0)) for other in players[1:-1]] + [
        Match((each,), BYE) for each in players[:-1]
    ]
    assert ("P0", "P49") in swiss.pair(records_of(players, matches), b"")


@pytest.mark.parametrize(
    ("count", "sizes"), [(2, [2]), (3, [3]), (5, [4, 1]), (6, [3, 3]), (7, [4, 3]), (9, [3, 3, 3]), (10, [4, 3, 3])]
)
def test_no_seating_of_pods_has_fewer_repeats(count, sizes):
    for records, tables in rounds(pods.seat_pods, count, 4):
        assert sorted(map(len, tables), reverse=True) == sizes
        if count != 5:
            assert repeats(records, tables) == min(repeats(records, each) for each in seatings(list(records), sizes))
        else:
            assert records[tables[-1][0]].byes == 0


def test_a_large_field_of_pods_has_no_repeats():
    assert [repeats(*each) for each in rounds(pods.seat_pods, 62, 5)] == [0] * 5


def test_the_bracket_is_that_of_the_tournament_rules():
    assert [seed + 1 for seed in knockout.bracket(8, 2)] == [1, 8, 4, 5, 2, 7, 3, 6]
    assert [seed + 1 for seed in knockout.bracket(16, 4)][:4] == [1, 8, 9, 16]


def event_of(count, entropy="", **terms):
    state = Tournament(entries.Opened(entries.EventTerms("Friday", **terms), "", "Judy", b""))
    for number in range(count):
        state.apply(entries.Registered(f"P{number}", b"", None, entropy, False), 0)
    return state


def play_round(state, seat=0):
    state.apply(paired := next_round(state, b"secret"), 0)
    for table, players in enumerate(paired.tables, 1):
        if len(players) > 1:
            state.apply(entries.Reported(len(state.rounds), table, won_by(seat, len(players)), ()), 0)
    return paired


@pytest.mark.parametrize(
    ("count", "swiss_rounds", "cut"),
    [(2, 1, 0), (8, 3, 0), (9, 5, 4), (16, 5, 4), (17, 5, 8), (33, 6, 8), (226, 8, 8), (227, 9, 8), (410, 10, 8)],
)
def test_rounds_and_cut_go_by_the_field(count, swiss_rounds, cut):
    state = event_of(count)
    assert (state.swiss_rounds, state.cut) == (swiss_rounds, cut)


def test_the_draw_follows_from_the_secret_and_the_players_entropy():
    first = next_round(event_of(16), b"a")
    assert first == next_round(event_of(16), b"a")
    assert first not in (next_round(event_of(16), b"b"), next_round(event_of(16, "dice"), b"a"))


def test_a_knockout_keeps_its_bracket_through_upsets_and_a_drop():
    state = event_of(10, rounds=2, cut=8)
    play_round(state), play_round(state)
    seeds = play_round(state, seat=1).seeds
    state.apply(entries.Dropped(seeds[4]), 0)
    assert play_round(state).tables == ((seeds[7],), (seeds[5], seeds[6]))
    assert state.winner is None
    assert play_round(state, seat=1).tables == ((seeds[5], seeds[7]),)
    assert [each.player for each in state.standings()[:2]] == [state.winner, seeds[5]] == [seeds[7], seeds[5]]


def test_pods_cut_to_one_final_table():
    state = event_of(11, seats=4, rounds=2)
    play_round(state), play_round(state)
    final = play_round(state, seat=2)
    assert final.tables == (final.seeds,) and len(final.seeds) == 4 and state.winner == final.seeds[2]


def test_a_disqualified_player_leaves_the_standings_and_their_opponent_keeps_the_loss():
    state = event_of(2)
    [(winner, loser)] = play_round(state).tables
    state.apply(entries.Dropped(winner, disqualified=True), 0)
    assert [(each.rank, each.player, each.losses) for each in state.standings()] == [(1, loser, 1)]


@pytest.mark.parametrize("played", [1, 2])
@pytest.mark.parametrize("left", [0, -1])
def test_whoever_is_left_when_the_others_drop_wins_the_knockout(played, left):
    state = event_of(4, rounds=1, cut=4)
    for _ in range(played):
        play_round(state)
    ranked = [each.player for each in state.standings() if each.player in state.still_in]
    winner = ranked.pop(left)
    for player in ranked:
        state.apply(entries.Dropped(player), 0)
    assert state.winner == winner
