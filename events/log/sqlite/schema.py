"""The tables of a SQLite log, and the triggers by which the database itself keeps them append-only."""

from typing import Final

from events.log import later_tables, moderation, tournaments

APPLICATION_ID: Final = int.from_bytes(b"Rbnd")

_TABLES: Final = """
CREATE TABLE games (
    game TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    format TEXT NOT NULL,
    secret BLOB NOT NULL,
    invite_hash BLOB,
    parent TEXT,
    terms TEXT NOT NULL,
    listed INTEGER NOT NULL,
    match_id TEXT,
    previous TEXT UNIQUE,
    round TEXT,
    round_table INTEGER
) WITHOUT ROWID;
CREATE INDEX games_by_age ON games (created);
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX games_by_round ON games (round) WHERE round IS NOT NULL;

CREATE TABLE batches (
    game TEXT NOT NULL REFERENCES games,
    seq INTEGER NOT NULL,
    stored INTEGER,
    hash BLOB NOT NULL,
    salt BLOB NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (game, seq)
);

CREATE TABLE seats (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    token_hash BLOB,
    bot TEXT,
    deck TEXT NOT NULL,
    entropy TEXT NOT NULL,
    status TEXT NOT NULL
);

-- An index, kept by a trigger, so that reading a table's seats costs the same however often they have changed.
CREATE TABLE latest_seats (game TEXT, seat INTEGER, id INTEGER NOT NULL, PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE TRIGGER seat_changed AFTER INSERT ON seats
BEGIN REPLACE INTO latest_seats VALUES (NEW.game, NEW.seat, NEW.id); END;
CREATE VIEW seating AS SELECT * FROM latest_seats JOIN seats USING (game, seat, id) WHERE status != 'free';

CREATE TABLE notes (id INTEGER PRIMARY KEY, game TEXT NOT NULL REFERENCES games, body TEXT NOT NULL);
CREATE INDEX notes_by_game ON notes (game);

CREATE TABLE endings (
    game TEXT PRIMARY KEY REFERENCES games,
    ended INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    winners TEXT NOT NULL,
    reason TEXT NOT NULL,
    public_key TEXT NOT NULL,
    signature TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX endings_by_age ON endings (ended);

CREATE TABLE judges (token_hash BLOB PRIMARY KEY, name TEXT NOT NULL, issued INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE revocations (token_hash BLOB PRIMARY KEY REFERENCES judges, revoked INTEGER NOT NULL) WITHOUT ROWID;

-- An index, kept by triggers, so that the lobby and the sweep never read through finished games.
CREATE TABLE unfinished (game TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TRIGGER game_opened AFTER INSERT ON games BEGIN INSERT INTO unfinished VALUES (NEW.game); END;
CREATE TRIGGER game_ended AFTER INSERT ON endings BEGIN DELETE FROM unfinished WHERE game = NEW.game; END;

CREATE TRIGGER seats_are_not_stolen BEFORE INSERT ON seats
WHEN NEW.status != 'free'
    AND EXISTS (SELECT 1 FROM seating WHERE game = NEW.game AND seat = NEW.seat AND status = 'taken')
BEGIN SELECT RAISE(ABORT, 'the log is append-only: that seat is taken'); END;

CREATE TRIGGER batches_follow_on BEFORE INSERT ON batches
WHEN NEW.seq IS NOT 1 + coalesce((SELECT max(seq) FROM batches WHERE game = NEW.game), 0)
BEGIN SELECT RAISE(ABORT, 'the log is append-only: a batch must follow the last one of its game'); END;
"""

# REPLACE deletes a row without firing its delete trigger, so an insert that meets an old row is refused as well.
_SAME_ROW: Final = {
    "games": "game = NEW.game",
    "batches": "rowid = NEW.rowid",
    "seats": "id = NEW.id",
    "notes": "id = NEW.id",
    "endings": "game = NEW.game",
    "judges": "token_hash = NEW.token_hash",
    "revocations": "token_hash = NEW.token_hash",
}
_REFUSE: Final = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;"


def _guards(same_rows: dict[str, str]) -> str:
    return "".join(
        f"""
CREATE TRIGGER {table}_no_update BEFORE UPDATE ON {table} {_REFUSE}
CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} {_REFUSE}
CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table}
WHEN EXISTS (SELECT 1 FROM {table} WHERE {same_row}) {_REFUSE}
"""
        for table, same_row in same_rows.items()
    )


_ASSIGNMENTS_AND_KEY: Final = f"""
CREATE TABLE assignments (
    token_hash BLOB NOT NULL REFERENCES judges,
    game TEXT NOT NULL,
    PRIMARY KEY (game, token_hash)
) WITHOUT ROWID;
{_guards({"assignments": "game = NEW.game AND token_hash = NEW.token_hash"})}
CREATE TABLE server_key (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), public_key TEXT NOT NULL);
{later_tables.FILL}
"""

_TOURNAMENTS: Final = tournaments.tables("BLOB") + _guards(
    {"tournament_entries": "rowid = NEW.rowid OR (tournament = NEW.tournament AND seq = NEW.seq)"}
)

_OF_A_GAME: Final = ("batches", "seats", "notes", "endings", "assignments", "games")
_UNLESS_REMOVED: Final = "".join(
    f"""
DROP TRIGGER {table}_no_delete;
CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} WHEN OLD.game NOT IN (SELECT game FROM removing) {_REFUSE}
"""
    for table in _OF_A_GAME
)

_PLAYERS_AND_MODERATION: Final = f"""
ALTER TABLE seats ADD COLUMN player TEXT;
ALTER TABLE seats ADD COLUMN key TEXT;
ALTER TABLE seats ADD COLUMN signature TEXT NOT NULL DEFAULT '';
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX seats_by_game ON seats (game);
{moderation.TABLES}
{_guards({"acts": "rowid = NEW.rowid OR number = NEW.number"})}
DROP TRIGGER notes_no_update;
CREATE TRIGGER notes_no_update BEFORE UPDATE ON notes WHEN NOT ({moderation.ERASES_A_LINE}) {_REFUSE}

-- The one way to delete: a finished game that is put here goes whole, and then so does its row.
CREATE TABLE removing (game TEXT PRIMARY KEY) WITHOUT ROWID;
{_UNLESS_REMOVED}
CREATE TRIGGER only_finished_games_go BEFORE INSERT ON removing
WHEN NEW.game NOT IN (SELECT game FROM endings) {_REFUSE}
CREATE TRIGGER game_removed AFTER INSERT ON removing
BEGIN
    {"".join(f"DELETE FROM {table} WHERE game = NEW.game;" for table in ("latest_seats", "reports", *_OF_A_GAME))}
    DELETE FROM removing WHERE game = NEW.game;
END
"""

# Only ever add a step. A log's `user_version` is the number that it has had.
MIGRATIONS: Final = [
    f"{_TABLES}{_guards(_SAME_ROW)} PRAGMA application_id = {APPLICATION_ID}",
    _ASSIGNMENTS_AND_KEY,
    _TOURNAMENTS,
    _PLAYERS_AND_MODERATION,
]
