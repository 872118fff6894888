"""201.4: choosing a card name.

The options are only suggestions: the cards that the player has been shown. Any other name comes with its type line.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from events import vocabulary as ev
from events.choices import name_of
from events.state import EVERYONE
from events.values import Option, PrintedCard, Traits
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.questions import Play

TypeCheck = Callable[[str], bool]


class _AskName(Ask[str]):
    def _picked(self, ids: tuple[str, ...]) -> list[str]:
        return list(ids)


def type_line_of(traits: Traits) -> str:
    return " — ".join(filter(None, (" ".join(traits.supertypes + traits.types), " ".join(traits.subtypes))))


def nameable_faces(card: PrintedCard) -> dict[str, str]:
    """Their type lines, by name. A split card goes by either half, and not by both (201.4b)."""
    faces = () if card.layout in ("token", "emblem") else card.faces[card.layout == "split" :]
    return {face.traits.name: type_line_of(face.traits) for face in reversed(faces) if face.traits.name}


def choose_name(ask_for: str, ctx: Context, fits: TypeCheck, stand_in: str, *, outlives: bool) -> Play[str | None]:
    """`stand_in` is a name that fits, for a player who knows of no better. None if nobody is left to choose."""
    game, seat = ctx.game, ctx.controller
    ask = _AskName(game, seat, "card_name", ctx.source, ask_for)
    ask.outlives = lambda: outlives
    known = {name for name, type_line in _shown_to(game, seat) if fits(type_line)}
    for name in sorted({*known, stand_in}):
        ask.add(Option(name, "name", card=name), name)

    def check(picked: list[str]) -> str | None:
        named = name_of(picked[0])
        return None if named is None or fits(named[1]) else f"{named[0]} is not {ask_for}."

    default = next((name for name in _seen_most(game, seat) if name in known), stand_in)
    (pick,) = yield from ask.pick(1, 1, [default], check, always=True)
    if game.has_left(ask.seat):
        return None
    name, _ = name_of(pick) or (pick, "")
    game.emit(ev.ChoiceMade(ask.seat, "card name", name, game.cause))
    return name


def _shown_to(game: Game, seat: int) -> Iterator[tuple[str, str]]:
    state = game.state
    for key, told in state.memory.described_to.items():
        if (seat in told or EVERYONE in told) and state.cards[key].name == key:
            yield from nameable_faces(state.cards[key]).items()


def _seen_most(game: Game, seat: int) -> list[str]:
    """The opponents' nonland cards that lie face up."""
    theirs = (each for each in game.state.objects.values() if each.owner != seat and each.kind == "card")
    seen = (each.traits for each in theirs if each.zone in ("battlefield", "stack", "graveyard"))
    names = Counter(traits.name for traits in seen if "Land" not in traits.types)
    return sorted(names, key=lambda name: (-names[name], name))
