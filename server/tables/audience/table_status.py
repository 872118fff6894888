"""The `table` message: what a follower needs to know that is not in the game's events."""

from collections.abc import Collection
from typing import Final

from events.log import Deck, Seat
from events.log.records import fingerprints
from events.values import names_only
from events.views import Audience
from server.protocol.replies import ReservedSeat, TableStatus
from server.tables.audience.followers import DELAYED, Followers
from server.tables.storage.match_score import MatchScore
from server.tables.storage.notes import Notes

NOTHING_TO_SAY: Final = TableStatus()


def table_status(
    audience: Audience,
    seats: Collection[Seat],
    notes: Notes,
    score: MatchScore,
    followers: Followers,
    *,
    sees_the_end: bool,
    starts_in: int | None,
    start_shown_in: int | None,
) -> TableStatus:
    """An audience that is behind the delay does not yet see the end, and so neither the score nor the next game.

    If it does not see the start either, it is told when it will.
    """
    waiting = {seat.number: seat for seat in seats if seat.status != "taken"}
    own = None if audience.seat is None else waiting.get(audience.seat)
    deck = None if own is None else own.deck
    calls = (*(score.calls if waiting else ()), *notes.open_calls(score.summary.game))
    under_way = audience in DELAYED and start_shown_in is not None
    present = {each.seat for each in followers.audiences}
    away = sorted(seat.number for seat in seats if seat.bot is None and seat.number not in present)
    # A single game has a score only if it is forfeited, when no event names its winner.
    scored = score.summary.terms.best_of > 1 or (waiting and score.after.winners)
    return TableStatus(
        reserved=tuple(ReservedSeat(number, seat.name, seat.status) for number, seat in sorted(waiting.items())),
        deck=None if deck is None else Deck(names_only(deck.main), names_only(deck.sideboard)),
        starts_in=start_shown_in if under_way else starts_in if waiting else None,
        match=None if not scored else score.after if sees_the_end else score.before,
        next=score.next if sees_the_end else None,
        judges=() if audience in DELAYED else tuple(sorted(set(followers.judge_names.values()))),
        muted=tuple(sorted(other for seat, other in notes.mutes if seat == audience.seat)),
        calls=tuple(call for call in calls if audience.role == "judge" or call.seat == audience.seat),
        caster=notes.caster_tokens if notes.caster_token_hash and audience not in DELAYED else None,
        under_way=under_way,
        away=() if score.summary.ending or (audience in DELAYED and not waiting) else tuple(away),
        paired=score.summary.pairing is not None,
        event=notes.event,
        keys=fingerprints(seats, score.summary.seats),
        watching=followers.watching,
    )
