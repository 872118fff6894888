"""Finding games in a SQLite log."""

from typing import Final

from events.log.records import GameFilter

SUMMARIES: Final = """
SELECT game, created, seats, format, parent, secret, terms, previous,
    (SELECT game FROM games AS later WHERE later.previous = games.game),
    round, round_table,
    (SELECT json_group_array(json_array(seat, name, status)) FROM seating WHERE game = games.game),
    (SELECT max(seq) FROM batches WHERE game = games.game),
    (SELECT coalesce(stored, created) FROM batches WHERE game = games.game ORDER BY seq DESC LIMIT 1) AS active,
    ended, turns, winners, reason, public_key, signature
FROM games LEFT JOIN endings USING (game)
"""
_UNFINISHED: Final = "game IN (SELECT game FROM unfinished)"
_TAKEN: Final = "(SELECT count(*) FROM seating WHERE game = games.game AND status = 'taken')"
_STATUSES: Final = {
    "waiting": f"{_UNFINISHED} AND seats > {_TAKEN}",
    "playing": f"{_UNFINISHED} AND seats = {_TAKEN}",
    "finished": "ended IS NOT NULL",
}
_CONDITIONS: Final = {
    "player": "EXISTS (SELECT 1 FROM seating WHERE game = games.game AND instr(casefold(name), casefold(:player)))",
    "format": "format = :format",
    "since": "created >= :since",
    "until": "created < :until",
    "listed": "listed = :listed",
    "delayed": "(coalesce(json_extract(terms, '$.delay'), 0) > 0) = :delayed",
    "match": "match_id = :match",
    "round": "round = :round",
    "ended_since": "game IN (SELECT game FROM endings WHERE ended >= :ended_since)",
    "quiet_since": f"{_UNFINISHED} AND active <= :quiet_since",
}


def query_for(matching: GameFilter) -> str:
    """Only the conditions that are asked for, so that each can use its index."""
    conditions = [condition for name, condition in _CONDITIONS.items() if getattr(matching, name) is not None]
    conditions.append("true" if matching.status is None else _STATUSES[matching.status])
    return f"{SUMMARIES} WHERE {' AND '.join(conditions)} ORDER BY created DESC, game LIMIT coalesce(:limit, -1)"
