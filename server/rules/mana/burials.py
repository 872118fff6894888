"""601.2g-h: a card that is sacrificed or discarded for a cost, or for its mana, can then pay from the graveyard.

It is picked where it is now, and the payment is planned so that it gets there.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product
from typing import Final

from events.state import GameObject
from server.rules.actions.zone_changes import would_be_replaced
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED, Game
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.proposals import Move
from server.rules.mana.payment import Due
from server.rules.mana.sources import mana_sources
from server.rules.mana.uses import Picks, buried_by, means_of

_MOST_LISTED: Final = 4096
# Of the smallest selections, and as many of the largest.
_MOST_TRIED: Final = 32


def arriving(ctx: Context, due: Due, picks: Picks, part: CostPart, taken: Collection[int | None]) -> list[GameObject]:
    """What the part could pick once earlier `picks` or mana abilities have buried it. The rest of `taken` is lost."""
    game, seat = ctx.game, ctx.controller
    found = {each.id: each for each in buried_by(ctx.source, due.cost, picks) if each is not ctx.source}
    for other, picked in zip(due.cost.parts, picks, strict=False):
        for each in picked if other.from_graveyard else ():
            found.pop(each.id, None)
    if (due.cost.takes_mana or due.change > 0) and mana_sources(game, seat).costly:
        for use in means_of(game, seat).uses:
            cards = buried_by(use.way.source, use.cost, use.among)
            found |= {each.id: each for each in cards if each.id not in taken}
    cards = [each for each in found.values() if each.kind == "card" and each.owner == seat]
    return [each for each in cards if _gets_there(game, each) and part.will_take(ctx, as_buried(game, each))]


def _gets_there(game: Game, card: GameObject) -> bool:
    return not would_be_replaced(game, Move(card, "graveyard", "discard" if card.zone == "hand" else "sacrifice"))


def as_buried(game: Game, card: GameObject) -> GameObject:
    """400.7: as it will be in the graveyard."""
    traits, owner = game.definition(card.card).faces[0].traits, card.owner
    return GameObject(PROPOSED, card.card, card.card, owner, owner, owner, "graveyard", traits, 0)


def left_to_mana(ctx: Context, cost: Cost, picks: Picks, among: Sequence[GameObject] | None = None) -> list[GameObject]:
    """The picks from the graveyard, or else those `among` some candidates, that a mana ability must put there."""
    if among is None:
        pairs = zip(cost.parts, picks, strict=False)
        among = [each for part, picked in pairs if part.from_graveyard for each in picked]
    elsewhere = [each for each in among if each.zone != "graveyard"]
    by_cost = {each.id for each in buried_by(ctx.source, cost, picks)} if elsewhere else ()
    return [each for each in elsewhere if each.id not in by_cost]


def selections(ctx: Context, cards: Sequence[GameObject], most: int) -> Iterator[list[GameObject]]:
    """Those of up to `most` of the cards that are unlike each other to mana abilities, the smallest first."""
    kinds, alike = means_of(ctx.game, ctx.controller).kinds, dict[int | None, list[GameObject]]()
    for each in cards:
        alike.setdefault(kinds.get(each.id), []).append(each)
    counts = islice(product(*(range(min(len(group), most) + 1) for group in alike.values())), _MOST_LISTED)
    fitting = sorted((each for each in counts if sum(each) <= most), key=sum)
    for numbers in dict.fromkeys(fitting[:_MOST_TRIED] + fitting[-_MOST_TRIED:]):
        yield [each for group, number in zip(alike.values(), numbers, strict=True) for each in group[:number]]


def in_graveyard(game: Game, picked: Sequence[GameObject]) -> list[GameObject]:
    """The cards that the picks have become."""
    if all(map(game.exists, picked)):
        return list(picked)
    became = {old: new for old, new, _ in game.state.memory.this_turn.moves}
    return game.in_zone([each.id if game.exists(each) else became[each.id] for each in picked])
