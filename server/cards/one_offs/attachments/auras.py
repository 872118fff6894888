"""Auras that copy or count, Aura tokens, and attacks on one player's side."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.attachments import enchant
from server.cards.keywords.roles import CreateRole
from server.cards.notation.building import named_token, static, taps_for, token, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Reflexive, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.faces.copies import BecomeCopy
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, OTHER, PLANESWALKER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import fits
from server.cards.notation.objects.qualities import TOKEN, Besides, Is, Named
from server.cards.notation.objects.references import (
    ENCHANTED_CREATURE,
    MOVED,
    OPPONENTS,
    OTHER_ONE,
    SACRIFICED,
    SELF,
    YOU,
    Host,
    Remembered,
)
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.combat import Attacks, AttacksWith
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.triggers import whenever_player
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.words.english import possessive
from server.cards.one_offs.attachments.gathering import AURA, EQUIPMENT
from server.cards.one_offs.index import one_off
from server.rules.actions.attaching import can_be_on
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _EntersOnACreature(Enters, frozen=True):
    """Binds that creature as `OTHER_ONE`."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        for values in super().occurrences(ctx, event):
            if fits(ctx, CREATURE, ctx.source.attached_to):
                yield values | {OTHER_ONE.name: (ctx.source.attached_to or 0,)}

    def describe(self, words: Words) -> str:
        return f"when {words.itself} enters on a creature"


_model = Remembered(OTHER_ONE.name, "that creature")
_reflected = ~TOKEN & CREATURE & YOURS
one_off(
    "Infinite Reflection",
    "32e186ce6794",
    when(_EntersOnACreature(), BecomeCopy(Each(_reflected & Besides(_model)), _model)),
)
_friend = Remembered("friend", "the Aura that gives this ability")


class _AttacksWithAFriend(Attacks, frozen=True):
    """201.5a: each instance binds the Aura that gave it, which is one that no waiting instance has bound."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        waiting = (each.link for each in ctx.game.state.triggered.values() if each.source == ctx.source.id)
        taken = [link.values.get(_friend.name) for link in waiting if link]
        for values in super().occurrences(ctx, event):
            friends = [(each,) for each in Each(Named("Animal Friend") & AttachedTo(SELF)).select(ctx)]
            yield values | {_friend.name: min(friends, key=taken.count, default=())}


_others = Count(Each((AURA | EQUIPMENT) & AttachedTo(SELF) & Besides(_friend)))
_befriend = when(
    _AttacksWithAFriend(),
    CreateTokens(token("G", "Creature — Squirrel", "1/1")),
    AddCounters(Remembered(MOVED.name, "that token"), PLUS_ONE, _others),
)
one_off("Animal Friend", "42df908166a4", static(ENCHANTED_CREATURE, grant(_befriend)))

_settlement = named_token(
    "Settlement", "G", "Enchantment — Aura", enchant(LAND), static(Host("enchanted land"), grant(taps_for(*"WUBRG")))
)


class _CreateAura(CreateRole, frozen=True):
    def describe(self, words: Words) -> str:
        return f"create {self.phrase(words)}, attached to {self.host.describe(words)}"


one_off(
    "Preston Garvey, Minuteman",
    "f042dc02487b",
    when(BeginningOf("begin_combat"), _CreateAura(_settlement, host=target(LAND & YOURS, up_to=True))),
)


class _CopyOnEach(Effect, frozen=True):
    """303.4i: no copy is created for a permanent that it could not enchant."""

    copy: CreateCopy
    hosts: Each

    def run(self, ctx: Context) -> Play[None]:
        tokens = [
            replace(each, attach_to=host)
            for host in self.hosts.select(ctx)
            for each in self.copy.proposed(ctx)
            if can_be_on(ctx.game, each.subject, ctx.controller, host)
        ]
        yield from move(ctx.game, tokens)

    def describe(self, words: Words) -> str:
        return f"for each {self.hosts.phrase(words)}, {self.copy.describe(words)} attached to it"


_broadcast = _CopyOnEach(
    CreateCopy(Remembered(SACRIFICED.name, "that Aura")), Each(OTHER & Is("attacking") & CREATURE & YOURS)
)
one_off(
    "Three Dog, Galaxy News DJ",
    "8d5c98649522",
    when(
        AttacksWith(YOU, CREATURE, Limit(">=", 1)),
        MayPay(cost("{2}", SacrificeCost(AURA & AttachedTo(SELF))), Reflexive((), when(WhenYouDo(), _broadcast))),
    ),
)


class _AttacksSide(Trigger, frozen=True):
    """Once for an attack on any planeswalkers of `whom`, or `in_person` on that player too."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    who: Selector
    whom: Selector
    in_person: bool = True

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        targets = [each.target for each in event.attacks if each.defender in self.whom.select(ctx)]
        hit = (fits(ctx, PLANESWALKER, each) or (self.in_person and each in self.whom.select(ctx)) for each in targets)
        if event.seat in self.who.select(ctx) and any(hit):
            yield {}

    def describe(self, words: Words) -> str:
        walkers = f"any of {possessive(self.whom, words)} planeswalkers"
        return (
            f"{whenever_player(self.who, 'attack', words)}"
            f" {f'{self.whom.describe(words)} or ' * self.in_person}{walkers}"
        )


_neighbor = Host("enchanted opponent")
one_off(
    "Tenuous Truce",
    "6150654a4e03",
    *(when(_AttacksSide(*pair), SacrificeIt(SELF)) for pair in ((YOU, _neighbor), (_neighbor, YOU))),
)
one_off(
    "Mila, Crafty Companion",
    "859a79b0d205",
    when(_AttacksSide(OPPONENTS, YOU, False), AddCounters(Each(PLANESWALKER & YOURS), "loyalty")),
)
