"""705, 706: flipping coins and rolling dice, with the game's committed randomness."""

from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.questions import Play

HEADS: Final = 1
# No card comes near this many at once, but a number in a game may.
MOST_AT_ONCE: Final = 1000


class ExtraDie(RuleEffect, frozen=True):
    """Its controller rolls one more die, and ignores the lowest."""


class ExtraCoin(RuleEffect, frozen=True):
    """Its controller flips two coins for each one, and ignores one of them."""


def _toss(game: Game, sides: int, earlier: int) -> int:
    faces = tuple(range(1, sides + 1))
    result = game.chance.toss(game.state, faces, earlier)
    game.emit(ev.RandomDrawn(game.state.memory.random_draws, faces, result))
    return result[0]


def _helpers(game: Game, kind: type[RuleEffect], seat: int) -> int:
    return sum(ctx.controller == seat for _, ctx in game.standing(kind))


def flip_coin(ctx: Context, seat: int, *, called: bool) -> Play[bool]:
    """Tells whether it came up heads. Either call is as good as the other, so a player always calls heads."""
    game = ctx.game
    count = min(2 ** _helpers(game, ExtraCoin, seat), MOST_AT_ONCE)
    flips = [_toss(game, 2, earlier) == HEADS for earlier in range(count)]
    ask: Ask[bool] = Ask(game, seat, "modes", ctx.source, "the flip that counts")
    for heads in sorted(set(flips), reverse=True):
        word = ("lose", "win")[heads] if called else ("tails", "heads")[heads]
        ask.add(Option(word, "mode", value=word, text=word), heads)
    ask.outlives = lambda: False
    kept = flips.index((yield from ask.one()))
    for place, heads in enumerate(flips):
        game.emit(ev.CoinFlipped(seat, heads, called, place != kept, game.cause))
    return flips[kept]


def roll_dice(game: Game, seat: int, sides: int, count: int, ignoring: int = 0, plus: int = 0) -> list[int]:
    """The natural results, without the lowest few that the player is `ignoring`."""
    extra = _helpers(game, ExtraDie, seat) if count else 0
    results = [_toss(game, sides, earlier) for earlier in range(min(count, MOST_AT_ONCE) + extra)]
    ignored = sorted(range(len(results)), key=results.__getitem__)[: ignoring + extra]
    for place, result in enumerate(results):
        game.emit(ev.DieRolled(seat, sides, result, place in ignored, game.cause, plus))
    return [result for place, result in enumerate(results) if place not in ignored]
