"""701.54: the Ring tempts you. The player's marks count the temptations and name the Ring-bearer."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.speed import ensure_carrier
from server.cards.notation.building import face, when
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, OTHER_ONE, ControllerOf, Remembered
from server.cards.notation.triggers.combat import Attacks, BecomesBlocked
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.conditions import Compares
from server.cards.notation.words.counting import Quantity
from server.rules.actions.keyword_actions import note_action
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Continuous, Scope, Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Layer, Modification, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.core.questions import Play
from server.rules.effects.state_triggers import AnyTime

TEMPTED: Final = "be tempted by the Ring"
_TEMPTATIONS: Final = Mark("temptations", int)
_BEARER: Final = Mark[tuple[int, ...]]("Ring-bearer", tuple)


class _YourRingBearer(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return _BEARER.get(ctx.game.state.players[ctx.controller]) or ()

    def describe(self, words: Words) -> str:
        return "your Ring-bearer"


RING_BEARER: Final = _YourRingBearer()


class Temptations(Quantity, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        return _TEMPTATIONS.get(ctx.game.state.players[ctx.controller]) or 0

    def describe(self, words: Words) -> str:
        return "the number of times that the Ring has tempted you"

    def at_least(self, number: int, words: Words) -> str:
        return f"the Ring has tempted you {spelled(number)} or more times"


class _Legendary(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.supertypes = tuple(dict.fromkeys(("Legendary", *traits.supertypes)))

    def predicate(self, words: Words, plural: bool) -> str:
        return "is legendary"


class _SlipsPast(ObjectRule, frozen=True):
    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        traits = held.ctx.game.traits
        return any(traits(blocker).power > traits(each).power for each in held.ctx.objects(RING_BEARER))

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't be blocked by creatures with greater power"


class _StaysYours(AnyTime, frozen=True):
    @property
    def scope(self) -> Scope:
        return "command"

    def enforce(self, ctx: Context) -> None:
        state = ctx.game.state
        for bearer in RING_BEARER.select(ctx):
            found = state.objects.get(bearer) or state.phased_out.get(bearer)
            if found is None or found.controller != ctx.controller:
                _BEARER.set(ctx.game, ctx.controller, None)

    def describe(self, words: Words) -> str:
        return ""


def _after(times: int, trigger: Trigger, *effects: Effect) -> Triggered:
    return Triggered(steps(*effects), While(trigger, Compares(Temptations(), Limit(">=", times))), zone="command")


_IT: Final = Among(RING_BEARER)
_BLOCKER: Final = Remembered(OTHER_ONE.name, "the blocker")
_DOOM: Final = when(BeginningOfNext("end_combat", EACH_PLAYER), SacrificeIt(_BLOCKER, ControllerOf(_BLOCKER)))
_RING: Final = face(
    "The Ring",
    "",
    "Emblem",
    Continuous(RING_BEARER, (_Legendary(), _SlipsPast()), zone="command"),
    _after(2, Attacks(_IT), DrawCards(), Discard()),
    _after(3, BecomesBlocked(_IT, CREATURE), Later((), _DOOM)),
    _after(4, DealsDamage(_IT, True, EACH_PLAYER), LosesLife(3, OPPONENTS)),
    _StaysYours(),
)


class Tempt(Effect, frozen=True):
    ring: Card = Card("The Ring", (_RING,), "emblem")

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ensure_carrier(game, seat, self.ring)
        _TEMPTATIONS.set(game, seat, Temptations().value(ctx) + 1)
        yours = partial(ctx.objects, Each(CREATURE & YOURS))
        chosen = yield from pick_objects(game, seat, "choose", yours, ctx.source, "choose your Ring-bearer")
        for each in chosen:
            _BEARER.set(game, seat, (each.id,))
        note_action(game, seat, TEMPTED, chosen[0].id if chosen else None)

    def describe(self, words: Words) -> str:
        return "the Ring tempts you"
