"""605.1b, 106.7, 106.12: triggered mana abilities, other mana instead, and the mana that permanents could produce."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.effects.linked_choices import chosen_color
from server.cards.notation.effects.mana import AddMana, Listed
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, THE_PLAYER, Host, any_one_of
from server.cards.notation.words.english import agreeing, indefinite, repeatedly
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Keyword, Resolving
from server.rules.core.model.mana_abilities import (
    Mana,
    ManaAbility,
    ManaBonus,
    ManaReplacement,
    mana_text,
)
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.mana.ways import produced


class WhenTappedForMana(ManaBonus, frozen=True):
    """With no `mana`, it adds one of a type that the permanent made."""

    subject: Host | Filter
    mana: Mana | None = None

    def options(self, ctx: Context, permanent: GameObject, made: str, spent: bool) -> tuple[str, ...]:
        if isinstance(self.subject, Host):
            # A permanent that was sacrificed for the mana is no longer enchanted as the mana is made.
            triggers = not spent and ctx.source.attached_to == permanent.id
        else:
            triggers = self.subject.matches(ctx, permanent)
        if not triggers:
            return ()
        return tuple(dict.fromkeys(made)) if self.mana is None else self.mana.options(ctx)

    def describe(self, words: Words) -> str:
        subject = self.subject
        what = subject.describe(words) if isinstance(subject, Host) else indefinite(subject.phrase(words))
        mana = "one mana of a type that it produced" if self.mana is None else self.mana.describe(words)
        return sentence(f"whenever {what} is tapped for mana, its controller adds an additional {mana}")


class MoreOfTheChosenColor(ManaBonus, frozen=True):
    sources: Filter

    def options(self, ctx: Context, permanent: GameObject, made: str, spent: bool) -> tuple[str, ...]:
        color = chosen_color(ctx)
        return (color,) if color and color in made and self.sources.matches(ctx, permanent) else ()

    def describe(self, words: Words) -> str:
        source = indefinite(self.sources.phrase(words))
        return sentence(f"whenever {source} is tapped for mana of the chosen color, its controller adds one more of it")


class MoreOfAType(ManaBonus, frozen=True):
    sources: Filter
    mana: str

    def options(self, ctx: Context, permanent: GameObject, made: str, spent: bool) -> tuple[str, ...]:
        return (self.mana,) if self.mana in made and self.sources.matches(ctx, permanent) else ()

    def describe(self, words: Words) -> str:
        source, mana = indefinite(self.sources.phrase(words)), mana_text((self.mana,))
        return sentence(f"whenever {source} is tapped for {mana}, its controller adds one more {mana}")


class ProducesInstead(ManaReplacement, frozen=True):
    """When tapped for at `least` so much. With `same_amount`, each mana becomes `mana`."""

    sources: Filter
    mana: str
    least: int = 1
    same_amount: bool = False

    def instead(self, ctx: Context, permanent: GameObject, made: str) -> str | None:
        applies = len(made) >= self.least and self.sources.matches(ctx, permanent)
        return self.mana * (len(made) if self.same_amount else 1) if applies else None

    def describe(self, words: Words) -> str:
        much = f"{spelled(self.least)} or more " * (self.least > 1)
        instead = "that much" if self.same_amount else "only"
        source = indefinite(self.sources.phrase(words))
        return sentence(
            f"if {source} is tapped for {much}mana, it produces {instead} {mana_text((self.mana,))} instead"
        )


class ProducesMore(ManaReplacement, frozen=True):
    sources: Filter
    times: int

    def instead(self, ctx: Context, permanent: GameObject, made: str) -> str | None:
        return made * self.times if self.sources.matches(ctx, permanent) else None

    def describe(self, words: Words) -> str:
        source, times = indefinite(self.sources.phrase(words)), repeatedly(self.times, words)
        return sentence(f"if {source} is tapped for mana, it produces{times} as much of that mana instead")


class TappedForMana(Trigger, frozen=True):
    """106.12a. It listens to tapping too, since that is where a payment looks for what a source would set off."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ManaAdded, ev.Tapped)
    sources: Filter
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if not isinstance(event, ev.ManaAdded) or event.seat not in self.who.select(ctx):
            return ()
        source = ctx.game.state.find(event.source or 0)
        fits = source is not None and self.sources.matches(ctx, source)
        return [{IT.name: (event.source or 0,), THE_PLAYER.name: (event.seat,)}] if fits else ()

    def describe(self, words: Words) -> str:
        taps = f"{any_one_of(self.who, words)} {agreeing('tap', self.who.plural)}"
        return f"whenever {taps} {any_that_is(self.sources, words)} for mana"


def _mana_of(abilities: Iterable[Ability]) -> Iterator[tuple[str, ...] | Mana]:
    """Whether or not the abilities are mana abilities, or can be activated."""
    for ability in abilities:
        if isinstance(ability, ManaAbility):
            yield ability.outputs
        elif isinstance(ability, Keyword):
            yield from _mana_of(ability.parts)
        elif isinstance(ability, Resolving):
            yield from (each.mana for each in ability.effect.walk(stop_at=Ability) if isinstance(each, AddMana))


def mana_it_could_produce(game: Game, permanent: GameObject, asking: tuple[int, ...] = ()) -> str:
    """106.7. The permanents that are `asking` are not asked in turn."""
    ctx = Context(game, permanent, game.controller(permanent), {CouldProduce.asking: asking})
    outputs = (
        each if isinstance(each, tuple) else each.options(ctx) for each in _mana_of(game.traits(permanent).abilities)
    )
    return "".join("".join(produced(game, permanent, each)) for each in outputs)


class CouldProduce(Listed, frozen=True):
    """106.7: one mana of those `types`. Permanents that only ask about each other give nothing."""

    asking: ClassVar[str] = "asking"
    group: Each
    types: str

    def options(self, ctx: Context) -> tuple[str, ...]:
        game, asking, made = ctx.game, (*ctx.bound(self.asking), ctx.source.id), ""
        group = [each for each in ctx.objects(self.group) if each.id not in asking]
        for each in group:
            # What one of the group could give through another is counted at that other.
            made += mana_it_could_produce(game, each, (*asking, *(other.id for other in group)))
        return tuple(each for each in self.types if each in made)

    def describe(self, words: Words) -> str:
        what = "color" if self.types == COLORS else "type"
        return f"one mana of any {what} that {indefinite(self.group.phrase(words))} could produce"


class AbleToProduce(Suffix, frozen=True):
    """106.7."""

    mana: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.mana in mana_it_could_produce(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"that could produce {{{self.mana}}}"
