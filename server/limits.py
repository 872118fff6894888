"""How much a client may ask of the server. Each limit is far above what real play needs."""

from typing import Annotated

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from server.cards.decklists.formats import MOST_CARDS

Amount = Annotated[int, Field(gt=0, le=10**9)]


class Limits(BaseSettings):
    """An operator sets each with `--limit`, or as `REBOUND_` and its name in the environment."""

    model_config = SettingsConfigDict(env_prefix="REBOUND_", frozen=True)

    message_bytes: Amount = 64 * 1024
    nesting: Annotated[int, Field(ge=3, le=100)] = 16
    deck_cards: Annotated[int, Field(gt=0, le=MOST_CARDS)] = MOST_CARDS
    name_chars: Amount = 64
    text_chars: Amount = 500
    tables_a_minute: Amount = 60
    lookups_a_minute: Amount = 600
    reviews_a_minute: Amount = 30
    files_a_minute: Amount = 4
    files_at_once: Amount = 16
    file_bytes: Amount = 4 * 1024 * 1024
    file_seconds: Amount = 60
    sockets_an_address: Amount = 500
    refusals_a_second: Amount = 200
    asides_a_minute: Amount = 120
    cancels_a_minute: Amount = 100
    joins_a_minute: Amount = 60
    reports_a_minute: Amount = 10
    blocks_a_player: Amount = 1000
    signatures_a_second: Amount = 50
    notes_a_game: Amount = 10_000
    events_a_game: Amount = 1_000_000
    backlog_bytes: Amount = 1024 * 1024
    stalled_seconds: Amount = 30
    idle_tables: Amount = 200
    sideboard_minutes: Amount = 5
    waiting_minutes: Amount = 60
    abandoned_hours: Amount = 72
    stopping_seconds: Annotated[int, Field(gt=0, le=3600)] = 20
    lease_seconds: Annotated[int, Field(ge=2, le=3600)] = 4

    @property
    def frame_bytes(self) -> int:
        """A longer message is not even read, so it gets the websocket's close code 1009 instead of an error."""
        return 16 * self.message_bytes
