"""The tables of a PostgreSQL log, in a schema named `rebound`, and the steps that bring them up to date."""

from contextlib import ExitStack
from typing import Final

from events.log import later_tables, moderation, tournaments
from events.log.postgres.connection import Connection
from events.log.store import LogError, require_schema

_MIGRATION_LOCK: Final = int.from_bytes(b"Rbnd")

_TABLES: Final = """
CREATE SCHEMA IF NOT EXISTS rebound;
CREATE TABLE migrations (version integer PRIMARY KEY);

CREATE TABLE games (
    game text COLLATE "C" PRIMARY KEY,
    seats integer NOT NULL,
    format text NOT NULL,
    secret bytea NOT NULL,
    invite_hash bytea,
    parent text,
    terms text NOT NULL,
    delayed boolean NOT NULL,
    match_id text,
    previous text COLLATE "C" UNIQUE,
    round text,
    round_table integer
);
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX games_by_round ON games (round) WHERE round IS NOT NULL;
CREATE INDEX games_with_a_delay ON games (game) WHERE delayed;
CREATE UNIQUE INDEX one_match_a_table ON games (round, round_table) WHERE round IS NOT NULL AND previous IS NULL;

-- How each game stands, and who owns it. An append changes no indexed column, so its update stays within the page.
CREATE TABLE heads (
    game text COLLATE "C" PRIMARY KEY REFERENCES games,
    created bigint NOT NULL,
    listed boolean NOT NULL,
    status text NOT NULL DEFAULT 'waiting',
    seq bigint NOT NULL DEFAULT 0,
    active bigint,
    node text,
    epoch bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 70);
CREATE INDEX heads_by_age ON heads (created);
CREATE INDEX heads_unfinished ON heads (status, listed, created) WHERE status <> 'finished';

CREATE TABLE batches (
    game text COLLATE "C",
    seq bigint,
    hash bytea NOT NULL,
    salt bytea NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (game, seq)
);

-- The seats that are not free. `summary` and `body` are JSON, kept as text because jsonb cannot hold a NUL.
CREATE TABLE seats (
    game text COLLATE "C" REFERENCES games,
    seat integer,
    status text NOT NULL,
    folded_name bytea NOT NULL,
    summary text NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (game, seat)
);

CREATE TABLE notes (
    game text COLLATE "C" REFERENCES games,
    id bigint GENERATED ALWAYS AS IDENTITY,
    body text NOT NULL,
    PRIMARY KEY (game, id)
);

CREATE TABLE endings (
    game text COLLATE "C" PRIMARY KEY REFERENCES games,
    ended bigint NOT NULL,
    turns integer NOT NULL,
    winners text NOT NULL,
    reason text NOT NULL,
    public_key text NOT NULL,
    signature text NOT NULL
);
CREATE INDEX endings_by_age ON endings (ended);

CREATE TABLE judges (token_hash bytea PRIMARY KEY, name text COLLATE "C" NOT NULL, issued bigint NOT NULL);
CREATE TABLE revocations (token_hash bytea PRIMARY KEY REFERENCES judges, revoked bigint NOT NULL);

-- A game whose node has no row here is free.
CREATE TABLE nodes (node text PRIMARY KEY, address text NOT NULL, secret text NOT NULL, expires timestamptz NOT NULL);
CREATE TABLE signing_key (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), pem bytea NOT NULL);

CREATE FUNCTION refuse(reason text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN RAISE integrity_constraint_violation USING MESSAGE = reason; END $$;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN PERFORM rebound.refuse('the log is append-only'); END $$;
"""

_GUARDS: Final = "".join(
    f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} EXECUTE FUNCTION refuse_change();"
    for table in ("games", "batches", "notes", "endings", "judges", "revocations")
)

# A whole group is one call, and so one round trip. `postgres_rows` makes its argument.
_APPEND: Final = """
CREATE FUNCTION append(appends jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    a record;
    s record;
BEGIN
    FOR a IN SELECT * FROM jsonb_to_recordset(appends) AS (
        game text, epoch bigint, time bigint, after bigint,
        opening jsonb, batches jsonb, seats jsonb, notes jsonb, ending jsonb
    ) LOOP
        IF a.opening IS NOT NULL THEN
            INSERT INTO games
            SELECT a.game, seats, format, decode(secret, 'base64'), decode(invite_hash, 'base64'), parent, terms,
                delayed, match_id, previous, round, round_table
            FROM jsonb_to_record(a.opening) AS (
                seats integer, format text, secret text, invite_hash text, parent text, terms text,
                delayed boolean, match_id text, previous text, round text, round_table integer
            );
            INSERT INTO heads (game, created, listed)
            VALUES (a.game, (a.opening->'created')::bigint, (a.opening->'listed')::boolean);
        END IF;

        -- The fence. A claim updates this row too, so it comes wholly before this commit or wholly after.
        UPDATE heads
        SET seq = seq + jsonb_array_length(a.batches), active = CASE WHEN a.after IS NULL THEN active ELSE a.time END
        WHERE game = a.game AND epoch = a.epoch AND seq = coalesce(a.after, seq);
        IF NOT FOUND THEN
            PERFORM refuse(CASE
                WHEN EXISTS (SELECT FROM heads WHERE game = a.game AND epoch <> a.epoch) THEN 'it has a new owner'
                ELSE 'a batch must follow the last one of its game'
            END);
        END IF;

        INSERT INTO batches
        SELECT a.game, seq, decode(hash, 'base64'), decode(salt, 'base64'), decode(body, 'base64')
        FROM jsonb_to_recordset(a.batches) AS (seq bigint, hash text, salt text, body text);

        IF a.seats IS NOT NULL THEN
            FOR s IN SELECT * FROM jsonb_to_recordset(a.seats) AS (
                seat integer, status text, folded_name text, summary text, body text
            ) LOOP
                DELETE FROM seats WHERE game = a.game AND seat = s.seat AND (status <> 'taken' OR s.status = 'free');
                INSERT INTO seats
                SELECT a.game, s.seat, s.status, decode(s.folded_name, 'base64'), s.summary, s.body
                WHERE s.status <> 'free';
            END LOOP;
            UPDATE heads SET status = CASE
                WHEN (SELECT count(*) FROM seats WHERE game = a.game AND status = 'taken')
                    = (SELECT seats FROM games WHERE game = a.game) THEN 'playing'
                ELSE 'waiting'
            END
            WHERE game = a.game AND status <> 'finished';
        END IF;
        IF a.notes IS NOT NULL THEN
            INSERT INTO notes (game, body) SELECT a.game, jsonb_array_elements_text(a.notes);
        END IF;
        IF a.ending IS NOT NULL THEN
            INSERT INTO endings SELECT a.game, * FROM jsonb_to_record(a.ending) AS (
                time bigint, turns integer, winners text, reason text, public_key text, signature text
            );
            UPDATE heads SET status = 'finished' WHERE game = a.game;
        END IF;
    END LOOP;
END $$;
"""

# Nodes of the first schema relay in the clear, and would make tables that no judge is assigned to.
_ASSIGNMENTS_AND_KEY: Final = f"""
SELECT refuse('nodes of release 0.1.0 are running. Stop them all, and then start the new ones')
FROM nodes WHERE expires > now();

CREATE TABLE assignments (token_hash bytea REFERENCES judges, game text COLLATE "C", PRIMARY KEY (game, token_hash));
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON assignments EXECUTE FUNCTION refuse_change();
CREATE TABLE server_key (only_row boolean PRIMARY KEY CHECK (only_row), public_key text NOT NULL);
{later_tables.FILL}
CREATE TABLE pulse AS SELECT now() AS beat;
"""

_TOURNAMENTS: Final = f"""
{tournaments.tables("bytea")}
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_entries EXECUTE FUNCTION refuse_change();
"""

_UNLESS_REMOVED: Final = "".join(
    f"""
DROP TRIGGER append_only ON {table};
CREATE TRIGGER append_only BEFORE {"" if table == "notes" else "UPDATE OR"} DELETE OR TRUNCATE ON {table}
WHEN (current_setting('rebound.removing', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION refuse_change();
"""
    for table in ("games", "batches", "notes", "endings", "assignments")
)

# Older nodes would let in those who are banned, and log a signed answer without its signature.
_PLAYERS_AND_MODERATION: Final = f"""
SELECT refuse('nodes of release 0.2.0 are running. Stop them all, and then start the new ones')
FROM nodes WHERE expires > now();

ALTER TABLE seats ADD player text GENERATED ALWAYS AS (substring(summary FROM '"([0-9a-f]{{32}})"]$')) STORED;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
{moderation.TABLES}
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON acts EXECUTE FUNCTION refuse_change();
{_UNLESS_REMOVED}
CREATE TRIGGER only_erased BEFORE UPDATE ON notes FOR EACH ROW
WHEN (NOT ({moderation.ERASES_A_LINE})) EXECUTE FUNCTION refuse_change();
"""

# Only ever add a step. Unless the nodes of the last release can go on running under it, it must refuse while they do.
MIGRATIONS: Final = [_TABLES + _GUARDS + _APPEND, _ASSIGNMENTS_AND_KEY, _TOURNAMENTS, _PLAYERS_AND_MODERATION]


def migrate(connection: Connection) -> None:
    """Nodes that start together take turns, and the later ones find nothing left to do."""
    [(encoding,)] = connection.execute("SELECT current_setting('server_encoding')")
    if encoding != "UTF8":
        raise LogError(f"{connection.name} is encoded in {encoding}. Make the database with ENCODING 'UTF8'.")
    if version_of(connection) < len(MIGRATIONS):
        with ExitStack() as for_the_commit, connection.transaction():
            connection.execute("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '60s'")
            connection.execute("SELECT pg_advisory_xact_lock(%s)", (_MIGRATION_LOCK,))
            for version in range(version_of(connection), len(MIGRATIONS)):
                connection.execute(MIGRATIONS[version])
                connection.execute("INSERT INTO migrations VALUES (%s)", (version + 1,))
            for_the_commit.enter_context(connection.impatient())


def check(connection: Connection) -> int:
    if not (version := version_of(connection)):
        raise LogError(f"There is no log at {connection.name}.")
    require_schema(connection.name, version, len(MIGRATIONS))
    return version


def version_of(connection: Connection) -> int:
    if not connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'rebound' AND tablename = 'migrations'"):
        return 0
    [(version,)] = connection.execute("SELECT max(version) FROM rebound.migrations")
    return int(version)
