"""121, 401, 701: drawing, discarding, shuffling, arranging a library, and showing hidden cards."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import DrawWatcher, RuleEffect
from server.rules.core.player_control import decider
from server.rules.core.proposals import Draw, Drawing, Move, Searching
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements, brought_about_by, tell_applied
from server.rules.effects.triggers import settle


def top_cards(game: Game, seat: int, count: int) -> list[GameObject]:
    """From the top down."""
    return game.in_zone(game.state.players[seat].library[: -count - 1 : -1])


class DrawLimit(RuleEffect, frozen=True):
    def most(self, ctx: Context, seat: int) -> int | None:
        """How many cards the player may draw in a turn, if this limits them."""
        raise NotImplementedError


def cards_drawn(game: Game, seat: int, since: int = 0) -> int:
    """This turn, and `since` there was an object with that id."""
    state = game.state
    drawn = (state.find(new) for _, new, why in state.memory.this_turn.moves if why == "draw" and new >= since)
    return sum(each is not None and each.owner == seat for each in drawn)


def draw_forbidden_by(game: Game, seat: int, count: int = 1) -> Context | None:
    for limit, ctx in game.standing(DrawLimit):
        if (most := limit.most(ctx, seat)) is not None and cards_drawn(game, seat) + count > most:
            return ctx
    return None


def draw(game: Game, seat: int, count: int = 1) -> Play[None]:
    if count <= 0 or not (standing := game.standing(Drawing)) or draw_forbidden_by(game, seat):
        yield from _draw_each(game, seat, count)
        return
    whole = Drawing(seat, count)
    yield from apply_replacements(game, whole, seat, standing)
    with brought_about_by(game, whole.applied):
        yield from _draw_each(game, seat, 0 if whole.cancelled else whole.amount)


def _draw_each(game: Game, seat: int, count: int) -> Play[None]:
    """121.2: cards are drawn one at a time."""
    player, replaced = game.state.players[seat], 0
    for _ in range(count):
        if player.left:
            return
        proposal = Draw(seat)
        if ctx := draw_forbidden_by(game, seat):
            tell_applied(ctx, proposal, forbade=True)
            return
        if standing := game.standing(Draw):
            yield from apply_replacements(game, proposal, seat, standing)
        if proposal.cancelled:
            replaced += 1
        elif player.library:
            drawn = yield from move(game, [Move(game.state.objects[player.library[-1]], "hand", "draw")])
            if watchers := game.standing(DrawWatcher):
                own = (each for each in watchers if each[1].controller == seat)
                for (watcher, owner), card in zip(own, drawn, strict=False):
                    yield from watcher.notice(owner, card)
        else:
            game.emit(ev.DrawFailed(seat))
        # Draws that are replaced use up no library, and a card may ask for millions.
        if replaced >= MOST_PROPOSED or (player.drew_from_empty_library and not player.library):
            return


def searchable(game: Game, seat: int, owner: int) -> Play[list[GameObject] | None]:
    """701.23f: the cards of a library that a player gets to search, or None if there is no search."""
    proposal = Searching(seat)
    yield from apply_replacements(game, proposal, seat, game.standing(Searching))
    depth = game.state.players[owner].library_size if proposal.depth is None else proposal.depth
    return None if proposal.cancelled else top_cards(game, owner, depth)[::-1]


def choose_discards(game: Game, seat: int, count: int, about: GameObject | None = None) -> Play[list[GameObject]]:
    return ask_objects(game, seat, "discard", game.hand(seat), about).pick(count, count)


def discard(
    game: Game, cards: Sequence[GameObject], rule: str | None = None, *, paid_for: int | None = None
) -> Play[list[GameObject]]:
    return move(game, [Move(card, "graveyard", "discard", rule, paid_for=paid_for) for card in cards])


def shuffle(game: Game, seat: int) -> None:
    if game.has_left(seat):
        return
    order = game.chance.order(game.state, game.state.players[seat].library)
    game.emit(ev.LibraryShuffled(seat, game.state.memory.random_draws, order, game.cause))
    settle(game)


def arrange(game: Game, seat: int, top: Sequence[GameObject] = (), bottom: Sequence[GameObject] = ()) -> None:
    """Moves cards within a library. Both lists read from the top down."""
    if (top or bottom) and not game.has_left(seat):
        ids = tuple(card.id for card in top), tuple(card.id for card in bottom)
        game.emit(ev.LibraryArranged(seat, len(top), len(bottom), *ids, game.cause))


def choose_order(
    game: Game, seat: int, cards: Sequence[GameObject], action: str, about: GameObject | None = None
) -> Play[list[GameObject]]:
    """401.4: the order, from the top down, of cards that go to the top or the bottom together."""
    ask: Ask[GameObject] = Ask(game, seat, "order_cards", about)
    for card in cards:
        ask.add_entity(action, card.id, card)
    return ask.pick(len(cards), len(cards), ordered=True)


def by_name(cards: Sequence[GameObject]) -> list[GameObject]:
    """An order that tells nothing of when cards were drawn or where they lie."""
    return sorted(cards, key=lambda card: card.card)


def reveal(game: Game, cards: Sequence[GameObject]) -> None:
    """The cards are in one hidden zone. Those from a hand are listed by name, those from a library as given."""
    if not cards or game.has_left(cards[0].owner):
        return
    first = cards[0]
    shown = by_name(cards) if first.zone == "hand" else cards
    for card in shown:
        game.describe(card.definition)
    game.emit(ev.CardsRevealed(first.owner, first.zone, tuple(card.card for card in shown), game.cause))


def look_at(game: Game, seat: int, cards: Sequence[GameObject], *, searching: bool = False) -> None:
    """723.4: whoever controls the player sees them too."""
    if not cards or game.has_left(seat):
        return
    names = tuple(card.card for card in cards)
    for viewer in dict.fromkeys((seat, decider(game, seat, searching=searching))):
        for card in cards:
            game.describe(card.definition, viewer)
        game.emit(ev.CardsLookedAt(viewer, cards[0].owner, cards[0].zone, len(cards), names, game.cause))
