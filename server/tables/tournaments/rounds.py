"""An organiser's round: a judged table for each pairing, with a seat reserved for each player."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.log import GameFilter, GameSummary, Pairing, Rejected, Seat, Store, derived_token, hash_token
from events.log.matches import score_of
from server.protocol.replies import Round, RoundSeat, RoundTable
from server.rules.projector.projector import Refused
from server.tables.hosting.services import Services
from server.tables.requests.judges import assign, not_assigned
from server.tables.storage.creating import Plan, open_table
from server.tables.storage.notes import Notes


async def open_round(services: Services, token: str, name: str, pairings: Sequence[Sequence[str]], plan: Plan) -> Round:
    """Ids and tokens follow from the judge's token, so the same request finishes the round or gives its links again."""
    key, wanted = token.encode(), {}
    for table, players in enumerate(pairings, 1):
        game = derived_token(key, "game", name, table, *players)[:20]
        wanted[game] = [derived_token(key, "seat", game, seat) for seat in range(len(players))]

    async def made_so_far() -> set[str]:
        made = await services.log.read(lambda store: store.games(GameFilter(round=name)))
        first_games = [each for each in made if each.previous is None]
        if any(each.game not in wanted or not _as_planned(each, plan) for each in first_games):
            raise Refused("round_exists", "A round with other tables has that name already. Choose another name.")
        return {each.game for each in first_games}

    async with services.opening_round:
        first_games = await made_so_far()
        await assign(services, hash_token(token), wanted)
        for table, (players, (game, tokens)) in enumerate(zip(pairings, wanted.items(), strict=True), 1):
            if game not in first_games:
                holders = [
                    Seat(seat, player, hash_token(tokens[seat]), status="reserved")
                    for seat, player in enumerate(players)
                ]
                planned = plan._replace(seats=len(players), holders=holders, pairing=Pairing(name, table))
                try:
                    await open_table(services, game, planned)
                except Rejected:
                    # Another node is making a round of this name, and only one can have each table.
                    if game not in (first_games := await made_so_far()):
                        raise
    report = await round_report(services, hash_token(token), name)
    return Round(name, tuple(_with_tokens(table, wanted[table.games[0]]) for table in report.tables))


async def round_report(services: Services, token_hash: bytes, name: str) -> Round:
    """Of the tables that the judge covers, since a game's id lets anyone watch it, and a call may tell of a hand."""
    return Round(name, await services.log.read(lambda store: _read_tables(store, token_hash, name)))


def _as_planned(summary: GameSummary, plan: Plan) -> bool:
    return (summary.format, replace(summary.terms, match=None)) == (plan.format, plan.terms)


def _with_tokens(table: RoundTable, tokens: Sequence[str]) -> RoundTable:
    return replace(table, seats=tuple(replace(seat, token=tokens[seat.seat]) for seat in table.seats))


def _read_tables(store: Store, token_hash: bytes, name: str) -> tuple[RoundTable, ...]:
    matches: dict[int, list[GameSummary]] = {}
    for summary in sorted(store.games(GameFilter(round=name)), key=lambda each: each.terms.number):
        assert summary.pairing is not None
        matches.setdefault(summary.pairing.table, []).append(summary)
    if not matches:
        raise Refused("unknown_round", "No round on this server has that name.")
    covered = [table for table, games in matches.items() if token_hash in store.judges_of(games[0].game)]
    if not covered:
        raise not_assigned()
    return tuple(_read_table(store, table, matches[table]) for table in sorted(covered))


def _read_table(store: Store, table: int, games: Sequence[GameSummary]) -> RoundTable:
    last = games[-1]
    return RoundTable(
        table,
        tuple(each.game for each in games),
        games[0].commitment,
        last.status,
        tuple(RoundSeat(seat.number, seat.name, seat.status) for seat in last.seating),
        score_of(games),
        tuple(call for each in games for call in Notes(store.notes(each.game)).open_calls(each.game)),
    )
