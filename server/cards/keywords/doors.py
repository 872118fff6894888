"""709.5: unlocking the doors of Rooms, and what triggers on that."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Option
from events.vocabulary import Event
from server.cards.notation.objects.references import IT
from server.cards.notation.words.counting import Counting
from server.rules.actions.card_types.rooms import BOTH_UNLOCKED, DOORS, door_name, is_room, turn_lock, unlocked_doors
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Intent, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import SpecialActions
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.stack.casting import has_sorcery_timing


class PayToUnlock(SpecialActions, frozen=True):
    """709.5e."""

    action: ClassVar[str] = "unlock"
    door: int
    name: str
    cost: Cost

    def ways(self, ctx: Context) -> Iterable[tuple[Option, Callable[[], Play[object]]]]:
        if has_sorcery_timing(ctx.game.state, ctx.controller) and can_pay(ctx, Due(self.cost)):
            room = ctx.source.id
            option = Option(f"unlock:{room}:{self.door}", self.action, (room,), self.name, text=self.cost.mana)
            yield option, partial(self.take, ctx.with_values({}))

    def take(self, ctx: Context) -> Play[None]:
        game, room = ctx.game, ctx.source
        with cancellable(game):
            payment = yield from choose_payment(ctx, Due(self.cost))
        yield from pay(ctx, payment)
        game.emit(ev.SpecialActionTaken(ctx.controller, self.name, self.action))
        if game.exists(room):
            turn_lock(game, room, self.door)

    def describe(self, words: Words) -> str:
        return f"As a sorcery, you may pay {self.cost.mana} to unlock {self.name}."


class UnlocksDoor(Trigger, frozen=True):
    """709.5h. Only a door that was cast has its abilities as the Room enters."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.DoorsChanged, ev.ZoneChanged)
    door: str

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.DoorsChanged):
            return [{}] if (event.object, event.door, event.unlocked) == (ctx.source.id, self.door, True) else ()
        assert isinstance(event, ev.ZoneChanged)
        return [{}] if event.new_object == ctx.source.id else ()

    def describe(self, words: Words) -> str:
        return f"when you unlock {self.door}"


class FullyUnlocks(Trigger, frozen=True):
    """709.5i. Binds the Room."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.DoorsChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.DoorsChanged)
        room = ctx.game.state.find(event.object)
        yours = room is not None and room.controller == ctx.controller
        return [{IT.name: (event.object,)}] if yours and event.face == BOTH_UNLOCKED else ()

    def describe(self, words: Words) -> str:
        return "whenever you fully unlock a Room"


class TurnLock(Effect, frozen=True):
    """709.5f-g: one door among those of all the `rooms`."""

    intent: ClassVar[Intent] = "help"
    rooms: Selector
    may_lock: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        ask: Ask[tuple[GameObject, int]] = Ask(game, ctx.controller, "modes", ctx.source, "a door")
        for room in (each for each in ctx.permanents(self.rooms) if is_room(game, each)):
            for door in DOORS:
                name, is_open = door_name(game, room, door), door in unlocked_doors(game, room)
                if self.may_lock or not is_open:
                    text = f"{'Lock' if is_open else 'Unlock'} {name}."
                    ask.add(Option(f"door{len(ask)}", "mode", value=name, text=text), (room, door), room.id)
        for room, door in (yield from ask.pick(1, 1)):
            turn_lock(game, room, door)

    def describe(self, words: Words) -> str:
        return f"{'lock or unlock a' if self.may_lock else 'unlock a locked'} door of {self.rooms.describe(words)}"


class UnlockedDoors(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        yours = (each for each in ctx.game.permanents() if ctx.game.controller(each) == ctx.controller)
        return sum(len(unlocked_doors(ctx.game, each)) for each in yours)

    def things(self, words: Words, plural: bool) -> str:
        return f"unlocked door{'s' * plural} among Rooms you control"
