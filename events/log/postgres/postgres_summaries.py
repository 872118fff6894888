"""Finding games in a PostgreSQL log."""

from typing import Final

from msgspec.structs import asdict

from events.log.records import GameFilter

SUMMARIES: Final = """
SELECT game, created, seats, format, parent, secret, terms, previous,
    (SELECT game FROM games AS later WHERE later.previous = games.game) AS next,
    round, round_table,
    (SELECT concat('[', string_agg(summary, ','), ']') FROM seats WHERE game = games.game),
    seq, coalesce(active, created),
    ended, turns, winners, reason, public_key, signature
FROM heads JOIN games USING (game) LEFT JOIN endings USING (game)
"""
# Spelled out, since a prepared plan cannot use a partial index for a parameter.
_STATUSES: Final = {
    None: "true",
    "waiting": "status = 'waiting'",
    "playing": "status = 'playing'",
    "finished": "status = 'finished'",
}
_CONDITIONS: Final = {
    "player": "EXISTS (SELECT FROM seats WHERE game = games.game AND position(%(player)s IN folded_name) > 0)",
    "format": "format = %(format)s",
    "since": "created >= %(since)s",
    "until": "created < %(until)s",
    "listed": "listed = %(listed)s",
    "delayed": "delayed = %(delayed)s",
    "match": "match_id = %(match)s",
    "round": "round = %(round)s",
    "ended_since": "ended >= %(ended_since)s",
    "quiet_since": "status <> 'finished' AND coalesce(active, created) <= %(quiet_since)s",
}


def query_for(matching: GameFilter) -> tuple[str, dict[str, object]]:
    """Only the conditions that are asked for, so that each can use its index."""
    values = asdict(matching)
    if matching.player is not None:
        values["player"] = matching.player.casefold().encode(errors="surrogatepass")
    conditions = [_STATUSES[matching.status], *(sql for name, sql in _CONDITIONS.items() if values[name] is not None)]
    return f"{SUMMARIES} WHERE {' AND '.join(conditions)} ORDER BY created DESC, game LIMIT %(limit)s", values
