"""A game's beginning and end, and the inputs that drive it."""

from events.state import GameState
from events.values import Decision, DeckEntry, PrintedCard, Terms
from events.vocabulary.base import Event


class TableOpened(Event, frozen=True, tag="table_opened"):
    """The first event of a game. `commitment` is the hash of the server's secret.

    If it is `blind`, and two or more people play, `auto_pass` goes by public facts alone. Version 1 did not say.
    """

    seats: int
    format: str
    commitment: str
    rules_version: str
    auto_pass: bool = True
    terms: Terms = Terms()
    blind: bool | None = None


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    """A seat was taken. `bot` names the kind of bot, if the server plays the seat."""

    seat: int
    name: str
    entropy: str
    life: int
    bot: str | None = None


class CardDescribed(Event, frozen=True, tag="card_described"):
    """What a card looks like, told once before it is first shown: to one `seat`, or to everyone."""

    definition: str
    printed: PrintedCard
    seat: int | None = None


class DeckRegistered(Event, frozen=True, tag="deck_registered"):
    """A deck became a library. Its cards are numbered from `first_id`, in the order listed, from the bottom up.

    Decks are logged only as the game starts, since until then a seat can change hands.
    """

    seat: int
    size: int
    deck: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()
    first_id: int | None = None


class GameStarted(Event, frozen=True, tag="game_started"):
    """The last seat was taken. This is the game's first anchor."""


class StartingPlayerChosen(Event, frozen=True, tag="starting_player_chosen"):
    """103.1: `chooser` decided that `seat` takes the first turn."""

    seat: int
    chooser: int


class MulliganTaken(Event, frozen=True, tag="mulligan_taken"):
    """103.5: a player declared a mulligan."""

    seat: int


class HandKept(Event, frozen=True, tag="hand_kept"):
    """103.5: a player kept an opening hand."""

    seat: int


class DecisionOpened(Event, frozen=True, tag="decision_opened"):
    """The game waits for a player."""

    decision: Decision


class DecisionAnswered(Event, frozen=True, tag="decision_answered"):
    """A player answered, or cancelled what they had begun. Only that seat sees which.

    With `review`, they asked to be shown the payment that the answer leads to.
    """

    id: int
    seat: int
    choice: tuple[str, ...] = ()
    cancelled: bool = False
    review: bool = False


class DecisionWithdrawn(Event, frozen=True, tag="decision_withdrawn"):
    """The open decision closed without an answer, because a player conceded."""

    id: int


class RandomDrawn(Event, frozen=True, tag="random_drawn"):
    """Draw number `draw` of the game's randomness put `among` in the order `result`. A pick takes the first."""

    draw: int
    among: tuple[int, ...]
    result: tuple[int, ...]


class LoopWatched(Event, frozen=True, tag="loop_watched"):
    """104.4b: a digest of the board during a run of forced triggers. If it comes again, the game is in a loop.

    `lows` are the least that has been left of each thing that can run out, as of round `progress`. A run that has
    been found endless is a draw in round `ends`.
    """

    mark: str
    lows: tuple[tuple[str, int], ...] = ()
    progress: int = 0
    ends: int = 0


class PlayerConceded(Event, frozen=True, tag="player_conceded"):
    """104.3a: a player gave up. With the `reason` `time`, `idle`, `stalling` or `dropped`, the server did it."""

    seat: int
    reason: str = "conceded"


class PlayerLost(Event, frozen=True, tag="player_lost"):
    """A player lost the game."""

    seat: int
    reason: str
    rule: str


class PlayerLeft(Event, frozen=True, tag="player_left"):
    """800.4a: the game goes on without a player, and without every object that they own."""

    seat: int


class GameEnded(Event, frozen=True, tag="game_ended"):
    """The last event of a game. With no `winners`, it is a draw."""

    winners: tuple[int, ...]
    reason: str
    rule: str


class RulesVersionChanged(Event, frozen=True, tag="rules_version_changed"):
    """The game was resumed by a server with other rules."""

    rules_version: str


class CardChanged(Event, frozen=True, tag="card_changed"):
    """Other rules play or word a card otherwise, and it now looks like this. One that they `refused` is played by hand.

    Like `card_described`, it is told to everyone, or to each `seat` that knows of the card.
    """

    definition: str
    printed: PrintedCard
    refused: bool = False
    seat: int | None = None


class KeysRenamed(Event, frozen=True, tag="keys_renamed"):
    """Other rules have these keys for the abilities and tokens that the game has stored. An empty one is gone."""

    keys: dict[str, str]


class GameForked(Event, frozen=True, tag="game_forked"):
    """This game starts at the last grant of priority up to batch `seq` of `parent`. `state_set` follows."""

    parent: str
    seq: int
    hash: str
    reshuffled: bool = False


class StateSet(Event, frozen=True, tag="state_set"):
    """The state was replaced by one at an anchor. `reason` is `scenario`, `upgrade`, `fork` or `judge`.

    A judge takes the game back to the last grant of priority up to the end of batch `seq`.
    """

    state: GameState
    reason: str
    seq: int | None = None
