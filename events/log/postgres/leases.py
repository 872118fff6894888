"""`Leases` in a PostgreSQL log."""

from collections.abc import Mapping
from typing import Final

from events.log.leases import Node
from events.log.postgres.connection import Connection

# Nothing here waits for the disk or a standby: epochs keep the log safe, and a slow commit is not a dead node.
_UNSYNCED: Final = "set_config('synchronous_commit', 'off', true)"
_JOIN: Final = f"""
INSERT INTO nodes VALUES (%s, %s, %s, now() + make_interval(secs => %s))
ON CONFLICT (node) DO UPDATE SET expires = excluded.expires RETURNING {_UNSYNCED}
"""
# A lease ends by the loss of its row, so a renewal and the end of that lease can never both succeed.
_RENEW: Final = f"""
WITH renewed AS (
    UPDATE nodes SET expires = now() + make_interval(secs => %(seconds)s) WHERE node = %(node)s RETURNING node
), ended AS (
    DELETE FROM nodes
    WHERE node IN (SELECT node FROM nodes WHERE expires < now() AND node <> %(node)s FOR UPDATE SKIP LOCKED)
    RETURNING node
)
SELECT node FROM renewed, {_UNSYNCED}
UNION SELECT node FROM nodes WHERE node <> %(node)s AND node NOT IN (SELECT node FROM ended)
"""
_OWNER: Final = """
SELECT epoch, nodes.node, address, secret FROM heads LEFT JOIN nodes USING (node) WHERE game = %s
"""
# The first append under a claim makes both durable.
# A crash can undo an unused claim, so epochs follow the clock, and that one's is not given out again.
_TAKE: Final = f"""
UPDATE heads SET node = %s, epoch = greatest(epoch + 1, (date_part('epoch', clock_timestamp()) * 1e6)::bigint)
WHERE game = %s AND epoch = %s
RETURNING epoch, {_UNSYNCED}
"""
_UNDONE: Final = """
SELECT 1 FROM heads JOIN unnest(%s::text[], %s::bigint[]) AS claimed (game, epoch) USING (game)
WHERE heads.epoch < claimed.epoch OR node <> %s LIMIT 1
"""
_RELEASE: Final = f"""
UPDATE heads SET node = NULL, epoch = epoch + 1
WHERE (game, epoch) IN (SELECT * FROM unnest(%s::text[], %s::bigint[])) RETURNING {_UNSYNCED}
"""


class PostgresLeases:
    """Renewals have a connection to themselves, so that they never queue behind other work."""

    def __init__(self, settings: dict[str, str]) -> None:
        self._nodes, self._games = Connection(settings), Connection(settings)
        self._claims: dict[str, int] = {}
        self._checked_connection = 0

    def join(self, node: Node, seconds: int) -> None:
        self._claims.clear()
        self._nodes.repeatable("join", _JOIN, (node.id, node.address, node.secret, seconds))
        self._checked_connection = self._nodes.times_made

    def renew(self, node: Node, seconds: int) -> set[str]:
        rows = self._nodes.repeatable("renew a lease in", _RENEW, {"node": node.id, "seconds": seconds})
        live = {each for (each,) in rows}
        # The database may have crashed, and a game that nobody writes to would never find its claim undone.
        if (made := self._nodes.times_made) != self._checked_connection:
            claims = self._claims.copy()
            if self._nodes.repeatable("read", _UNDONE, (list(claims), list(claims.values()), node.id)):
                return live - {node.id}
            self._checked_connection = made
        return live

    def leave(self, node: Node) -> None:
        self._nodes.repeatable("leave", f"DELETE FROM nodes WHERE node = %s RETURNING {_UNSYNCED}", (node.id,))

    def any_running(self) -> bool:
        return bool(self._nodes.repeatable("read", "SELECT 1 FROM nodes WHERE expires > now()"))

    def claim(self, node: Node, game: str) -> int | Node | None:
        while rows := self._games.repeatable("read", _OWNER, (game,)):
            [(epoch, *owner)] = rows
            if owner[0] not in (None, node.id):
                return Node(*owner)
            # Of two nodes that found the game free, one moves its epoch on, and the other looks again.
            if taken := self._games.repeatable("claim a game in", _TAKE, (node.id, game, epoch)):
                claimed = self._claims[game] = int(taken[0][0])
                return claimed
        return None

    def release(self, epochs: Mapping[str, int]) -> None:
        for game, epoch in epochs.items():
            if self._claims.get(game) == epoch:
                self._claims.pop(game, None)
        self._games.repeatable("release games in", _RELEASE, (list(epochs), list(epochs.values())))

    def close(self) -> None:
        self._nodes.close()
        self._games.close()
