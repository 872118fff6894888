"""701.38: voting, which starts with the spell's or ability's controller."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Option, is_player
from events.vocabulary import Event
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import Remembered, any_one_of
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import indefinite, listed
from server.rules.core.asking import Ask, ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.effects.triggers import fire

MOST_VOTED: Final = Remembered("most voted", "those with the most votes")
AGREEING: Final = Remembered("agreeing", "each opponent who voted for a choice you voted for")
DISSENTING: Final = Remembered("dissenting", "each opponent who voted for a choice you didn't vote for")

# A word, or the id of an object or a player.
Choice = str | int


def voters_for(ctx: Context, choice: Choice) -> tuple[int, ...]:
    """Each is there once for each vote."""
    return ctx.bound(f"voters for {choice}")


class Votes(Counting, frozen=True):
    word: str

    def value(self, ctx: Context) -> int:
        return len(voters_for(ctx, self.word))

    def things(self, words: Words, plural: bool) -> str:
        return f"vote{'s' * plural} for {self.word}"


class VotesReceived(Counting, frozen=True):
    by: Selector

    def value(self, ctx: Context) -> int:
        return sum(len(voters_for(ctx, each)) for each in self.by.select(ctx))

    def things(self, words: Words, plural: bool) -> str:
        return f"vote{'s' * plural} for {any_one_of(self.by, words)}"


class VotedFor(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return bool(voters_for(ctx, each.id))

    def describe(self, words: Words) -> str:
        return "with one or more votes"


class ExtraVote(RuleEffect, frozen=True):
    """701.38d."""

    optional: bool

    def describe(self, words: Words) -> str:
        return f"While voting, you {'may vote an additional time' if self.optional else 'get an additional vote'}."


class ChoosesVotes(RuleEffect, frozen=True):
    """For a lasting effect, of which the latest prevails."""

    def describe(self, words: Words) -> str:
        return "You choose how each player votes."


class FinishVoting(Trigger, frozen=True):
    """It binds `AGREEING` and `DISSENTING`. The log has only the names that were voted for, so the vote tells it."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ChoiceMade,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return ()

    def describe(self, words: Words) -> str:
        return "whenever players finish voting"


class Voting(Effect, frozen=True, kw_only=True):
    """`secret` votes are logged only once all are in. It binds the objects or players that lead as `MOST_VOTED`."""

    secret: bool = False

    def _ask(self, ctx: Context, seat: int, voter: int, whose: str) -> Play[Sequence[Choice]]:
        """Asks `seat` for one vote of `voter`."""
        raise NotImplementedError

    def _ballot(self, words: Words) -> str:
        raise NotImplementedError

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        cast: dict[int, list[Choice]] = {}
        for voter in game.apnap(ctx.controller):
            votes = yield from self._votes_of(ctx, voter)
            if not game.has_left(voter):
                cast[voter] = votes
                _announce(game, {} if self.secret else {voter: votes})
        _announce(game, cast if self.secret else {})
        totals = Counter(choice for votes in cast.values() for choice in votes)
        for choice in totals:
            voters = (voter for voter, votes in cast.items() for each in votes if each == choice)
            ctx.values[f"voters for {choice}"] = tuple(voters)
        most = max(totals.values(), default=0)
        ctx.values[MOST_VOTED.name] = tuple(each for each in totals if isinstance(each, int) and totals[each] == most)
        _finish(game, cast)

    def _votes_of(self, ctx: Context, voter: int) -> Play[list[Choice]]:
        game = ctx.game
        extras = sorted(extra.optional for extra, own in game.standing(ExtraVote) if own.controller == voter)
        votes: list[Choice] = []
        for optional in (False, *extras):
            if optional and not (yield from ask_may(game, voter, ctx.source, "vote an additional time")):
                break
            masters = [own.controller for _, own in game.standing(ChoosesVotes) if not game.has_left(own.controller)]
            seat = masters[-1] if masters else voter
            whose = "" if seat == voter else f", as {game.state.players[voter].name}"
            votes += yield from self._ask(ctx, seat, voter, whose)
        return votes

    def describe(self, words: Words) -> str:
        if self.secret:
            return f"each player secretly votes for {self._ballot(words)}, then those votes are revealed"
        return f"starting with you, each player votes for {self._ballot(words)}"


def _never() -> bool:
    """A player who has left has no vote, so nobody casts it for them."""
    return False


def _announce(game: Game, cast: Mapping[int, Sequence[Choice]]) -> None:
    for voter, votes in cast.items():
        for choice in votes:
            game.emit(ev.ChoiceMade(voter, "vote", _name_of(game, choice), game.cause))


def _name_of(game: Game, choice: Choice) -> str:
    if isinstance(choice, str):
        return choice
    if is_player(choice):
        return game.state.players[choice].name
    found = game.state.find(choice)
    return "a card that has left the game" if found is None else found.traits.name


def _finish(game: Game, cast: Mapping[int, Sequence[Choice]]) -> None:
    for ability, own in game.standing(ev.ChoiceMade):
        if isinstance(ability.trigger, FinishVoting):
            yours = set(cast.get(own.controller, ()))
            others = {voter: set(votes) for voter, votes in cast.items() if voter != own.controller}
            agreeing = tuple(voter for voter, votes in others.items() if votes & yours)
            dissenting = tuple(voter for voter, votes in others.items() if votes - yours)
            fire(ability, own, {AGREEING.name: agreeing, DISSENTING.name: dissenting})


class Vote(Voting, frozen=True):
    choices: tuple[str, ...]

    def _ask(self, ctx: Context, seat: int, voter: int, whose: str) -> Play[Sequence[Choice]]:
        ask: Ask[str] = Ask(ctx.game, seat, "choose", ctx.source, f"vote for {listed(self.choices, 'or')}{whose}")
        for word in self.choices:
            ask.add(Option(word, "vote", value=word), word)
        return [(yield from ask.one())]

    def _ballot(self, words: Words) -> str:
        return listed(self.choices, "or")


class VoteAmong(Voting, frozen=True):
    among: Each
    up_to: bool = False

    def _ask(self, ctx: Context, seat: int, voter: int, whose: str) -> Play[Sequence[Choice]]:
        def choose() -> Play[list[GameObject]]:
            ask = ask_objects(ctx.game, seat, "vote_for", ctx.objects(self.among), ctx.source, whose.removeprefix(", "))
            ask.outlives = _never
            return ask.pick(0 if self.up_to else 1, 1)

        return [each.id for each in (yield from afresh(ctx.game, choose))]

    def _ballot(self, words: Words) -> str:
        return f"up to one {self.among.phrase(words)}" if self.up_to else indefinite(self.among.phrase(words))


class VoteForPlayer(Voting, frozen=True):
    another: bool = False

    def _ask(self, ctx: Context, seat: int, voter: int, whose: str) -> Play[Sequence[Choice]]:
        ask: Ask[int] = Ask(ctx.game, seat, "choose", ctx.source, f"vote for {self._ballot(ctx.words())}{whose}")
        ask.outlives = _never
        for each in ctx.game.apnap():
            if not (self.another and each == voter):
                ask.add_entity("vote", each, each)
        return (yield from ask.pick(1, 1))

    def _ballot(self, words: Words) -> str:
        return "another player" if self.another else "a player"


class HowManyVoters(Counting, frozen=True):
    who: Selector

    def value(self, ctx: Context) -> int:
        return len(self.who.select(ctx))

    def things(self, words: Words, plural: bool) -> str:
        return self.who.describe(words).replace("each opponent", "opponent" + "s" * plural)
