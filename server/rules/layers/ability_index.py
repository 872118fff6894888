"""The index of the abilities now at work, by what they listen to."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from events.values import Ongoing
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, AsLongAs

Standing = tuple[Ability, Context]


class Index:
    """Each heading lists the abilities of objects, then of lasting effects, then of delayed triggers, oldest first."""

    def __init__(self, game: Game, supplied: Mapping[int, Iterable[Ability]]) -> None:
        self._game, self._supplied = game, supplied
        self._slots_of: dict[int, set[Hashable]] = {}
        self._by_slot: dict[Hashable, dict[int, tuple[int, list[Standing]]]] = {}
        # Any event may switch an ability of these on or off.
        self.conditional: set[int] = set()
        self.lists: dict[Hashable, Sequence[Standing]] = {}
        # The same, but a heading that has nothing can be looked up too.
        self.padded: dict[Hashable, Sequence[Standing]] = defaultdict(tuple)

    def update(self, holders: Iterable[int]) -> None:
        """Reads these objects, lasting effects and delayed triggers again."""
        game, changed = self._game, set[Hashable]()
        state, affected = game.state, game.layered()
        for holder in holders:
            self.conditional.discard(holder)
            for slot in self._slots_of.pop(holder, ()):
                del self._by_slot[slot][holder]
                changed.add(slot)
            found: Iterable[Standing]
            if holder in game.caches.sources or holder in affected:
                rank, found = 0, _of_object(game, holder, self._supplied.get(holder, ()))
            elif holder in state.effects:
                rank, found = 1, revive(game, [state.effects[holder]])
            elif holder in state.delayed:
                rank, found = 2, revive(game, [state.delayed[holder]])
            else:
                continue
            for ability, ctx in self._switched_on(holder, found):
                for slot in ability.slots:
                    self._slots_of.setdefault(holder, set()).add(slot)
                    self._by_slot.setdefault(slot, {}).setdefault(holder, (rank, []))[1].append((ability, ctx))
                    changed.add(slot)
        for slot in changed:
            held = sorted((rank, holder, found) for holder, (rank, found) in self._by_slot[slot].items())
            self.lists[slot] = self.padded[slot] = [each for _, _, found in held for each in found]
            if not held:
                del self.lists[slot], self.padded[slot]

    def _switched_on(self, holder: int, found: Iterable[Standing]) -> Iterator[Standing]:
        for ability, ctx in found:
            if not isinstance(ability, AsLongAs):
                yield ability, ctx
                continue
            if ability.condition is not None:
                self.conditional.add(holder)
            if ability.condition is None or ability.condition.holds(ctx):
                yield from self._switched_on(holder, [(ability.ability, ctx)])


def _of_object(game: Game, holder: int, supplied: Iterable[Ability]) -> list[Standing]:
    if (source := game.state.objects.get(holder)) is None:
        return []
    ctx = Context(game, source, game.controller(source))
    abilities = (*game.traits(source).parts, *supplied)
    return [(ability, ctx) for ability in abilities if ability.scope == source.zone]


def revive(game: Game, ongoing: Iterable[Ongoing]) -> Iterator[tuple[Ability, Context]]:
    """Finds again what lasting effects or triggers do, from their keys."""
    for each in ongoing:
        assert each.link is not None
        ability = game.catalogue.ability(each.link.ability)
        ctx = Context.restore(game, each.source, each.controller, each.link)
        if ability is not None and ctx is not None:
            ctx.ongoing = each
            yield ability, ctx
