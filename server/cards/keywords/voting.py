"""701.38: voting, which starts with the spell's or ability's controller."""

from collections import Counter
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import Remembered
from server.cards.notation.values.amounts import Tally
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import indefinite, listed
from server.rules.core.asking import Ask, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

MOST_VOTED: Final = Remembered("most voted", "those with the most votes")


class Votes(Counting, frozen=True):
    word: str

    def value(self, ctx: Context) -> int:
        return Tally(f"{self.word} votes").value(ctx)

    def things(self, words: Words, plural: bool) -> str:
        return f"vote{'s' * plural} for {self.word}"


class Vote(Effect, frozen=True):
    choices: tuple[str, ...]

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for seat in game.apnap(ctx.controller):
            ask: Ask[str] = Ask(game, seat, "choose", ctx.source, f"vote for {listed(self.choices, 'or')}")
            for word in self.choices:
                ask.add(Option(word, "vote", value=word), word)
            word = yield from ask.one()
            if not game.has_left(seat):
                game.emit(ev.ChoiceMade(seat, "vote", word, game.cause))
                Tally(f"{word} votes").add(ctx, 1)

    def describe(self, words: Words) -> str:
        return f"starting with you, each player votes for {listed(self.choices, 'or')}"


class VoteAmong(Effect, frozen=True):
    """Binds all that are tied for the most votes as `MOST_VOTED`."""

    among: Each

    def run(self, ctx: Context) -> Play[None]:
        game, votes = ctx.game, Counter[int]()
        for seat in game.apnap(ctx.controller):
            for each in (yield from pick_objects(game, seat, "vote_for", partial(ctx.objects, self.among), ctx.source)):
                if not game.has_left(seat):
                    game.emit(ev.ChoiceMade(seat, "vote", each.traits.name, game.cause))
                    votes[each.id] += 1
        ctx.values[MOST_VOTED.name] = tuple(each for each in votes if votes[each] == max(votes.values()))

    def describe(self, words: Words) -> str:
        return f"starting with you, each player votes for {indefinite(self.among.phrase(words))}"
