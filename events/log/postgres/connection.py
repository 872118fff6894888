"""Reading a postgresql:// URL. It may hold a password, so no message repeats it."""

import re
from typing import Final

import psycopg
from psycopg.conninfo import conninfo_to_dict

from events.log.store import LogError

# Without these, a database that vanishes would be waited for until the system gives up, which takes minutes.
_UNLESS_GIVEN: Final = {
    "application_name": "rebound",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_MALFORMED: Final = (
    "That PostgreSQL URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE,"
    " and percent-encode any @ / % & or space within a part."
)


def settings_of(url: str) -> dict[str, str]:
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        raise LogError(_MALFORMED) from None
    # A stray @ or / turns the rest of a password into a host, port or database, which errors would then name.
    after_credentials = re.sub(r"^\w+://([^@/]*@)?", "", url)
    if "@" in after_credentials or not re.fullmatch(r"[\d,]*", given.get("port", "")):
        raise LogError(_MALFORMED)
    # So does an @ in a password that is given as a parameter.
    if "password=" in url.removesuffix(after_credentials):
        raise LogError(_MALFORMED)
    return _UNLESS_GIVEN | given | {"client_encoding": "UTF8"}


def name_of(settings: dict[str, str]) -> str:
    """The URL as it may be shown."""
    user, host, port, database = (settings.get(part, "") for part in ("user", "host", "port", "dbname"))
    return f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"
