"""The caster's token, which shows every hand behind the table's delay for as long as every player consents."""

import hmac
from typing import Final

from events import vocabulary as ev
from events.log import hash_token, new_token
from events.log.notes import CasterTokenSet
from events.views import CASTER, EVENT_CASTER, Audience
from server.protocol.replies import CasterToken, Error
from server.rules.projector.projector import Refused
from server.tables.requests.chat import require_room_for_a_note
from server.tables.table.table import Table

_REVOKED: Final = Error("revoked", "The players have revoked this caster's token.")


def audience_at(table: Table) -> Audience:
    """An event hides its decks, whether the organiser issued the token or the players did."""
    return CASTER if table.notes.event is None else EVENT_CASTER


async def consent(table: Table, seat: int, consents: bool) -> None:
    async with table.locked():
        _require_delay(table)
        # The end of a game is still to be shown for as long as the delay, so a token can be revoked after it.
        too_late_to_log = table.projector.state.over and not consents
        events = [] if too_late_to_log else table.projector.note(ev.CasterConsentChanged(seat, consents))
        revokes = not consents and table.notes.caster_token_hash is not None
        await table.commit(events, notes=[CasterTokenSet(None)] if revokes else [])
        if revokes:
            table.followers.dismiss(audience_at(table), _REVOKED)


async def issue_token(table: Table) -> CasterToken:
    """It replaces any earlier one."""
    async with table.locked():
        _require_delay(table)
        require_room_for_a_note(table)
        if table.projector.state.over:
            raise Refused("game_over", "This game is over.")
        if not table.projector.started:
            raise Refused("not_started", "The game starts when every seat is taken.")
        players = table.projector.state.players
        if missing := [player.name for player in players if player.bot is None and not player.consents_to_caster]:
            raise Refused("no_consent", f"A caster needs the consent of {', '.join(missing)} too.")
        token = new_token()
        await table.commit((), notes=[CasterTokenSet(hash_token(token))])
        table.followers.dismiss(audience_at(table), _REVOKED)
        return CasterToken(token, table.notes.caster_tokens)


def check_token(table: Table, token: str) -> None:
    if not hmac.compare_digest(table.notes.caster_token_hash or b"", hash_token(token)):
        raise Refused("bad_token", "That is not the caster's token for this game, or it has been revoked.")


def _require_delay(table: Table) -> None:
    if not table.terms.delay:
        raise Refused("no_delay", "This table has no delay, so a caster would show the hands as they are played.")
