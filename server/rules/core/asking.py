"""Putting a decision together from the things to choose among, and reading its answer as those things."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Generic, TypeVar

from events import vocabulary as ev
from events.choices import amounts_of, with_amounts
from events.state import GameObject
from events.values import HIDDEN_ZONES, Decision, Option, Pairing, is_player
from server.rules.core.deputies import possible_deputies
from server.rules.core.game import Game
from server.rules.core.model.parts import Intent
from server.rules.core.player_control import as_put_to, decider
from server.rules.core.questions import Check, Outdated, Play, Question, afresh, unless_outdated

T = TypeVar("T")

# Up to this amount, a default has an id for each point. Beyond it, each id comes once with a number.
MOST_LISTED: Final = 1000

# The kinds of choice that still matter once their player has left, though the options are no objects or players.
_OUTLIVING: Final = frozenset({"color", "modes", "replacement"})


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
        # Whether its player is searching their own library.
        self.searching = False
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

    def add_entity(self, action: str, entity: int, value: T, text: str = "") -> None:
        """Offers a player or an object. One that has no id for this seat goes by its name and its place here."""
        if is_player(entity):
            self.add(Option(f"seat{entity}", action, (entity,)), value, entity)
        elif (each := self._game.state.find(entity)) is None:
            return  # It left the game from a hidden zone.
        elif has_id_for(each, self._seat):
            self.add(Option(str(entity), action, (entity,), each.traits.name), value, entity)
        else:
            self.add(Option(f"card{len(self._options)}", action, (), each.traits.name, text=text), value, entity)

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
                decision = self._decision(least, most, default_ids, repeat=False)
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
            decision = self._decision(least, total, default_ids, repeat=True)
            answer = yield from self._await(decision, check and (lambda ids: check(self._shares(ids))))
            if answer is not None:
                return self._shares(answer)
        return self._shares(default_ids)

    def _await(self, decision: Decision, check: Check | None) -> Play[tuple[str, ...] | None]:
        ahead = self._game.answered_ahead
        if (master := decider(self._game, decision.seat, searching=self.searching)) != decision.seat:
            decision = as_put_to(self._game, decision, master)
        if ahead and _asks_the_same(ahead[0][0], decision):
            return ahead.pop(0)[1]
        self._game.emit(ev.DecisionOpened(decision))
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

    def _decision(self, least: int, most: int, default_ids: tuple[str, ...], *, repeat: bool) -> Decision:
        game = self._game
        about = self._about
        source = about.id if about is not None and about.id >= 0 and has_id_for(about, self._seat) else None
        return Decision(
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

    def _shares(self, ids: tuple[str, ...]) -> dict[T, int]:
        return {self._values[each]: amount for each, amount in amounts_of(ids).items()}

    def _picked(self, ids: tuple[str, ...]) -> list[T]:
        return list(map(self._values.__getitem__, ids))

    def _id_of(self, wanted: T) -> str:
        return next(key for key, value in self._values.items() if value == wanted)


def _asks_the_same(one: Decision, other: Decision) -> bool:
    same_options = [each.id for each in one.options] == [each.id for each in other.options]
    return same_options and (one.seat, one.kind) == (other.seat, other.kind)


def filled(total: int, wanted: Iterable[tuple[T, int]]) -> list[tuple[T, int]]:
    """Each gets what it wants, in order, while the total lasts."""
    shares = []
    for each, amount in wanted:
        shares.append((each, share := min(amount, total)))
        total -= share
    return shares


def has_id_for(each: GameObject, seat: int) -> bool:
    return each.owner == seat if each.zone == "hand" else each.zone not in ("library", "outside")


def ask_objects(
    game: Game, seat: int, action: str, among: Sequence[GameObject], about: GameObject | None = None, text: str = ""
) -> Ask[GameObject]:
    ask: Ask[GameObject] = Ask(game, seat, "choose", about, text)
    for each in among:
        ask.add_entity(action, each.id, each)
    return ask


def pick_objects(
    game: Game,
    seat: int,
    action: str,
    among: Callable[[], Sequence[GameObject]],
    about: GameObject,
    text: str = "",
    *,
    count: int = 1,
    up_to: bool = False,
    always: bool = False,
) -> Play[list[GameObject]]:
    """800.4a: a player who leaves meanwhile may give objects back as well as take them, so `among` is asked again."""

    def ask() -> Play[list[GameObject]]:
        return ask_objects(game, seat, action, among(), about, text).pick(0 if up_to else count, count, always=always)

    return afresh(game, ask)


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
