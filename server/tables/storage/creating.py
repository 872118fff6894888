"""Putting a new table into the log. It comes into memory like any other game, by being loaded."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from events.fairness import commitment_to
from events.log import Opening, Pairing, Seat, new_secret
from events.log.notes import Note
from events.values import Terms
from events.vocabulary import Event
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from server.tables.hosting.services import Services
from server.tables.storage.game_log import GameLog


class Plan(NamedTuple):
    """`holders` are the seats that are taken or reserved from the start."""

    seats: int
    format: str
    auto_pass: bool | None
    terms: Terms
    holders: Sequence[Seat] = ()
    invite_hash: bytes | None = None
    previous: str | None = None
    pairing: Pairing | None = None
    notes: Sequence[Note] = ()


async def open_table(services: Services, game: str, plan: Plan) -> str:
    """Gives the commitment. A match is named after its first game."""
    secret, terms = new_secret(), plan.terms
    if terms.best_of > 1 and terms.number == 1:
        terms = replace(terms, match=game)
    projector, commitment = Projector(services.catalogue, Chance(secret)), commitment_to(secret)
    batches = [projector.open(plan.seats, plan.format, commitment, auto_pass=plan.auto_pass, terms=terms)]
    if taken := [seat for seat in plan.holders if seat.status == "taken"]:
        batches += await services.workers.run(lambda: [sit(projector, seat) for seat in taken])
    projector.release()
    opening = Opening(
        services.time.now(), plan.seats, plan.format, secret, plan.invite_hash, None, terms, plan.previous, plan.pairing
    )
    await GameLog(services, game, secret).commit(batches, projector.state.turn, opening, plan.holders, plan.notes)
    if terms.listed:
        services.lobby_changed.set()
    return commitment


def sit(projector: Projector, seat: Seat) -> list[Event]:
    assert seat.deck is not None
    return projector.join(seat.name, seat.deck.main, seat.deck.sideboard, seat.entropy, seat.bot)
