"""701.6, 707.10, 115.7, 608.2g: countering, copying, changing targets, and casting during a resolution."""

from collections.abc import Sequence
from itertools import product
from typing import ClassVar, Literal

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.effects.choices.numbers import ask_number
from server.cards.notation.objects.groups import Each, all_of, any_member
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import YOU, Together, You
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import indefinite, repeatedly, told_to
from server.rules.core.asking import ask_may
from server.rules.core.ceilings import MOST_PROPOSED, room_for_tokens
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.rule_changes import Permit, RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.stack.casting_in_resolution import offer_cast
from server.rules.stack.resolving import counter, on_stack
from server.rules.stack.retargeting import choose_new_targets
from server.rules.stack.targeting import Groups


class CounterIt(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    to: Zone = "graveyard"

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.objects(self.subject):
            yield from counter(ctx.game, each, self.to)

    def describe(self, words: Words) -> str:
        places = {
            "exile": "exiling it",
            "hand": "putting it into its owner's hand",
            "library": "putting it on top of its owner's library",
        }
        instead = f" ({places[self.to]} instead of putting it into a graveyard)" if self.to in places else ""
        return f"counter {all_of(self.subject, words)}{instead}"


class AimedAt(Suffix, frozen=True):
    """115.9b: a spell or ability with a target that is now among these."""

    among: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not set(self.among.select(ctx)).isdisjoint(sum((each.choices or NO_CHOICES).targets, ()))

    def describe(self, words: Words) -> str:
        parts = self.among.selectors if isinstance(self.among, Together) else (self.among,)
        named = [any_member(each, words) for each in parts]
        return f"that targets {' or '.join(named)}"


class AbilityOfKind(Filter, frozen=True):
    kind: Literal["activated", "triggered"]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if each.kind != "ability" or each.link is None:
            return False
        return isinstance(ctx.game.catalogue.ability(each.link.ability), Activated) == (self.kind == "activated")

    def describe(self, words: Words) -> str:
        return f"{self.kind} ability"


def _may_retarget(ctx: Context, seat: int, spell: GameObject, *, of_copy: bool) -> Play[Groups]:
    ability, its = on_stack(ctx.game, spell)
    old = its.choices.targets
    if ability is None or not any(old):
        return old
    text = f"choose new targets for {'the copy of ' * of_copy}{spell.traits.name}"
    if of_copy:
        its.controller, its.itself = seat, None

    def matters() -> bool:
        return not ctx.game.has_left(seat) if of_copy else ctx.game.exists(spell)

    def choose() -> Play[Groups]:
        return (yield from choose_new_targets(its, ability, seat)) if matters() else old

    if not (yield from ask_may(ctx.game, seat, ctx.source, text, outlives=matters)):
        return old
    return (yield from afresh(ctx.game, choose))


class OneMoreCopy(RuleEffect, frozen=True):
    def describe(self, words: Words) -> str:
        return "Whenever you would copy a spell, make one more copy, for which you may choose new targets."


def put_copies(
    ctx: Context,
    seat: int,
    spell: GameObject,
    aims: Sequence[Groups],
    *,
    retarget: bool,
    exceptions: tuple[str, ...] = (),
) -> Play[None]:
    """A copy with each of those sets of targets. The `exceptions` are copiable values of them all (707.9b)."""
    game, own = ctx.game, (spell.choices or NO_CHOICES).targets
    copies = [(each, retarget) for each in aims]
    for _, owner in game.standing(OneMoreCopy) if aims and spell.kind != "ability" else ():
        if owner.controller == seat:
            # Among copies that may all get new targets, choosing those settles the order too.
            place = len(copies)
            if any(own) and not retarget:
                text = "choose how many of the copies resolve before the additional one"
                place -= yield from ask_number(Context(game, owner.source, seat), seat, range(len(copies) + 1), text)
            copies.insert(place, (own, True))
    for aim, may_change in copies[: room_for_tokens(game, seat, len(copies))]:
        targets = (yield from _may_retarget(ctx, seat, spell, of_copy=True)) if may_change else aim
        if game.has_left(seat):
            break  # 800.4d
        game.emit(ev.SpellCopied(game.next_id, spell.id, spell.traits.name, seat, targets, game.cause, exceptions))


class CopySpell(Effect, frozen=True):
    """707.10, 707.10c."""

    scales: ClassVar[str] = "count"
    subject: Selector
    count: Number = 1
    who: Selector = YOU
    retarget: bool = True

    def run(self, ctx: Context) -> Play[None]:
        spells, count = ctx.known(self.subject), min(ctx.count(self.count), MOST_PROPOSED)
        for seat, spell in product(ctx.players(self.who), spells):
            aims = [(spell.choices or NO_CHOICES).targets] * count
            yield from put_copies(ctx, seat, spell, aims, retarget=self.retarget)

    def describe(self, words: Words) -> str:
        text = f"{told_to(self.who, 'copy', words)} {self.subject.describe(words)}"
        text += repeatedly(unit(self.count), words) + for_each(self.count, words)
        who, copies = "You" if isinstance(self.who, You) else "They", "copy" if self.count == 1 else "copies"
        return text + f". {who} may choose new targets for the {copies}" * self.retarget


class MayRetarget(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for spell in ctx.objects(self.subject):
            old = (spell.choices or NO_CHOICES).targets
            new = yield from _may_retarget(ctx, ctx.controller, spell, of_copy=False)
            if new != old and ctx.game.exists(spell):
                ctx.game.emit(ev.TargetsChanged(spell.id, new, old, ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"you may choose new targets for {self.subject.describe(words)}"


class MayCastFree(Effect, frozen=True):
    """608.2g: one of the cards, or `any_number` of them, one at a time."""

    cards: Selector
    any_number: bool = False

    def run(self, ctx: Context) -> Play[None]:
        hidden = isinstance(self.cards, Each) and self.cards.zone in HIDDEN_ZONES
        while True:
            permits = [Permit.free(card) for card in ctx.objects(self.cards)]
            spell = yield from offer_cast(ctx, ctx.controller, permits, hidden=hidden)
            if spell is None or not self.any_number:
                return

    def describe(self, words: Words) -> str:
        if self.any_number:
            return "you may cast any number of the cards found without paying their mana costs"
        cards = self.cards
        what = indefinite(cards.phrase(words)) if isinstance(cards, Each) else cards.describe(words)
        return f"you may cast {what} without paying its mana cost"


class CounterToTheBottom(CounterIt, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.objects(self.subject):
            yield from counter(ctx.game, each, "library", bottom=True)

    def describe(self, words: Words) -> str:
        return (
            f"counter {all_of(self.subject, words)} (putting it on the bottom of its owner's library instead of"
            " into a graveyard)"
        )
