"""611.2: effects that leave something behind: a continuous effect, a change to the rules, or a triggered ability."""

import re
from typing import Final

from events.values import Bindings
from server.cards.notation.effects.binding import Later
from server.cards.notation.objects.groups import all_of, each_of
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import Grant, UnderYourControl
from server.cards.notation.statics.stats import Boost, SetStats, SwitchStats
from server.cards.notation.statics.types_and_colors import AddTypes, SetColors
from server.cards.notation.words.english import as_subject, color_names, indefinite, possessive
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Continuous, Triggered
from server.rules.core.model.parts import Effect, Intent, Layer, Modification, Selector, Target
from server.rules.core.model.rule_changes import CastPermission, LandAllowance
from server.rules.core.model.words import Words, conjoined
from server.rules.core.questions import Play
from server.rules.effects.durations import Duration
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.triggers import delay
from server.rules.layers.continuous_effect import locked_name

_DURATIONS: Final[dict[Duration, str]] = {
    "": "",
    "end_of_turn": " until end of turn",
    "your_next_turn": " until your next turn",
    "end_of_combat": " until end of combat",
    "your_next_untap": " until your next untap step is over",
    "your_next_end_step": " until your next end step",
    "end_of_your_next_turn": " until the end of your next turn",
    "source_control_lost": " for as long as you control {itself}",
    "subject_untaps": " for as long as it remains tapped",
    "source_untaps": " for as long as {itself} remains tapped",
    "source_untaps_or_control_lost": " for as long as you control {itself} and it remains tapped",
    "next_untap": " during its controller's next untap step",
    "next_combat": " during its controller's next combat phase",
    "control_lost": " for as long as you control it",
    "source_leaves": " for as long as {itself} remains on the battlefield",
}


def duration_words(until: Duration, words: Words) -> str:
    return _DURATIONS[until].format(itself=words.itself)


def _body(modifications: tuple[Modification, ...]) -> list[SetStats | SetColors]:
    """The fixed size and the colors that an effect gives to what it makes a creature."""
    first = modifications[0]
    if not (isinstance(first, AddTypes) and "Creature" in first.types):
        return []
    sizes = [each for each in modifications if isinstance(each, SetStats) and not any(each.children())]
    return [*sizes, *(each for each in modifications if isinstance(each, SetColors))]


class Modify(Effect, frozen=True):
    """611.2c: which objects it affects, and by how much, is fixed as it begins."""

    subject: Selector
    effect: Continuous
    until: Duration

    def run(self, ctx: Context) -> Play[None]:
        affected = tuple(each.id for each in ctx.objects(self.subject))
        if not affected:
            return
        values: Bindings = {}
        for place, modification in enumerate(self.effect.modifications):
            values[locked_name(place)] = yield from modification.lock(ctx)
        # Each permanent waits for its own controller's untap step.
        for group in [(each,) for each in affected] if self.until == "next_untap" else [affected]:
            for barred, alike in self._by_barred_keywords(ctx, group).items():
                withheld = dict.fromkeys(self._grants if barred else (), barred)
                start_effect(ctx, self.effect, self.until, {AFFECTED: alike, **values, **withheld})

    @property
    def _grants(self) -> list[str]:
        return [locked_name(place) for place, each in enumerate(self.effect.modifications) if type(each) is Grant]

    def _by_barred_keywords(self, ctx: Context, group: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
        """113.11: a keyword that an object can't have now is not given, even for later."""
        if not self._grants:
            return {"": group}
        alike: dict[str, list[int]] = {}
        layered = ctx.game.layered()
        for each in group:
            alike.setdefault(",".join(sorted(layered[each].barred)) if each in layered else "", []).append(each)
        return {barred: tuple(objects) for barred, objects in alike.items()}

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        first = self.effect.modifications[0]
        if isinstance(first, Boost) and first.intent == "harm":
            return "harm", -ctx.number(first.toughness)
        return first.intent, None

    def describe(self, words: Words) -> str:
        kinds = [type(each) for each in self.effect.modifications]
        if kinds == [UnderYourControl]:
            return f"gain control of {all_of(self.subject, words)}{self.duration(words)}"
        if kinds == [SwitchStats]:
            return f"switch the power and toughness of {each_of(self.subject, words)}{self.duration(words)}"
        subject, changes = as_subject(self.subject, words), self.changes(words)
        duration = self.duration(words)
        if self.until == "your_next_untap" and changes.endswith(" your untap step"):
            return f"{subject} {changes.replace(' your ', ' your next ')}"
        if duration == " this turn" and changes.endswith(" if able"):
            return f"{subject} {changes.removesuffix(' if able')} this turn if able"
        # After a long predicate, a duration would seem to belong to its last part.
        if duration.startswith((" until", " for")) and re.search(r'[,"]| for each | equal to | if (?!able)', changes):
            return f"{duration.strip()}, {subject} {changes}"
        return f"{subject} {changes}{duration}"

    def changes(self, words: Words) -> str:
        plural, modifications = self.subject.plural, self.effect.modifications
        body = _body(modifications)
        texts = [each.change(words, plural) for each in modifications if each not in body]
        if body:
            # "Becomes a 2/2 green Elemental creature" tells three of them at once.
            looks = " ".join(
                f"{e.power}/{e.toughness}" if isinstance(e, SetStats) else color_names(e.colors) for e in body
            )
            verb, _, kind = re.sub(r"^becomes an? ", "becomes ", texts[0]).partition(" ")
            texts[0] = f"{verb} {f'{looks} {kind}' if plural else indefinite(f'{looks} {kind}')}"
        return conjoined(texts)

    def duration(self, words: Words) -> str:
        if self.until == "end_of_turn" and self.effect.layers == {Layer.RULES}:
            return " this turn"
        duration = duration_words(self.until, words)
        return duration.replace(" its controller's", " their controllers'") if self.subject.plural else duration


class ModifyFor(Modify, frozen=True):
    """An effect in which "you" is `player`. Its modifications may measure nothing else."""

    player: Selector

    def run(self, ctx: Context) -> Play[None]:
        affected = tuple(each.id for each in ctx.objects(self.subject))
        for seat in ctx.players(self.player) if affected else ():
            theirs = Context(ctx.game, ctx.source, seat)
            theirs.itself = ctx.itself
            start_effect(theirs, self.effect, self.until, {AFFECTED: affected})
        yield from ()

    def describe(self, words: Words) -> str:
        subject = self.subject.describe(words)
        rest = (self.changes(words) + self.duration(words)).replace("your", possessive(self.player, words), 1)
        return f"{subject} {rest.replace('your', 'their')}"


def modify(subject: Selector, *modifications: Modification, until: Duration) -> Modify:
    return Modify(subject, Continuous(THE_AFFECTED, modifications), until)


def until_end_of_turn(subject: Selector, *modifications: Modification) -> Modify:
    return modify(subject, *modifications, until="end_of_turn")


class Lasting(Effect, frozen=True):
    """Puts a rule or replacement effect to work for a time. It knows what `about` selected as `THE_AFFECTED`."""

    ability: Ability
    until: Duration
    about: Selector | None = None
    good_for_it: bool = True

    def apply(self, ctx: Context) -> None:
        if self.about is None:
            start_effect(ctx, self.ability, self.until, {})
        elif affected := (*ctx.players(self.about), *(each.id for each in ctx.objects(self.about))):
            start_effect(ctx, self.ability, self.until, {AFFECTED: affected})

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if self.good_for_it else "harm", None

    def describe(self, words: Words) -> str:
        words.affected = None if self.about is None else self.about.describe(words)
        text = self.ability.describe(words).removesuffix(".")
        text = text if text.startswith(words.itself) else text[0].lower() + text[1:]
        if self.until == "end_of_turn" and text.startswith("if ") and text.count(", ") == 1:
            return text.replace(", ", " this turn, ")
        if self.until == "end_of_turn" and (" can't " in text or text.startswith("prevent ")):
            return f"{text} this turn"
        if self.until == "end_of_turn" and isinstance(self.ability, LandAllowance):
            return text.replace(" each turn", " this turn")
        if not self.until and self.about is not None and isinstance(self.ability, CastPermission):
            return f"{text} for as long as {'they stay' if self.about.plural else 'it stays'} there"
        return text + duration_words(self.until, words)


class NextTimeThisTurn(Effect, frozen=True):
    """603.7: a delayed trigger that fires once, or not at all."""

    ability: Triggered

    def apply(self, ctx: Context) -> None:
        delay(ctx, self.ability, {}, until="end_of_turn")

    def describe(self, words: Words) -> str:
        when = self.ability.trigger.describe(words).removeprefix("whenever ")
        return f"the next time {when} this turn, {self.ability.effect.describe(words)}"


class EachTime(Later, frozen=True):
    """603.7b: a delayed trigger with a stated duration triggers as often as its event happens."""

    def apply(self, ctx: Context) -> None:
        start_effect(ctx, self.ability, self.until, self.values(ctx))


class LastingWith(Lasting, frozen=True, kw_only=True):
    """Its ability also knows what `model` selected, by that `name`."""

    model: Selector
    name: str

    def apply(self, ctx: Context) -> None:
        affected = () if self.about is None else tuple(ctx.players(self.about))
        if self.about is None or affected:
            start_effect(ctx, self.ability, self.until, {AFFECTED: affected, self.name: tuple(self.model.select(ctx))})
