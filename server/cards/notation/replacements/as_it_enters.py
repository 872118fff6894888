"""614.12a: what is chosen or done as a permanent enters."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal

from events.state import GameObject
from events.values import Option
from server.cards.notation.effects.exile import EXILED_AS_IT_ENTERED
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import clause, two_sentences
from server.cards.notation.objects.groups import any_member
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.replacements.discarding_to_library import as_a_cost
from server.cards.notation.replacements.entering import Manner
from server.cards.notation.replacements.instead import Reroute
from server.cards.notation.words.english import indefinite, listed
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.linked_choices import chosen
from server.rules.effects.replacement import AsThisEnters

CHOSEN_PLAYER: Final = Mark[tuple[int, ...]]("chosen player", tuple)
CHOSEN_CREATURE: Final = Mark[tuple[int, ...]]("chosen creature", tuple)
_CHOSEN: Final = {"player": CHOSEN_PLAYER, "creature": CHOSEN_CREATURE}


class ChooseOneAsItEnters(AsThisEnters, frozen=True):
    """A player or a permanent, which its other abilities know as `TheChosen` of that `noun`."""

    noun: Literal["player", "creature"]
    among: Selector

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, self._wanted(ctx.words()))
        ask.outlives = lambda: False
        among = list(self.among.select(ctx))
        for each in among:
            ask.add_entity("choose", each, each)
        default = sorted(among, key=lambda each: each == ctx.controller)[:1]
        if picked := (yield from ask.pick(1, 1, default)):
            proposal.marks[_CHOSEN[self.noun].name] = tuple(picked)

    def _wanted(self, words: Words) -> str:
        return f"choose {any_member(self.among, words)}"

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} enters, {self._wanted(words)}")


class TheChosen(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    noun: Literal["player", "creature"]

    def select(self, ctx: Context) -> Sequence[int]:
        return _CHOSEN[self.noun].get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return f"the chosen {self.noun}"


class FromTheChosenPlayer(Suffix, frozen=True):
    """702.16k."""

    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.controller(each) in (CHOSEN_PLAYER.get(ctx.source) or ())

    def describe(self, words: Words) -> str:
        return "the chosen player"


class ChoseSide(Condition, frozen=True):
    """614.12c."""

    sight: ClassVar[Sight] = Sight.STATE
    word: str

    def holds(self, ctx: Context) -> bool:
        return chosen(ctx, "side") == self.word

    def describe(self, words: Words) -> str:
        return f"{self.word} was chosen"


class NotEntering(Suffix, frozen=True):
    """614.13a: what a permanent takes as it enters is neither itself nor anything that enters beside it."""

    name: ClassVar[str] = "entering"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id not in ctx.bound(self.name)

    def describe(self, words: Words) -> str:
        return ""


class AsItEnters(AsThisEnters, frozen=True):
    """It then enters in a `manner` that may go by what was done, or only `if_done`.

    If that has no manner, the action is a price: without it the card goes to the graveyard, and never enters.
    """

    effect: Effect
    manner: Manner | None = None
    if_done: bool = False

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        game, first_id, effect = ctx.game, ctx.game.next_id, self.effect
        ctx.values[NotEntering.name] = (proposal.subject.id, *proposal.beside)
        if self.if_done:
            if not ((yield from effect.is_taken(ctx)) if isinstance(effect, May) else effect.possible(ctx)):
                if self.manner is None:
                    Reroute("graveyard").steer(ctx, proposal, {})
                return
            effect = effect.effect if isinstance(effect, May) else effect
        with as_a_cost([ctx], is_one=self.if_done):
            yield from effect.run(ctx)
        if self.manner is not None:
            self.manner.impose(ctx, proposal)
        # 607.2a
        if any(map(_links, effect.walk())) and (exiled := tuple(each for each in game.state.exile if each >= first_id)):
            proposal.marks[EXILED_AS_IT_ENTERED.name] = exiled

    def describe(self, words: Words) -> str:
        text = clause(self.effect, words)
        if self.if_done and self.manner is None:
            return (
                f"If {words.itself} would enter, first {text}. If you don't, put it into its owner's graveyard instead."
            )
        text = f"as {words.itself} enters, {text}"
        if self.manner is not None:
            text = two_sentences(text, f"{'if you do, ' * self.if_done}it enters {self.manner.describe(words)}")
        return sentence(text)


def _links(node: Node) -> bool:
    return isinstance(node, Put) and node.linked


class EntersWithAChoice(AsThisEnters, frozen=True):
    counters: tuple[str, ...]

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose a counter")
        ask.outlives = lambda: False
        for counter in self.counters:
            ask.add(Option(counter, "choose", value=counter, text=counter), counter)
        Manner(counter=(yield from ask.one()), count=1).impose(ctx, proposal)

    def describe(self, words: Words) -> str:
        kinds = indefinite(listed(self.counters, "or"))
        return sentence(f"{words.itself} enters with your choice of {kinds} counter on it")
