"""106.4, 106.6: a player's mana pool. Marks on the player say which of its mana is kept or restricted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.mana_abilities import ManaRestriction, mana_text
from server.rules.core.questions import Ask, Play


class _Origin(NamedTuple):
    """The id of what made restricted mana, and the key of the restriction."""

    source: int
    restriction: str


_KEPT: Final = Mark("mana kept this turn", str)
_RESTRICTED: Final = MarkFamily("restricted mana:{}:{}", _Origin, str)


def choose_mana(ctx: Context, options: Sequence[str]) -> Play[str]:
    ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose the mana to add")
    for mana in filter(None, options):
        ask.add(Option(mana, "mode", value=mana, text=mana_text((mana,))), mana)
    return (yield from ask.one()) if len(ask) else ""


def _marked(game: Game, seat: int, mark: Mark[str]) -> str:
    return mark.get(game.state.players[seat]) or ""


def _without(mana: str, other: str) -> str:
    return "".join((Counter(mana) - Counter(other)).elements())


def keep_mana(game: Game, seat: int, mana: str) -> None:
    """Until end of turn."""
    _KEPT.set(game, seat, _marked(game, seat, _KEPT) + mana or None)


def restrict_mana(game: Game, seat: int, mana: str, source: GameObject, restriction: ManaRestriction) -> None:
    mark = _RESTRICTED[_Origin(source.id, game.catalogue.key(restriction))]
    mark.set(game, seat, _marked(game, seat, mark) + mana or None)


def _restricted(game: Game, seat: int, spell: GameObject | None) -> Iterator[tuple[Mark[str], bool]]:
    """Each mark of restricted mana, and whether that can pay for the spell, or with None for anything else."""
    for origin in _RESTRICTED.keys_on(game.state.players[seat]):
        mark = _RESTRICTED[origin]
        source, restriction = game.state.find(origin.source), game.catalogue.ability(origin.restriction)
        if source is None or not isinstance(restriction, ManaRestriction):
            yield mark, False
        else:
            yield mark, restriction.allows(Context(game, source, seat), spell)


def spendable(game: Game, seat: int, spell: GameObject | None, *, restricted: bool = True) -> str:
    """What of the pool can pay for a spell or something else: restricted mana first, and mana that is kept last."""
    player = game.state.players[seat]
    if not player.mana or not player.marks:
        return player.mana
    kept = _marked(game, seat, _KEPT)
    first, rest = "", _without(player.mana, kept)
    for mark, allowed in _restricted(game, seat, spell):
        rest = _without(rest, _marked(game, seat, mark))
        first += _marked(game, seat, mark) * (allowed and restricted)
    return first + rest + kept


def spend_mana(game: Game, seat: int, mana: str, spell: GameObject | None) -> None:
    game.emit(ev.ManaSpent(seat, mana))
    player = game.state.players[seat]
    if not player.marks:
        return
    free = player.mana
    for mark, allowed in list(_restricted(game, seat, spell)):
        if allowed:
            had = _marked(game, seat, mark)
            mark.set(game, seat, _without(had, mana) or None)
            mana = _without(mana, had)
        free = _without(free, _marked(game, seat, mark))
    kept = _marked(game, seat, _KEPT)
    if lacking := _without(kept, free):
        _KEPT.set(game, seat, _without(kept, lacking) or None)


def empty_pool(game: Game, seat: int) -> None:
    """500.5. What is kept until end of turn is lost as the cleanup step ends (514.2)."""
    player = game.state.players[seat]
    if player.marks:
        if game.state.step == "cleanup":
            _KEPT.set(game, seat, None)
        for origin in _RESTRICTED.keys_on(player):
            _RESTRICTED[origin].set(game, seat, None)
    kept = _marked(game, seat, _KEPT)
    if len(player.mana) > len(kept):
        game.emit(ev.ManaEmptied(seat))
        if kept:
            game.emit(ev.ManaAdded(seat, kept))
