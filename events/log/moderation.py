"""Reports, blocks and the operator's acts, in SQL that both databases take. A `player` is a key's fingerprint."""

from collections.abc import Collection, Sequence
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.log.notes import Said
from events.log.tournaments import Statement

# The schema that first has the tables, and the seats' keys. A reader may find an older one.
SINCE_SCHEMA: Final = 4
_SAID: Final = """'{"type":"said",%'"""
# The one change to a note that the database allows.
ERASES_A_LINE: Final = f"""
    OLD.game = NEW.game AND OLD.id = NEW.id AND OLD.body LIKE {_SAID} AND NEW.body LIKE {_SAID}
    AND NEW.body LIKE '%,"text":""%'
"""

TABLES: Final = """
CREATE TABLE acts (number bigint PRIMARY KEY, kind text NOT NULL, body text NOT NULL);
CREATE TABLE reports (
    report text PRIMARY KEY, game text NOT NULL, made bigint NOT NULL, closed bigint, body text NOT NULL
);
CREATE INDEX reports_by_game ON reports (game);
CREATE TABLE blocks (player text, blocked text, name text NOT NULL, PRIMARY KEY (player, blocked));
"""

Kind = Literal["ban", "mute", "lift", "list_reports", "read_chat", "close_report", "erase_chat", "remove"]
SANCTIONS: Final[tuple[Kind, ...]] = ("ban", "mute", "lift")


class Act(Struct, frozen=True, omit_defaults=True):
    """What an operator did. `target` is a player, an address or network, or a report. Times are in milliseconds."""

    time: int
    by: str
    kind: Kind
    target: str = ""
    reason: str = ""
    until: int | None = None
    games: tuple[str, ...] = ()


class Party(Struct, frozen=True):
    """A guest is no `player`. The `address` is unknown if they had not been at the table since it was loaded."""

    seat: int
    name: str
    player: str | None
    address: str | None


class Report(Struct, frozen=True):
    id: str
    time: int
    game: str
    reporter: Party
    accused: Party
    text: str
    closed: int | None = None


class Blocked(Struct, frozen=True):
    """`name` is the one by which the blocker knew the player."""

    player: str
    name: str


class Moderation:
    def __init__(self, schema: int, parameter: str, read: Statement, write: Statement) -> None:
        self._exists, self._parameter, self._read, self._write = schema >= SINCE_SCHEMA, parameter, read, write

    def record(self, act: Act) -> None:
        """Acts are numbered with no gap, so a server that has read up to one number has missed none before it."""
        statement = """
            INSERT INTO acts SELECT coalesce(max(number), 0) + 1, ?, ? FROM acts WHERE true
            ON CONFLICT DO NOTHING RETURNING number
        """
        while not self._change(statement, act.kind, _json(act)):
            pass

    def acts(self, after: int = 0, kinds: Collection[Kind] = ()) -> dict[int, Act]:
        """By number, oldest first."""
        among = f"AND kind IN ({_marks(kinds)})" if kinds else ""
        rows = self._select(f"SELECT number, body FROM acts WHERE number > ? {among} ORDER BY number", after, *kinds)
        return {number: msgspec.json.decode(body, type=Act) for number, body in rows}

    def last_act(self) -> int:
        return max((int(number or 0) for (number,) in self._select("SELECT max(number) FROM acts")), default=0)

    def add_report(self, report: Report) -> None:
        """One that has the id of another is the same report again."""
        statement = "INSERT INTO reports SELECT ?, game, ?, ?, ? FROM games WHERE game = ? ON CONFLICT DO NOTHING"
        self._change(statement, report.id, report.time, report.closed, _json(report), report.game)

    def reports(self, game: str | None = None) -> list[Report]:
        """Oldest first, closed ones included."""
        where, values = ("", ()) if game is None else ("WHERE game = ?", (game,))
        rows = self._select(f"SELECT body, closed FROM reports {where} ORDER BY made, report", *values)
        return [replace(msgspec.json.decode(body, type=Report), closed=closed) for body, closed in rows]

    def close_report(self, report: str, time: int) -> None:
        self._change("UPDATE reports SET closed = ? WHERE report = ? AND closed IS NULL", time, report)

    def block(self, player: str, other: Blocked) -> None:
        self._change("INSERT INTO blocks VALUES (?, ?, ?) ON CONFLICT DO NOTHING", player, other.player, other.name)

    def unblock(self, player: str, other: str) -> None:
        self._change("DELETE FROM blocks WHERE player = ? AND blocked = ?", player, other)

    def blocks(self, player: str) -> list[Blocked]:
        rows = self._select("SELECT blocked, name FROM blocks WHERE player = ? ORDER BY name, blocked", player)
        return [Blocked(*row) for row in rows]

    def blocks_among(self, players: Collection[str]) -> set[tuple[str, str]]:
        """Each is a player, and another whom they block."""
        marks = _marks(players)
        query = f"SELECT player, blocked FROM blocks WHERE player IN ({marks}) AND blocked IN ({marks})"
        return {(player, blocked) for player, blocked in self._select(query, *players, *players)}

    def every_block(self) -> list[tuple[str, Blocked]]:
        return [(player, Blocked(*rest)) for player, *rest in self._select("SELECT player, blocked, name FROM blocks")]

    def lines(self, *, game: str | None = None, player: str | None = None) -> list[tuple[str, int, Said]]:
        """The chat of a game, or else of a player, that is not erased: each line with its game and its note's id."""
        where, value = ("game = ?", game) if game is not None else ("body LIKE ?", f'%"player":"{player}"%')
        query = f"SELECT game, id, body FROM notes WHERE {where} AND body LIKE ? ORDER BY game, id"
        rows = self._read(query.replace("?", self._parameter), (value, _SAID.strip("'")))
        lines = [(at, number, msgspec.json.decode(body, type=Said)) for at, number, body in rows]
        return [line for line in lines if line[2].text and player in (None, line[2].player)]

    def erase(self, game: str, number: int, line: Said) -> None:
        """The line keeps its place, by which later ones are numbered and carried to the next table."""
        self._change("UPDATE notes SET body = ? WHERE game = ? AND id = ?", _json(replace(line, text="")), game, number)

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._read(query.replace("?", self._parameter), values) if self._exists else []

    def _change(self, statement: str, *values: object) -> list[Any]:
        return self._write(statement.replace("?", self._parameter), values)


def may_be_removed(games: Sequence[str], notes: int, parameter: str) -> tuple[str, list[object]]:
    """The query for whether the games are over, are not reported, have no sequel, and have had no note since."""
    these = f"({_marks(games)})"
    query = f"""
        SELECT (SELECT count(*) FROM endings WHERE game IN {these}) = ?
            AND (SELECT count(*) FROM notes WHERE game IN {these}) = ?
            AND NOT EXISTS (SELECT 1 FROM reports WHERE game IN {these} AND closed IS NULL)
            AND NOT EXISTS (SELECT 1 FROM games WHERE previous IN {these} AND game NOT IN {these})
    """
    return query.replace("?", parameter), [*games, len(games), *games, notes, *games, *games, *games]


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _json(value: Struct) -> str:
    return msgspec.json.encode(value).decode()
