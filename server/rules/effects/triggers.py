"""603: noticing that abilities have triggered. `stack/stacking_triggers` puts them on the stack."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.rules.core.ceilings import room_for_a_trigger
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Trigger
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.effects.trait_events import report_changes

# For each instance of an ability, its context and what it found in each event.
_Gathered = dict[tuple[Triggered, int, int], tuple[Context, dict[int, tuple[Event, list[Bindings]]]]]
_Changes = Sequence[tuple["TriggerChange", Context]]


class Gathering(Trigger, frozen=True):
    """603.2c: a trigger condition for which things that happen at once are one event, as with "one or more"."""

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        """Turns the occurrences of one action into the times that it triggers."""
        raise NotImplementedError


class TriggerChange(RuleEffect, frozen=True):
    """603.2d, 614.17: it keeps the ability of `owner` from triggering for an event, or has it trigger once more."""

    def suppresses(self, ctx: Context, ability: Triggered, owner: Context, event: Event) -> bool:
        return False

    def repeats(self, ctx: Context, ability: Triggered, owner: Context, events: Sequence[Event]) -> bool:
        return False


class Onlooker(Trigger, frozen=True):
    """603.3b: its condition is that another ability triggers, which it binds as `name`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AbilityTriggered,)
    name: ClassVar[str] = "it"

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        """The log does not say what caused a trigger, so it is shown that at once, by `notices`."""
        return ()

    def notices(self, ctx: Context, ability: Triggered, events: Sequence[Event]) -> bool:
        raise NotImplementedError


class Rationed(Triggered, frozen=True):
    """It triggers only so often."""

    def takes_a_use(self, ctx: Context, instance: int) -> bool:
        """Whether it may trigger now. Only one whose trigger gathers is told which `instance` on its source it is."""
        raise NotImplementedError


class TriggeredOnceATurn(Rationed, frozen=True):
    def takes_a_use(self, ctx: Context, instance: int) -> bool:
        return not _has_triggered(self, ctx)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} This triggers only once each turn."


def settle(game: Game) -> None:
    """Ends one action: all its events happened at once, and the abilities that exist after them see them (603.10)."""
    if game.caches.unreported:
        report_changes(game)
    if not game.unnoticed:
        return
    events, game.unnoticed = game.unnoticed, []
    if not (at_work := game.headings()):
        return
    if Event in at_work:
        # 603.8
        for ability, ctx in at_work[Event]:
            _match(ability, ctx, events[-1], {}, game.standing(TriggerChange))
    if at_work.keys().isdisjoint(map(type, events)):
        return
    gathered: _Gathered = {}
    changes = game.standing(TriggerChange)
    for event in events:
        for ability, ctx in game.standing(type(event)):
            if not ability.trigger.looks_back:
                _match(ability, ctx, event, gathered, changes)
    if gathered:
        _fire_gathered(gathered, changes)


def settle_announcement(game: Game, event: Event, before: Sequence[tuple[Triggered, Context]]) -> None:
    """601.2c: targets are chosen before costs are paid, so the abilities that see them are those from `before`."""
    now = game.standing(type(event))
    if now is not before and _awaiting_targets(before) != _awaiting_targets(now):
        game.unnoticed.remove(event)
        watching = [each for each in before if each[0].awaits_targets]
        watching += [each for each in now if not each[0].awaits_targets]
        gathered: _Gathered = {}
        changes = game.standing(TriggerChange)
        for ability, ctx in watching:
            _match(ability, ctx, event, gathered, changes)
        _fire_gathered(gathered, changes)
    settle(game)


def _awaiting_targets(abilities: Sequence[tuple[Triggered, Context]]) -> list[tuple[Triggered, int]]:
    return [(ability, ctx.source.id) for ability, ctx in abilities if ability.awaits_targets]


class LookingBack:
    """603.10a: events of this kind, emitted inside it, are also shown to abilities that they themselves remove."""

    __slots__ = ("_before", "_changes", "_game", "_kind")

    def __init__(self, game: Game, kind: type[Event]) -> None:
        self._game, self._kind = game, kind

    def __enter__(self) -> None:
        settle(self._game)
        self._before: Sequence[tuple[Triggered, Context]] = self._game.standing(self._kind)
        self._changes: _Changes = self._game.standing(TriggerChange) if self._before else ()

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            if self._before and (looking := [each for each in self._before if each[0].trigger.looks_back]):
                self._show(looking)
            settle(self._game)

    def _show(self, looking: Sequence[tuple[Triggered, Context]]) -> None:
        gathered: _Gathered = {}
        for event in [each for each in self._game.unnoticed if type(each) is self._kind]:
            for ability, ctx in looking:
                _match(ability, ctx, event, gathered, self._changes)
        _fire_gathered(gathered, self._changes)


def _match(ability: Triggered, ctx: Context, event: Event, gathered: _Gathered, changes: _Changes) -> None:
    if changes and any(change.suppresses(own, ability, ctx, event) for change, own in changes):
        return
    found = ability.trigger.occurrences(ctx, event)
    if not isinstance(ability.trigger, Gathering):
        _fire(ability, ctx, found, (event,), changes)
        return
    # An object may have one ability twice, and each instance sees the event.
    holder, instance = ctx.source.id if ctx.ongoing is None else ctx.ongoing.id, 0
    while (entry := gathered.setdefault((ability, holder, instance), (ctx, {})))[1].get(id(event)) is not None:
        instance += 1
    entry[1][id(event)] = event, list(found)


def _fire_gathered(gathered: _Gathered, changes: _Changes) -> None:
    for (ability, _, instance), (ctx, by_event) in gathered.items():
        assert isinstance(ability.trigger, Gathering)
        occurrences = ability.trigger.gather([values for _, found in by_event.values() for values in found])
        _fire(ability, ctx, occurrences, [event for event, found in by_event.values() if found], changes, instance)


def _fire(
    ability: Triggered,
    ctx: Context,
    occurrences: Iterable[Bindings],
    causes: Sequence[Event],
    changes: _Changes,
    instance: int = 0,
) -> None:
    game, delayed = ctx.game, ctx.ongoing
    if game.correcting:
        return
    for values in occurrences:
        if delayed is not None and delayed.id not in game.state.effects:
            # 603.7b: with no stated duration, it triggers only once.
            if delayed.id not in game.state.delayed:
                return
            game.emit(ev.DelayedTriggerFired(delayed.id, delayed.card, delayed.controller, delayed.objects))
        for _ in range(1 + sum(change.repeats(own, ability, ctx, causes) for change, own in changes)):
            if isinstance(ability, Rationed) and not ability.takes_a_use(ctx, instance):
                return
            new_id = game.next_id
            trigger(ctx, ability, {**ctx.values, **values})
            if new_id in game.state.triggered:
                _show_onlookers(game, ability, new_id, causes, changes)


def fire(ability: Triggered, ctx: Context, values: Bindings) -> None:
    """For an event that the log does not tell in full, so that what makes it happen must say so."""
    _fire(ability, ctx, [values], (), ctx.game.standing(TriggerChange))


def _show_onlookers(game: Game, ability: Triggered, triggered: int, causes: Sequence[Event], changes: _Changes) -> None:
    for onlooker, ctx in game.standing(ev.AbilityTriggered):
        if isinstance(onlooker.trigger, Onlooker) and onlooker.trigger.notices(ctx, ability, causes):
            _fire(onlooker, ctx, [{Onlooker.name: (triggered,)}], (), changes)


def _has_triggered(ability: Triggered, ctx: Context) -> bool:
    """An object that has the ability twice has two uses of it."""
    game, source = ctx.game, ctx.source
    instances = max(1, game.traits(source).parts.count(ability))
    return game.catalogue.uses(game.state.memory.this_turn.triggers, source.id, ability) >= instances


def trigger(ctx: Context, ability: Triggered, values: Bindings) -> None:
    bound = ctx.with_values(values)
    if (ability.only_if is None or ability.only_if.holds(bound)) and room_for_a_trigger(ctx.game, ctx.controller):
        ctx.game.emit(ev.AbilityTriggered(bound.as_ongoing(ability)))


def delay(ctx: Context, ability: Triggered, values: Bindings, *, until: str = "", rule: str = "603.7") -> None:
    """Creates a delayed trigger, which sees nothing that has already happened (603.7a)."""
    settle(ctx.game)
    ctx.game.emit(ev.DelayedTriggerCreated(ctx.with_values(values).as_ongoing(ability, until), rule))
