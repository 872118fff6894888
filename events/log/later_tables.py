"""The tables that the second schema added, in SQL that both databases take.

Each has a query that gives its rows from the first schema. The migration fills it from that, and a reader, which
changes nothing, uses that in its place.
"""

from typing import Final

from events.log.records import EVERY_GAME

_FROM_THE_FIRST_SCHEMA: Final = {
    # Nothing said who judged what, so those in office keep the judged tables that there were, and get no later one.
    "assignments": """
        SELECT token_hash, game FROM judges, games
        WHERE token_hash NOT IN (SELECT token_hash FROM revocations)
            AND previous IS NULL AND replace(terms, '"judged":true', '') <> terms
    """,
    "server_key": "SELECT true AS only_row, public_key FROM endings ORDER BY ended DESC LIMIT 1",
}

FILL: Final = "".join(f"INSERT INTO {table} {query};" for table, query in _FROM_THE_FIRST_SCHEMA.items())


def stand_ins(schema: int) -> dict[str, str]:
    """What to select each of them from."""
    return {table: table if schema > 1 else f"({query}) AS {table}" for table, query in _FROM_THE_FIRST_SCHEMA.items()}


def judges_of_every_game(assignments: str) -> str:
    return f"SELECT token_hash FROM {assignments} WHERE game = '{EVERY_GAME}'"


def judges_of(assignments: str, parameter: str) -> str:
    """The query for who is assigned to a game, to one that it follows, or to all."""
    return f"""
        WITH RECURSIVE line (game) AS (
            SELECT game FROM games WHERE game = {parameter}
            UNION SELECT previous FROM games JOIN line USING (game) WHERE previous IS NOT NULL
        )
        SELECT token_hash FROM {assignments} WHERE game IN (SELECT game FROM line UNION SELECT '{EVERY_GAME}' FROM line)
    """
