"""106.4: choosing mana to add, and the mana that a player keeps as steps end."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.rules.context import Context
from server.rules.game import Game
from server.rules.model.mana_abilities import mana_text
from server.rules.questions import Ask, Play
from server.rules.status import set_mark

_KEPT: Final = "mana kept this turn"


def choose_mana(ctx: Context, options: Sequence[str]) -> Play[str]:
    ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose the mana to add")
    for mana in filter(None, options):
        ask.add(Option(mana, "mode", value=mana, text=mana_text((mana,))), mana)
    return (yield from ask.one()) if len(ask) else ""


def _kept(game: Game, seat: int) -> str:
    return str(game.state.players[seat].marks.get(_KEPT, ""))


def keep_mana(game: Game, seat: int, mana: str) -> None:
    """Until end of turn."""
    set_mark(game, seat, _KEPT, _kept(game, seat) + mana or None)


def spendable(game: Game, seat: int) -> str:
    """The pool, with the mana that will be lost first."""
    player = game.state.players[seat]
    if not player.mana or _KEPT not in player.marks:
        return player.mana
    kept = _kept(game, seat)
    return "".join((Counter(player.mana) - Counter(kept)).elements()) + kept


def spend_mana(game: Game, seat: int, mana: str) -> None:
    game.emit(ev.ManaSpent(seat, mana))
    if kept := _kept(game, seat):
        left = Counter(kept) & Counter(game.state.players[seat].mana)
        set_mark(game, seat, _KEPT, "".join(left.elements()) or None)


def empty_pool(game: Game, seat: int) -> None:
    """500.5. What is kept until end of turn is lost as the cleanup step ends (514.2)."""
    if game.state.step == "cleanup":
        set_mark(game, seat, _KEPT, None)
    kept = _kept(game, seat)
    if len(game.state.players[seat].mana) > len(kept):
        game.emit(ev.ManaEmptied(seat))
        if kept:
            game.emit(ev.ManaAdded(seat, kept))
