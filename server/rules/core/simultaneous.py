"""101.4: the parts of one event, for which several players may have to choose."""

from collections import deque
from collections.abc import Callable

from server.rules.core.game import Game
from server.rules.core.questions import Play

# Called before a seat is asked. It lets those who come earlier in turn order choose, and tells whether there were any.
GiveWay = Callable[[int], Play[bool]]


def turn_place(game: Game, seat: int) -> int:
    """From 0 for the active player. A player who has left keeps their place."""
    return (seat - game.state.active) % game.state.seats


class Simultaneous:
    """Works through the parts as they were added, except that one which needs a choice first has to `give_way`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._waiting: deque[tuple[int, Callable[[], Play[object]]]] = deque()

    def add(self, chooser: int, part: Callable[[], Play[object]]) -> None:
        self._waiting.append((turn_place(self._game, chooser), part))

    def run(self) -> Play[None]:
        while self._waiting:
            yield from self._waiting.popleft()[1]()

    def give_way(self, seat: int) -> Play[bool]:
        place = turn_place(self._game, seat)
        earlier = sorted((each for each in self._waiting if each[0] < place), key=lambda each: each[0])
        self._waiting = deque(each for each in self._waiting if each[0] >= place)
        for _, part in earlier:
            yield from part()
        return bool(earlier)
