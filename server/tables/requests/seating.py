"""Taking a seat, finding it again, and leaving it before the game starts."""

import hmac
from contextlib import nullcontext
from typing import NamedTuple

from msgspec.structs import replace

from events.log import Deck, Seat, derived_token, hash_token, new_token
from events.log.notes import CallClosed, ChatClosed, Muted, Note
from events.views import Audience
from server.rules.projector.projector import Refused
from server.tables.audience.followers import Follower
from server.tables.requests import chat
from server.tables.requests.following import Subscription, follow
from server.tables.storage.blocks import blocks_at
from server.tables.storage.creating import sit
from server.tables.table.signatures import signed_for
from server.tables.table.table import Table


class Entrant(NamedTuple):
    """Whoever is about to sit down, with a deck that has been checked. The same `key` gives the same token.

    `public` is their own key, with which they made the `signature`.
    """

    name: str
    deck: Deck
    entropy: str
    key: str | None
    public: str | None = None
    signature: str | None = None


class Credential(NamedTuple):
    """What shows that a seat is one's own: its token, or else the key that holds it."""

    token: str | None
    key: str | None = None
    seat: int | None = None


def check_invite(table: Table, invite: str | None) -> None:
    wanted = table.keys.invite_hash
    if wanted is None or not (table.terms.listed or hmac.compare_digest(wanted, hash_token(invite or ""))):
        raise Refused("bad_invite", "That is not the invitation to this table.")


async def resume(table: Table, credential: Credential, follower: Follower, after: int) -> Subscription:
    await chat.carry_over(table)
    # Until the game starts a seat can change hands, so the token must not be checked in the middle of that.
    async with nullcontext() if table.projector.started else table.locked():
        return follow(table, follower, Audience.of_seat(seat_of(table, credential)), after)


async def join(table: Table, entrant: Entrant, follower: Follower) -> tuple[str, Subscription]:
    """Gives the seat's token. A new player comes in just before their own batch, and so gets that one live."""
    token = new_token() if entrant.key is None else derived_token(table.keys.secret, "seat", entrant.key)
    async with table.locked():
        if (held := _holder(table, token)) is not None:
            return token, follow(table, follower, Audience.of_seat(held))
        number = table.projector.next_seat
        seat = Seat(number, entrant.name, hash_token(token), None, entrant.deck, entrant.entropy)
        seat = signed_for(table, seat, entrant.public, entrant.signature)
        if any(number in pair for pair in await blocks_at(table.services, [*table.seats.values(), seat])):
            raise Refused("blocked", "You have blocked a player at this table, or one has blocked you.")
        events = await table.services.workers.run(lambda: sit(table.projector, seat))
        subscription = follow(table, follower, Audience.of_seat(number))
        await table.commit(events, [seat])
        return token, subscription


async def leave(subscription: Subscription) -> None:
    """Frees the seat at an open table. A table of reserved seats cannot be played without it, and ends."""
    table, number = subscription.table, subscription.audience.seat
    assert number is not None
    async with table.locked():
        if not table.followers.has(subscription.follower, subscription.audience):
            raise Refused("not_seated", "This seat is now played from another connection.")
        seat = table.seats[number]
        if seat.status == "taken":
            await table.commit(
                table.projector.stand_up(number), [Seat(number, "", status="free")], _tidied(table, number)
            )
        elif table.notes.event is not None and len(table.seats) > 2:
            raise Refused("not_now", "The others can play without you. Drop from the event, or concede once it starts.")
        else:
            await table.commit(table.projector.abandon("withdrawn"), [replace(seat, status="withdrawn")])
        subscription.cancel()


def _tidied(table: Table, seat: int) -> list[Note]:
    """Whoever comes next inherits nothing of the player who leaves."""
    notes: list[Note] = [Muted(*pair, False) for pair in sorted(table.notes.mutes) if seat in pair]
    if seat in table.notes.calls:
        notes.append(CallClosed(seat))
    if table.notes.chat:
        notes.append(ChatClosed(tuple(sorted(table.seats.keys() - {seat}))))
    return notes


def seat_of(table: Table, credential: Credential) -> int:
    token, key, wanted = credential
    if token is None:
        held = (each.number for each in table.seats.values() if key and each.key == key)
        if (seat := min((each for each in held if wanted in (None, each)), default=None)) is None:
            raise Refused("bad_token", "Give a seat's token, or first identify with the key that holds one.")
    elif (seat := _holder(table, token)) is None:
        raise Refused("bad_token", "That is not the token of a seat in this game.")
    table.services.sanctions.require_none("ban", table.services.time.now(), table.seats[seat].player)
    return seat


def _holder(table: Table, token: str) -> int | None:
    hashed = hash_token(token)
    return next((number for number, seat in table.seats.items() if seat.token_hash == hashed), None)
