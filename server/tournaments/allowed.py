"""Which entry may come next. A server asks before it appends one, and so does the check of an archive."""

from typing import Final

from server.rules.core.refusal import Refused
from server.tournaments import entries
from server.tournaments.paper import name_key
from server.tournaments.results import Match, MatchResult
from server.tournaments.state import Tournament

MOST_PLAYERS: Final = 2048


def require_allowed(state: Tournament, entry: entries.Entry) -> None:
    if state.finished:
        raise Refused("not_now", "This event is over.")
    match entry:
        case entries.Registered():
            _require(not state.rounds, "Registration closed when the first round began.")
            _require(len(state.players) < MOST_PLAYERS, f"An event has at most {MOST_PLAYERS:,} players.")
            if name_key(entry.player) in map(name_key, state.players):
                raise Refused("name_taken", "Someone has registered under that name. Choose another.")
        case entries.ConsentChanged():
            player_named(state, entry.player)
        case entries.Dropped():
            earlier = state.dropped.get(player_named(state, entry.player))
            _require(not earlier or entry.disqualified > earlier.disqualified, f"{entry.player} has left already.")
        case entries.Paired():
            require_next_round(state)
        case entries.TablesOpened():
            last = state.rounds[-1] if state.rounds else None
            _require(last and not last.seated and len(entry.games) == len(last.matches), "No round awaits its tables.")
        case entries.Extended():
            _require(state.rounds and not state.rounds[-1].over, "No round is being played.")
        case entries.Reported():
            found = _match_for(state, entry.round, entry.table, entry.result)
            _require(found.result is None, "That match has its result.")
        case entries.Corrected():
            _match_for(state, entry.round, entry.table, entry.result)
            settled = state.rounds[entry.round - 1].knockout and entry.round < len(state.rounds)
            _require(not settled, "The next round of the knockout has been paired from that result.")
        case entries.Featured():
            match_at(state, len(state.rounds), entry.table)
        case entries.CasterSet() if entry.token_hash is not None and not state.terms.table.delay:
            raise Refused("no_delay", "This event has no delay, so a caster would show the hands as they are played.")
        case entries.Finished():
            _require_round_over(state)
            _require(entry.winner == state.winner, "The results give another winner.")


def require_next_round(state: Tournament) -> None:
    _require_round_over(state)
    _require(not state.played_out, "The last round has been played. Finish the event.")
    _require(len(state.still_in) > 1, "A round needs two players.")


def player_named(state: Tournament, name: str) -> str:
    if name not in state.players:
        raise Refused("unknown_player", f"Nobody in this event is named {name}.")
    return name


def match_at(state: Tournament, round: int, table: int) -> Match:
    if not (1 <= round <= len(state.rounds) and 1 <= table <= len(state.rounds[round - 1].matches)):
        raise Refused("unknown_round", f"This event has no table {table} in round {round}.")
    return state.rounds[round - 1].matches[table - 1]


def _match_for(state: Tournament, round: int, table: int, result: MatchResult) -> Match:
    match = match_at(state, round, table)
    seats = range(len(match.players))
    if len(seats) == 1:
        raise Refused("bad_result", "A bye has no other result.")
    if len(result.wins) != len(seats) or result.winner not in (None, *seats) or not set(seats) >= set(result.absent):
        raise Refused("bad_result", f"Give the games won by each of {', '.join(match.players)}, in that order.")
    return match


def _require_round_over(state: Tournament) -> None:
    playing = [
        str(table) for last in state.rounds[-1:] for table, each in enumerate(last.matches, 1) if not each.result
    ]
    _require(not playing, f"Round {len(state.rounds)} has no result yet at table {', '.join(playing[:10])}.")


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refused("not_now", otherwise)
