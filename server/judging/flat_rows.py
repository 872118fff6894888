"""A finished game as rows of two flat tables: one for each seat, and one for each card drawn or cast."""

import re
from datetime import UTC, datetime, timedelta
from typing import Final, NamedTuple

from events import GameState, Player
from events import vocabulary as ev
from replays import Replay
from server.cards.decklists import DeckReport

_EPOCH: Final = datetime.fromtimestamp(0, UTC)
# As `rebound simulate` names a player.
_SIMULATED: Final = re.compile(r"(\w+) \d with (.+)")


class SeatRow(NamedTuple):
    game: str
    seat: int
    player: str
    bot: str
    deck: str
    deck_hash: str
    commanders: str
    went_first: bool
    mulligans: int
    result: str
    lost_because: str
    life: int
    turns: int
    seats: int
    format: str
    began: str
    match: str
    number: int


class CardRow(NamedTuple):
    """`mulligans` are those taken so far, which tells the opening hands of turn 0 apart."""

    game: str
    seat: int
    turn: int
    step: str
    action: str
    card: str
    zone: str
    mulligans: int


def flat_rows(replay: Replay) -> tuple[list[SeatRow], list[CardRow]]:
    """What a rewind took back is left out. In a view, a card that was not seen has no name."""
    cards: list[CardRow] = []
    losses: dict[int, str] = {}
    # How many rows there were at the last grant of priority, by the end of each batch.
    anchored, at_seq = 0, dict[int, int]()
    for seq, state, event in replay.steps():
        match event:
            case ev.ZoneChanged(reason="draw", destination="hand"):
                cards.append(_card_row(replay, state, event.owner, "draw", event.card or "", "library"))
            case ev.SpellCast():
                cards.append(_card_row(replay, state, event.casting.seat, "cast", event.card, event.casting.zone))
            case ev.PlayerLost():
                losses[event.seat] = event.reason
            case ev.PriorityGranted():
                anchored = len(cards)
            case ev.StateSet():
                anchored = at_seq.get(event.seq or 0, anchored)
                del cards[anchored:]
        at_seq[seq] = anchored
    ended = replay.state_at(replay.last_seq)
    return [_seat_row(replay, ended, each, losses.get(each.seat, "")) for each in ended.players], cards


def _card_row(replay: Replay, state: GameState, seat: int, action: str, card: str, zone: str) -> CardRow:
    mulligans = state.players[seat].mulligans if 0 <= seat < len(state.players) else 0
    return CardRow(replay.game, seat, state.turn, state.step or "", action, card, zone, mulligans)


def _seat_row(replay: Replay, state: GameState, player: Player, lost_because: str) -> SeatRow:
    simulated = _SIMULATED.fullmatch(player.name) if replay.game.startswith("sim-") else None
    bot, deck = simulated.groups() if simulated else (player.bot or "", "")
    report = DeckReport(player.deck, player.sideboard)
    abandoned = any(isinstance(event, ev.GameAbandoned) for event in replay.batch(replay.last_seq).events)
    undecided = "abandoned" if abandoned else "draw"
    began = _EPOCH + timedelta(milliseconds=min(max(replay.batch(1).time, 0), 2**46))
    return SeatRow(
        replay.game,
        player.seat,
        player.name,
        bot,
        deck,
        report.hash if player.deck else "",
        "; ".join(entry.name for entry in report.commanders),
        state.starting_seat == player.seat,
        player.mulligans,
        "win" if player.seat in state.winners else "loss" if state.winners else undecided,
        lost_because,
        player.life,
        state.turn,
        state.seats,
        state.format,
        f"{began:%Y-%m-%dT%H:%M:%SZ}",
        state.terms.match or "",
        state.terms.number,
    )
