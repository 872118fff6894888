"""121, 401, 701: drawing, discarding, shuffling, arranging a library, and showing hidden cards."""

from collections.abc import Hashable, Sequence

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import DrawWatcher
from server.rules.core.proposals import Draw, Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements
from server.rules.effects.triggers import settle


def top_cards(game: Game, seat: int, count: int) -> list[GameObject]:
    """From the top down."""
    return game.in_zone(game.state.players[seat].library[: -count - 1 : -1])


def draw(game: Game, seat: int, count: int = 1, applied: tuple[Hashable, ...] = ()) -> Play[None]:
    """614.5: the draws that replace another are not doubled again by the effects that are already `applied`."""
    player = game.state.players[seat]
    # 121.2: cards are drawn one at a time.
    for _ in range(count):
        if player.left:
            return
        proposal, events, decisions = Draw(seat), len(game.emitted), game.state.memory.decisions
        if standing := game.standing(Draw):
            candidates = [(ability, ctx) for ability, ctx in standing if (ability, ctx.source.id) not in applied]
            yield from apply_replacements(game, proposal, seat, candidates)
        if proposal.doubled_by is not None:
            yield from draw(game, seat, 2, (*applied, proposal.doubled_by))
        elif not proposal.cancelled:
            if player.library:
                drawn = yield from move(game, [Move(game.state.objects[player.library[-1]], "hand", "draw")])
                if watchers := game.standing(DrawWatcher):
                    for (watcher, ctx), card in zip(
                        (w for w in watchers if w[1].controller == seat), drawn, strict=False
                    ):
                        yield from watcher.notice(ctx, card)
            else:
                game.emit(ev.DrawFailed(seat))
        # A draw that came to nothing at all would do so each time, however many millions are left.
        in_vain = len(game.emitted) == events and game.state.memory.decisions == decisions
        if in_vain or (player.drew_from_empty_library and not player.library):
            return


def choose_discards(game: Game, seat: int, count: int, about: GameObject | None = None) -> Play[list[GameObject]]:
    return ask_objects(game, seat, "discard", game.hand(seat), about).pick(count, count)


def discard(game: Game, cards: Sequence[GameObject], rule: str | None = None) -> Play[list[GameObject]]:
    return move_all(game, cards, "graveyard", "discard", rule)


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


def look_at(game: Game, seat: int, cards: Sequence[GameObject]) -> None:
    if not cards or game.has_left(seat):
        return
    for card in cards:
        game.describe(card.definition, seat)
    names = tuple(card.card for card in cards)
    game.emit(ev.CardsLookedAt(seat, cards[0].owner, cards[0].zone, len(cards), names, game.cause))
