"""A new live game from a grant of priority in a finished one."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.batches import Chain
from events.changes import BY_HAND
from events.fairness import commitment_to
from events.log import Append, Opening, Seat, hash_token, new_game_id, new_secret, new_token
from events.projections import apply, fold
from events.state import GameObject, GameState
from events.values import Terms
from events.views import JUDGE
from events.vocabulary import Event
from replays import Replay, ReplayError
from replays.errors import blaming
from replays.reading import ReplayFile
from replays.replay import replay_of, view_name
from server.bots.base import bot_name
from server.rules.core.catalogue import Catalogue, is_by_hand
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from server.rules.projector.upgrading import catch_up
from server.rules.versions import current_version

_BOT: Final = "search"


class Fork(NamedTuple):
    """`tokens` are for all seats but bots', and are kept nowhere else. Play starts from `position`."""

    append: Append
    tokens: dict[int, str]
    position: GameState


def fork(
    record: ReplayFile, seq: int, catalogue: Catalogue, now: int, *, reshuffle: bool = False, bots: Sequence[int] = ()
) -> Fork:
    """Nothing of the parent's secret is used, and the fork's events reach each audience through its view."""
    parent = _finished(record)
    game, secret = new_game_id(), new_secret()
    position = starting_position(parent, seq, commitment_to(secret), current_version(), dict.fromkeys(bots, _BOT))
    if strays := [seat for seat in bots if seat not in range(position.seats)]:
        raise ReplayError(f"there is no seat {strays[0]}: the seats are 0 to {position.seats - 1}.")
    cards = catalogue.of_game(position)
    for each in position.objects.values():
        if (
            each.kind == "card"
            and is_by_hand(cards.definition(each.definition))
            and BY_HAND not in _marks(position, each)
        ):
            raise ReplayError(f"the game has {each.card}, which this Rebound cannot play.")
    chance, state = Chance(secret), position.copy()
    caught_up = catch_up(state, catalogue, parent.state_at(seq).rules_version)
    _try_out(state.copy(), catalogue, chance)

    assert position.priority is not None
    events: list[Event] = [
        ev.TableOpened(
            position.seats,
            position.format,
            position.commitment,
            current_version(),
            position.auto_pass,
            blind=position.blind,
        ),
        ev.GameForked(parent.game, seq, parent.hash_at(seq), reshuffle),
        ev.StateSet(position, "fork"),
        *caught_up,
    ]
    playing = [player for player in state.players if not player.left]
    for player in playing if reshuffle else ():
        events.append(ev.LibraryShuffled(player.seat, state.memory.random_draws, chance.order(state, player.library)))
        apply(state, events[-1])
    # An anchor after the shuffles, so that a restart does not expect the rules to have made them.
    events.append(ev.PriorityGranted(position.priority))

    # The server goes on from this anchor when it loads the game, as it does after a restart.
    first = Chain(game, secret).seal(events, now)
    tokens = {player.seat: new_token() for player in position.players if player.bot is None}
    hashes = {seat: hash_token(token) for seat, token in tokens.items()}
    seats = tuple(Seat(each.seat, each.name, hashes.get(each.seat), each.bot) for each in position.players)
    opening = Opening(now, position.seats, position.format, secret, parent=parent.game)
    return Fork(Append(game, (first,), opening, seats), tokens, position)


def _marks(position: GameState, each: GameObject) -> tuple[str, ...]:
    """A card that the parent played by hand is so in the fork too."""
    return position.cards[each.definition].faces[each.face].traits.restrictions


def _finished(record: ReplayFile) -> Replay:
    """Anyone can append an ending to a live game's record, but the secret is given out only when it is truly over."""
    parent, secret = replay_of(record), record.header.secret
    if parent.audience != JUDGE:
        raise ReplayError(f"the file holds only {view_name(parent.audience)}, and a fork needs the whole record.")
    if not parent.finished:
        raise ReplayError("the game is not over, and a fork would show its hands and libraries.")
    if secret is None or commitment_to(bytes.fromhex(secret)) != parent.state_at(1).commitment:
        raise ReplayError("the file lacks the game's true secret, so nothing shows that the game is over.")
    return parent


def starting_position(
    parent: Replay, seq: int, commitment: str, rules_version: str, bots: Mapping[int, str]
) -> GameState:
    """The parent at its last grant of priority up to the end of batch `seq`, with `bots` in some of the seats."""
    for earlier in range(parent.batch(seq).seq, 0, -1):
        events = parent.batch(earlier).events
        if (count := _up_to_priority(events)) is not None:
            with blaming(earlier + 1):
                position = fold(events[:count], parent.state_at(earlier - 1) if earlier > 1 else None).copy()
            position.commitment, position.rules_version = commitment, rules_version
            # A fork is a new table: it has none of its parent's clocks, judges, bots or settings.
            position.terms, position.on_hold, position.calls = Terms(), False, []
            position.memory.shortcut = None
            _hide_hands_from_passing(position)
            for player in position.players:
                player.bot = player.time_left = player.passing = None
                player.offers_draw = player.consents_to_caster = False
                if kind := bots.get(player.seat):
                    player.bot, player.name = kind, bot_name(kind, player.seat)
            return position
    first = next((batch.seq for batch in parent if _up_to_priority(batch.events)), None)
    advice = "Nobody ever did." if first is None else f"The first batch that can be forked is {first}."
    raise ReplayError(f"nobody has had priority by batch {seq}. {advice}")


def _hide_hands_from_passing(position: GameState) -> None:
    """People may take any seat of a fork, so only a choice of `auto_pass` that was made for people carries over."""
    position.blind = position.blind is not False or sum(player.bot is None for player in position.players) < 2
    if position.blind and position.step is not None:
        # Whatever their stops, the players are asked in the step that they came back for.
        position.memory.alerted_in = dict.fromkeys(range(position.seats), (position.turn, position.step))


def _up_to_priority(events: Sequence[Event]) -> int | None:
    for count in range(len(events), 0, -1):
        match events[count - 1]:
            case ev.PriorityGranted() | ev.StateSet(state=GameState(priority=int())):
                return count
    return None


def _try_out(position: GameState, catalogue: Catalogue, chance: Chance) -> None:
    """The log is append-only, so a position that the rules cannot play must not get into it."""
    try:
        Projector(catalogue, chance, position).proceed()
    except Exception as error:
        raise ReplayError(f"the rules cannot play on from this position ({error!r}).") from error
