"""How a rule asks a player something. A rule is a generator, which yields a question and is sent the answer."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Generic, TypeVar

from msgspec import Struct

from events import vocabulary as ev
from events.choices import all_offered, amounts_of, with_amounts
from events.state import GameObject
from events.values import HIDDEN_ZONES, Decision, Option, Pairing, is_player
from server.rules.core.deputies import possible_deputies
from server.rules.core.game import Game
from server.rules.core.model.parts import Intent

T = TypeVar("T")

# Up to this amount, a default has an id for each point. Beyond it, each id comes once with a number.
MOST_LISTED: Final = 1000

# The kinds of choice that still matter once their player has left, though the options are no objects or players.
_OUTLIVING: Final = frozenset({"color", "modes", "replacement"})

# Gives the reason why a combination of valid option ids is illegal, or None.
Check = Callable[[tuple[str, ...]], str | None]


class Question(Struct, frozen=True):
    decision: Decision
    check: Check | None


# Yielding None ends a batch that has grown long, at an anchor.
Play = Generator[Question | None, tuple[str, ...], T]


class Cancelled(Exception):
    """Thrown into the rules when a player takes back a cast or activation that is not complete."""


class Outdated(Exception):
    """Thrown into the rules when a player has left the game while a decision was open."""


def unless_outdated(game: Game, asking: Play[T]) -> Play[T | None]:
    """Gives up, with None, if a player leaves meanwhile. What is inside must be safe to abandon."""
    outer, game.restartable = game.restartable, True
    try:
        return (yield from asking)
    except Outdated:
        if outer:
            raise
        return None
    finally:
        game.restartable = outer


def afresh(game: Game, ask: Callable[[], Play[T]]) -> Play[T]:
    """For choices that are worked out from the board: they begin again if a player leaves meanwhile."""
    while (answer := (yield from unless_outdated(game, ask()))) is None:
        pass
    return answer


@contextmanager
def cancellable(game: Game) -> Iterator[None]:
    """Lets the player cancel each decision inside. Nothing inside may emit an event of its own."""
    game.cancellable = True
    try:
        yield
    finally:
        game.cancellable = False


class Ask(Generic[T]):
    """A decision being put together: each option stands for a value, and the answer comes back as those values.

    If a player leaves while it is open, it is asked again without the options that went with them. If its own player
    has left, a deputy answers one that `outlives` them, and any other takes its default.
    """

    def __init__(self, game: Game, seat: int, kind: str, about: GameObject | None = None, text: str = "") -> None:
        self._game, self._seat, self._kind, self._about, self._text = game, seat, kind, about, text
        self._options: list[Option] = []
        self._values: dict[str, T] = {}
        self._pairings: tuple[Pairing, ...] = ()
        self._subjects: dict[str, int] = {}
        self.outlives: Callable[[], bool] | None = None
        self.intent: Intent = ""
        self.amount: int | None = None

    def __len__(self) -> int:
        return len(self._options)

    @property
    def seat(self) -> int:
        return self._seat

    def add(self, option: Option, value: T, subject: int | None = None) -> None:
        """The option lapses with its `subject`, which is a player or an object."""
        if option.id not in self._values:
            self._options.append(option)
            self._values[option.id] = value
            if subject is not None and self._game.is_there(subject):
                self._subjects[option.id] = subject

    def add_entity(self, action: str, entity: int, value: T) -> None:
        """Offers a player or an object. One that has no id for this seat goes by its name and its place here."""
        if is_player(entity):
            self.add(Option(f"seat{entity}", action, (entity,)), value, entity)
        elif (each := self._game.state.find(entity)) is None:
            return  # It left the game from a hidden zone.
        elif has_id_for(each, self._seat):
            self.add(Option(str(entity), action, (entity,), each.traits.name), value, entity)
        else:
            self.add(Option(f"card{len(self._options)}", action, (), each.traits.name), value, entity)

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
        default_ids = tuple(self._values)[:least] if default is None else tuple(map(self._id_of, default))
        while True:
            count = len(self)
            least, most = min(least, count), min(most, count)
            # With several options, taking them all still leaves their order to choose.
            forced = most == 0 or (least == count and (count == 1 or not ordered))
            left = self._game.has_left(self._seat)
            if (forced and (left or not always)) or (left and not self._needs_deputy()):
                return self._picked(default_ids)
            if left:
                yield from self._hand_over()
            else:
                decision = self._open(least, most, default_ids, repeat=False)
                answer = yield from self._await(decision, check and (lambda ids: check(self._picked(ids))))
                if answer is not None:
                    return self._picked(answer)
            self._drop_lapsed()
            kept = tuple(each for each in default_ids if each in self._values)
            default_ids = tuple(dict.fromkeys((*kept, *self._values)))[: max(least, len(kept))]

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
        while not (total == 0 or (len(self) == 1 and least == total) or self._game.has_left(self._seat)):
            decision = self._open(least, total, default_ids, repeat=True)
            answer = yield from self._await(decision, check and (lambda ids: check(self._shares(ids))))
            if answer is not None:
                return self._shares(answer)
        return self._shares(default_ids)

    def _await(self, decision: Decision, check: Check | None) -> Play[tuple[str, ...] | None]:
        try:
            return (yield Question(decision, check))
        except Outdated:
            if self._game.restartable:
                raise
            return None

    def _needs_deputy(self) -> bool:
        return bool(self._subjects) or self._kind in _OUTLIVING if self.outlives is None else self.outlives()

    def _drop_lapsed(self) -> None:
        for key in [key for key, subject in self._subjects.items() if not self._game.is_there(subject)]:
            del self._subjects[key], self._values[key]
        self._options = [option for option in self._options if option.id in self._values]

    def _hand_over(self) -> Play[None]:
        game = self._game
        namer, deputies = possible_deputies(game, self._seat, self._about)
        text = f"choose who chooses for {game.state.players[self._seat].name}, who has left the game"
        ask: Ask[int] = Ask(game, namer, "choose", self._about, text)
        for seat in deputies:
            ask.add_entity("deputy", seat, seat)
        deputy = yield from unless_outdated(game, ask.one())
        if deputy is not None:
            self._seat = deputy
            for subject in self._subjects.values():
                if (card := game.state.objects.get(subject)) is not None and card.zone in HIDDEN_ZONES:
                    game.describe(card.definition, deputy)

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


def ask_may(
    game: Game,
    seat: int,
    about: GameObject,
    text: str,
    *,
    possible: bool = True,
    outlives: Callable[[], bool] | None = None,
) -> Play[bool]:
    """A "may". One that is not `possible` is still asked, for where that depends on hidden cards."""
    ask: Ask[bool] = Ask(game, seat, "may", about, text)
    ask.outlives = outlives
    ask.add(Option("decline", "decline"), False)
    if possible:
        ask.add(Option("accept", "accept"), True)
    return (yield from ask.one(always=True))
