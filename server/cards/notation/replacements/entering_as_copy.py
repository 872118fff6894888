"""707.5: permanents that enter as copies."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.effects.faces.copies import (
    IS_A_COPY,
    ExtraCounters,
    except_words,
    exception_keys,
    time_limit,
)
from server.cards.notation.effects.lasting import duration_words
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import CHOSEN
from server.cards.notation.replacements.would import selects_once_entered
from server.cards.notation.words.english import indefinite
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous, Triggered
from server.rules.core.model.copying import EntersAs, OthersEnterAs
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words, conjoined, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.copy_layers import set_layers
from server.rules.effects.durations import Duration
from server.rules.effects.triggers import trigger
from server.rules.layers.copiable import copiable_values


class EntersAsCopy(EntersAs, frozen=True):
    """`then` triggers if it does, and knows what was copied as `CHOSEN` (603.11)."""

    among: Each
    exceptions: Continuous | None = None
    extras: tuple[ExtraCounters, ...] = ()
    tapped: bool = False
    only_if: Condition | None = None
    then: Triggered | None = None
    until: Duration = ""
    marker: Continuous = IS_A_COPY

    def shape(self, ctx: Context, proposal: Move) -> Play[Callable[[], None] | None]:
        def among() -> list[GameObject]:
            return [each for each in ctx.objects(self.among) if each.id != proposal.subject.id]

        if self.only_if is not None and not self.only_if.holds(ctx):
            return None
        for original in (yield from pick_objects(ctx.game, ctx.controller, "copy", among, ctx.source, up_to=True)):
            proposal.layers += (copiable_values(ctx.game, original, exception_keys(ctx, self.exceptions)),)
            proposal.tapped |= self.tapped
            return partial(self._besides, ctx, proposal, original)
        return None

    def _besides(self, ctx: Context, proposal: Move, original: GameObject) -> None:
        for extra in self.extras:
            extra.add(ctx, proposal)
        proposal.afterwards.append(partial(self._entered, ctx.game, original))

    def _entered(self, game: Game, original: GameObject, new: GameObject) -> None:
        if new.zone != "battlefield":
            return
        ctx = Context(game, new, new.controller)
        if self.until:
            effect = time_limit(ctx, self.marker, self.until, [new])
            layers = [replace(each, effect=effect) if each.how == "copy" else each for each in new.layers]
            set_layers(game, new, layers, "turned")
        if self.then is not None:
            trigger(ctx, self.then, {CHOSEN.name: (original.id,)})

    def describe(self, words: Words) -> str:
        condition = "" if self.only_if is None else f"if {self.only_if.describe(words)}, "
        text = f"{condition}you may have {words.itself} enter{' tapped' * self.tapped} as a copy of "
        text += indefinite(self.among.phrase(words)) + duration_words(self.until, words)
        lines = [text + except_words(self.exceptions, words)]
        lines += [f"if you do, {conjoined([each.describe(words) for each in self.extras])}"] if self.extras else []
        lines += [self.then.describe(words)] if self.then else []
        return " ".join(map(sentence, lines))


class OthersEnterAsCopies(OthersEnterAs, frozen=True):
    among: Each
    model: Selector

    def model_for(self, ctx: Context, proposal: Move) -> int | None:
        models = ctx.permanents(self.model)
        return models[0].id if models and selects_once_entered(ctx, self.among, proposal) else None

    def describe(self, words: Words) -> str:
        return sentence(f"each {self.among.phrase(words)} enters as a copy of {self.model.describe(words)}")
