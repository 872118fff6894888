import sqlite3


def first_fault(connection: sqlite3.Connection) -> str | None:
    """Reads the whole file, and holds each index against its table."""
    try:
        [(found,)] = connection.execute("PRAGMA integrity_check(1)")
    except (sqlite3.DatabaseError, UnicodeError) as error:
        return str(error)
    return None if found == "ok" else str(found).splitlines()[-1]
