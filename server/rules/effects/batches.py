"""614.16, 701.17: moves that replacement effects see as one event first: the tokens of an effect, or a mill."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from server.rules.core.game import Game
from server.rules.core.proposals import Creation, Milling, Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements


def replace_batches(game: Game, moves: Sequence[Move]) -> Play[Sequence[Move]]:
    if game.standing(Creation):
        moves = yield from _by_player(game, moves, "create", _create)
    if game.standing(Milling):
        moves = yield from _by_player(game, moves, "mill", _mill)
    return moves


def _by_player(
    game: Game, moves: Sequence[Move], reason: str, replaced: Callable[[Game, int, list[Move]], Play[list[Move]]]
) -> Play[list[Move]]:
    result = [each for each in moves if each.reason != reason]
    for seat in game.apnap():
        if theirs := [each for each in moves if each.reason == reason and each.subject.owner == seat]:
            result += yield from replaced(game, seat, theirs)
    return result


def _create(game: Game, seat: int, tokens: list[Move]) -> Play[list[Move]]:
    proposal = Creation(seat, tokens)
    yield from apply_replacements(game, proposal, seat, game.standing(Creation))
    return [] if proposal.cancelled else proposal.tokens


def _mill(game: Game, seat: int, cards: list[Move]) -> Play[list[Move]]:
    proposal = Milling(seat, len(cards))
    yield from apply_replacements(game, proposal, seat, game.standing(Milling))
    top = [] if proposal.cancelled else game.state.players[seat].library[: -proposal.amount - 1 : -1]
    return [replace(cards[0], subject=card, afterwards=list(cards[0].afterwards)) for card in game.in_zone(top)]
