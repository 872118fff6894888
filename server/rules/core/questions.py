"""How a rule asks a player something. A rule is a generator, which yields a question and is sent the answer."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Generic, TypeVar

from msgspec import Struct

from events import vocabulary as ev
from events.choices import all_offered, amounts_of, with_amounts
from events.state import GameObject
from events.values import Decision, Option, Pairing, is_player
from server.rules.core.game import Game
from server.rules.core.model.parts import Intent

T = TypeVar("T")

# Up to this amount, a default has an id for each point. Beyond it, each id comes once with a number.
MOST_LISTED: Final = 1000

# Gives the reason why a combination of valid option ids is illegal, or None.
Check = Callable[[tuple[str, ...]], str | None]


class Question(Struct, frozen=True):
    decision: Decision
    check: Check | None


# Yielding None ends a batch that has grown long, at an anchor.
Play = Generator[Question | None, tuple[str, ...], T]


class Cancelled(Exception):
    """Thrown into the rules when a player takes back a cast or activation that is not complete."""


@contextmanager
def cancellable(game: Game) -> Iterator[None]:
    """Lets the player cancel each decision inside. Nothing inside may emit an event of its own."""
    game.cancellable = True
    try:
        yield
    finally:
        game.cancellable = False


class Ask(Generic[T]):
    """A decision being put together: each option stands for a value, and the answer comes back as those values."""

    def __init__(self, game: Game, seat: int, kind: str, about: GameObject | None = None, text: str = "") -> None:
        self._game, self._seat, self._kind, self._about, self._text = game, seat, kind, about, text
        self._options: list[Option] = []
        self._values: dict[str, T] = {}
        self._pairings: tuple[Pairing, ...] = ()
        self.intent: Intent = ""
        self.amount: int | None = None

    def __len__(self) -> int:
        return len(self._options)

    def add(self, option: Option, value: T) -> None:
        if option.id not in self._values:
            self._options.append(option)
            self._values[option.id] = value

    def add_entity(self, action: str, entity: int, value: T) -> None:
        """Offers a player or an object. One that has no id for this seat goes by its name and its place here."""
        if is_player(entity):
            self.add(Option(f"seat{entity}", action, (entity,)), value)
            return
        each = self._game.state.find(entity)
        assert each is not None
        if has_id_for(each, self._seat):
            self.add(Option(str(entity), action, (entity,), each.traits.name), value)
        else:
            self.add(Option(f"card{len(self._options)}", action, (), each.traits.name), value)

    def one(self, default: T | None = None, *, always: bool = False) -> Play[T]:
        picked = yield from self.pick(1, 1, None if default is None else [default], always=always)
        return picked[0]

    def pick(
        self,
        least: int,
        most: int,
        default: Sequence[T] | None = None,
        check: Callable[[list[T]], str | None] | None = None,
        *,
        ordered: bool = False,
        always: bool = False,
    ) -> Play[list[T]]:
        """Opens the decision, unless it has one answer. Set `always` where that would tell of hidden cards."""
        count = len(self)
        least, most = min(least, count), min(most, count)
        default_ids = tuple(self._values)[:least] if default is None else tuple(map(self._id_of, default))
        # With several options, taking them all still leaves their order to choose.
        forced = most == 0 or (least == count and (count == 1 or not ordered))
        if (forced and not always) or self._game.state.players[self._seat].conceded:
            return self._picked(default_ids)
        decision = self._open(least, most, default_ids, repeat=False)
        answer = yield Question(decision, None if check is None else lambda ids: check(self._picked(ids)))
        return self._picked(answer)

    def divide(
        self,
        total: int,
        default: Sequence[tuple[T, int]],
        check: Callable[[dict[T, int]], str | None] | None = None,
        *,
        least: int | None = None,
    ) -> Play[dict[T, int]]:
        """Shares out all of an amount, or at `least` some. What gets none is left out of the result."""
        least = total if least is None else least
        id_of = {value: key for key, value in self._values.items()}
        if total > MOST_LISTED:
            default_ids = tuple(pick for value, amount in default for pick in with_amounts({id_of[value]: amount}))
        else:
            default_ids = tuple(id_of[value] for value, amount in default for _ in range(amount))
        if total == 0 or (len(self) == 1 and least == total) or self._game.state.players[self._seat].conceded:
            return self._shares(default_ids)
        decision = self._open(least, total, default_ids, repeat=True)
        answer = yield Question(decision, None if check is None else lambda ids: check(self._shares(ids)))
        return self._shares(answer)

    def _open(self, least: int, most: int, default_ids: tuple[str, ...], *, repeat: bool) -> Decision:
        game = self._game
        about = self._about
        source = about.id if about is not None and about.id >= 0 and has_id_for(about, self._seat) else None
        decision = Decision(
            game.state.memory.decisions + 1,
            self._seat,
            self._kind,
            tuple(self._options),
            least,
            most,
            default_ids,
            repeat,
            game.cancellable,
            source,
            None if about is None else about.traits.name,
            self._text,
            self.intent,
            self.amount,
            self._pairings,
        )
        game.emit(ev.DecisionOpened(decision))
        return decision

    def _shares(self, ids: tuple[str, ...]) -> dict[T, int]:
        return {self._values[each]: amount for each, amount in amounts_of(ids).items()}

    def _picked(self, ids: tuple[str, ...]) -> list[T]:
        return list(map(self._values.__getitem__, ids))

    def _id_of(self, wanted: T) -> str:
        return next(key for key, value in self._values.items() if value == wanted)


def misfit(decision: Decision, choice: tuple[str, ...]) -> str | None:
    """Why the choice does not fit the decision's options and bounds."""
    amounts = amounts_of(choice) if decision.repeat else None
    count = len(choice) if amounts is None else sum(amounts.values())
    if not decision.min <= count <= decision.max:
        wanted = decision.min if decision.min == decision.max else f"{decision.min} to {decision.max}"
        return f"Pick {wanted} of the options, not {count}."
    if not all_offered(decision, amounts or choice):
        return "That is not one of the options."
    if not decision.repeat and len(set(choice)) < len(choice):
        return "An option can be picked only once."
    return None


def filled(total: int, wanted: Iterable[tuple[T, int]]) -> list[tuple[T, int]]:
    """Each gets what it wants, in order, while the total lasts."""
    shares = []
    for each, amount in wanted:
        shares.append((each, share := min(amount, total)))
        total -= share
    return shares


def has_id_for(each: GameObject, seat: int) -> bool:
    return each.owner == seat if each.zone == "hand" else each.zone != "library"


def ask_objects(
    game: Game, seat: int, action: str, among: Sequence[GameObject], about: GameObject | None = None, text: str = ""
) -> Ask[GameObject]:
    ask: Ask[GameObject] = Ask(game, seat, "choose", about, text)
    for each in among:
        ask.add_entity(action, each.id, each)
    return ask


def ask_may(game: Game, seat: int, about: GameObject, text: str, *, possible: bool = True) -> Play[bool]:
    """A "may". One that is not `possible` is still asked, for where that depends on hidden cards."""
    ask: Ask[bool] = Ask(game, seat, "may", about, text)
    ask.add(Option("decline", "decline"), False)
    if possible:
        ask.add(Option("accept", "accept"), True)
    return (yield from ask.one(always=True))
