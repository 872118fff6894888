"""The next round of a tournament, which follows from its log and its secret alone."""

import hmac

from events.fairness import game_seed
from server.tournaments import knockout, pods, swiss
from server.tournaments.entries import Paired
from server.tournaments.state import Tournament


def next_round(state: Tournament, secret: bytes) -> Paired:
    seats, still_in = state.terms.seats, set(state.still_in)
    if state.seeds:
        number = 1 + sum(each.knockout for each in state.rounds)
        return Paired(tuple(knockout.pair(state.seeds, still_in, number, seats)))
    if len(state.rounds) >= state.swiss_rounds:
        seeds = tuple(each.player for each in state.standings() if each.player in still_in)[: state.cut]
        return Paired(tuple(knockout.pair(seeds, still_in, 1, seats)), seeds)
    # The players add their entropy after seeing the commitment, so the server cannot choose a secret that suits it.
    mixed = game_seed(secret, (each.entropy for each in state.players.values()))
    seed = hmac.digest(mixed, b"rebound/round/1\0" + len(state.rounds).to_bytes(4), "sha256")
    records = {player: record for player, record in state.records().items() if player in still_in}
    return Paired(tuple(swiss.pair(records, seed) if seats == 2 else pods.seat_pods(records, seed)))
