"""115.7, 115.9: changing a target, and telling spells and abilities by their targets and sources."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.effects.binding import Later
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.words.english import indefinite
from server.rules.actions.designations import NO_SOURCES
from server.rules.core.asking import Ask
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.stack.resolving import on_stack
from server.rules.stack.retargeting import single_changes
from server.rules.stack.targeting import Groups


class WithOneTarget(Suffix, frozen=True):
    """115.9a: what counts is how often something was chosen, whether or not it is still legal."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return len(sum((each.choices or NO_CHOICES).targets, ())) == 1

    def describe(self, words: Words) -> str:
        return "with a single target"


class FromSource(Suffix, frozen=True):
    """113.7a: an ability whose source fits, or did as it last existed."""

    source: Filter

    def matches(self, ctx: Context, each: GameObject) -> bool:
        source = None if each.source is None else ctx.game.state.find(each.source)
        if source is None or (source.kind == "emblem" and source.card in NO_SOURCES):
            return False
        return self.source.matches(ctx, source)

    def describe(self, words: Words) -> str:
        return f"from {indefinite(self.source.phrase(words, head='source'))}"


class SpellsOr(Each, frozen=True, kw_only=True):
    """The spells that fit, and `others` in another zone."""

    others: Each

    def scan(self, ctx: Context) -> Iterable[int]:
        return chain(Each.scan(self, ctx), self.others.scan(ctx))

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return Each.includes(self, ctx, each) or self.others.includes(ctx, each)

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        return f"{self.filter.phrase(words, plural=plural)} or {self.others.phrase(words, plural=plural)}"


class CounteredSource(Selector, frozen=True):
    """The permanents that fit, and whose abilities among `subject` are no longer on the stack."""

    subject: Selector
    filter: Filter

    def select(self, ctx: Context) -> Sequence[int]:
        game = ctx.game
        sources = {each.source for each in ctx.known(self.subject) if each.kind == "ability" and not game.exists(each)}
        return [each.id for each in game.permanents() if each.id in sources and self.filter.matches(ctx, each)]

    def describe(self, words: Words) -> str:
        return f"the {self.filter.phrase(words)} whose ability was countered this way"


class ChangeTarget(Effect, frozen=True):
    """115.7a-b: one target becomes another legal one, which may have to be `to`. With none, it stays."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    to: Selector | None = None

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for spell in ctx.objects(self.subject):
            for targets in (yield from afresh(game, partial(self._choose, ctx, spell))):
                game.emit(ev.TargetsChanged(spell.id, targets, (spell.choices or NO_CHOICES).targets, game.cause))

    def _choose(self, ctx: Context, spell: GameObject) -> Play[list[Groups]]:
        ability, its = on_stack(ctx.game, spell)
        text = f"choose {'a new target' if self.to is None else 'the target to change'} for {spell.traits.name}"
        ask: Ask[Groups] = Ask(ctx.game, ctx.controller, "targets", ctx.source, text.removeprefix("choose "))
        for was, new, targets in single_changes(its, ability) if ability and ctx.game.exists(spell) else ():
            if self.to is None or new in self.to.select(ctx):
                ask.add_entity("target", new if self.to is None else was, targets)
        return ask.pick(1, 1)

    def describe(self, words: Words) -> str:
        subject = self.subject.describe(words)
        if self.to is None:
            return f"change the target of {subject}"
        return f"change a target of {subject} to {self.to.describe(words)}"


class NextTime(Later, frozen=True):
    """603.7b: it triggers once, if that is this turn."""

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("whenever ", "the next time ", 1)
