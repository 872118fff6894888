"""An organiser's round: a judged table for each pairing, with a seat reserved for each player."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from events.log import GameFilter, GameSummary, Pairing, Rejected, Seat, Store, derived_token, hash_token
from events.log.matches import score_of
from server.protocol.replies import JudgeCall, Round, RoundSeat, RoundTable
from server.rules.projector.projector import Refused
from server.tables.hosting.services import Services
from server.tables.requests.judges import assign, not_assigned
from server.tables.storage.creating import Plan, open_table
from server.tables.storage.notes import Notes
from server.tournaments.results import MatchResult
from server.tournaments.scoring import GameEnd, result_of


async def open_round(services: Services, token: str, name: str, pairings: Sequence[Sequence[str]], plan: Plan) -> Round:
    """Ids and tokens follow from the judge's token, so the same request finishes the round or gives its links again."""
    key, tokens, plans = token.encode(), {}, {}
    for table, players in enumerate(pairings, 1):
        game = derived_token(key, "game", name, table, *players)[:20]
        tokens[game] = [derived_token(key, "seat", game, seat) for seat in range(len(players))]
        holders = [
            Seat(seat, player, hash_token(tokens[game][seat]), status="reserved") for seat, player in enumerate(players)
        ]
        plans[game] = plan._replace(seats=len(players), holders=holders, pairing=Pairing(name, table))
    await open_tables(services, name, plans, [hash_token(token)])
    report = await round_report(services, hash_token(token), name)
    return Round(name, tuple(_with_tokens(table, tokens[table.games[0]]) for table in report.tables))


async def open_tables(services: Services, name: str, plans: Mapping[str, Plan], judges: Sequence[bytes]) -> None:
    """Makes those of a round's tables that are missing. `plans` are by game."""

    async def made_so_far() -> set[str]:
        made = await services.log.read(lambda store: store.games(GameFilter(round=name)))
        first_games = [each for each in made if each.previous is None]
        if any(each.game not in plans or not _as_planned(each, plans[each.game]) for each in first_games):
            raise Refused("round_exists", "A round with other tables has that name already. Choose another name.")
        return {each.game for each in first_games}

    async with services.opening_round:
        first_games = await made_so_far()
        for judge in judges:
            await assign(services, judge, plans)
        for game, plan in plans.items():
            if game not in first_games:
                try:
                    await open_table(services, game, plan)
                except Rejected:
                    # Another node is making a round of this name, and only one can have each table.
                    if game not in (first_games := await made_so_far()):
                        raise


async def round_report(services: Services, token_hash: bytes, name: str) -> Round:
    """Of the tables that the judge covers, since a game's id lets anyone watch it, and a call may tell of a hand."""
    return Round(name, await services.log.read(lambda store: _read_tables(store, token_hash, name)))


def _as_planned(summary: GameSummary, plan: Plan) -> bool:
    return (summary.format, replace(summary.terms, match=None)) == (plan.format, plan.terms)


def _with_tokens(table: RoundTable, tokens: Sequence[str]) -> RoundTable:
    return replace(table, seats=tuple(replace(seat, token=tokens[seat.seat]) for seat in table.seats))


def read_matches(store: Store, name: str) -> dict[int, list[GameSummary]]:
    """Each table's games, in the order of play."""
    matches: dict[int, list[GameSummary]] = {}
    for summary in sorted(store.games(GameFilter(round=name)), key=lambda each: each.terms.number):
        assert summary.pairing is not None
        matches.setdefault(summary.pairing.table, []).append(summary)
    return matches


def read_result(store: Store, games: Sequence[GameSummary], *, knockout: bool = False) -> MatchResult:
    """Of a match that is over."""
    return result_of(
        [_end_of(store, each) for each in games], games[0].seats, games[0].terms.best_of, knockout=knockout
    )


def read_calls(store: Store, name: str) -> tuple[JudgeCall, ...]:
    return _calls(store, store.games(GameFilter(round=name)))


def _calls(store: Store, games: Sequence[GameSummary]) -> tuple[JudgeCall, ...]:
    return tuple(call for each in games for call in Notes(store.notes(each.game)).open_calls(each.game))


def _end_of(store: Store, game: GameSummary) -> GameEnd:
    notes, ending = Notes(store.notes(game.game)), game.ending
    assert ending is not None
    started = all(seat.status == "taken" for seat in game.seating)
    last_turn = notes.time_called.last_turn if notes.time_called else None
    absent = notes.absent or tuple(seat.number for seat in game.seating if seat.status == "withdrawn")
    return GameEnd(ending.winners, ending.reason, started, ending.turns, last_turn, absent)


def _read_tables(store: Store, token_hash: bytes, name: str) -> tuple[RoundTable, ...]:
    matches = read_matches(store, name)
    if not matches:
        raise Refused("unknown_round", "No round on this server has that name.")
    covered = [table for table, games in matches.items() if token_hash in store.judges_of(games[0].game)]
    if not covered:
        raise not_assigned()
    return tuple(_read_table(store, table, matches[table]) for table in sorted(covered))


def _read_table(store: Store, table: int, games: Sequence[GameSummary]) -> RoundTable:
    last, score = games[-1], score_of(games)
    return RoundTable(
        table,
        tuple(each.game for each in games),
        games[0].commitment,
        last.status,
        tuple(RoundSeat(seat.number, seat.name, seat.status) for seat in last.seating),
        score,
        _calls(store, games),
        read_result(store, games) if score.over else None,
    )
