"""Taking creatures, and what follows when control of a permanent is lost."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import DEFENDER, HASTE
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import spell, static, when
from server.cards.notation.effects.binding import Later, Picked, WhenYouDo
from server.cards.notation.effects.choices.sparing import PickForEachPlayer, announce_objects
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.players.naming_players import PickSides, choose_among_words
from server.cards.notation.effects.tapping import StaysTapped, Tap, Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, OPPOSING, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_ONE,
    OPPONENTS,
    SELF,
    THE_AFFECTED,
    THE_PLAYER,
    Remembered,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.entering_as_copy import EntersAsCopy
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.zone_changes import Leaves
from server.cards.notation.values.amounts import HowMany
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Triggered
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED
from server.rules.effects.trait_events import ControlWatcher
from server.rules.effects.triggers import trigger
from server.rules.effects.unlogged_triggers import Happening

_TAKEN: Final = Remembered("taken")


class _LosesControlOfIt(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ControlChanged,)
    permanent: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ControlChanged)
        if event.object in self.permanent.select(ctx) and event.controller != ctx.controller:
            yield {}

    def describe(self, words: Words) -> str:
        return "when you lose control of it"


_borrowed = target(CREATURE & OPPOSING)
one_off(
    "Ray of Command",
    "bc40d2b555bc",
    spell(
        Untap(_borrowed),
        until_end_of_turn(_borrowed, UnderYourControl()),
        until_end_of_turn(_borrowed, grant(HASTE)),
        Later(((_borrowed, _TAKEN),), when(_LosesControlOfIt(_TAKEN), Tap(_TAKEN))),
    ),
)


class WhenTaken(ControlWatcher, frozen=True):
    """603.10d: the ability is that of the player who had it."""

    ability: Triggered

    def notice(self, ctx: Context) -> None:
        trigger(ctx, self.ability, {})

    def describe(self, words: Words) -> str:
        return self.ability.describe(words)


_spill = Put(ExiledWithThis(), "graveyard")
one_off(
    "Gustha's Scepter",
    "96b266d32f77",
    when(Leaves(), _spill),
    WhenTaken(when(Happening("lose control of this artifact to another player"), _spill)),
)

_famous = Picked("famous", Each(CREATURE & ControlledBy(EACH_ONE)))
one_off(
    "Seize the Spotlight",
    "0c6ecefa9b95",
    spell(
        PickSides(OPPONENTS, ("fame", "fortune")),
        told(
            "take a creature from each who chose fame until end of turn. They untap, and gain haste until end of turn",
            PickForEachPlayer(Remembered("fame"), _famous, "choose"),
            until_end_of_turn(_famous, UnderYourControl()),
            Untap(_famous),
            until_end_of_turn(_famous, grant(HASTE)),
        ),
        told(
            "for each who chose fortune, draw a card and create a Treasure token",
            DrawCards(HowMany(Remembered("fortune"))),
            CreateTokens(TREASURE, HowMany(Remembered("fortune"))),
        ),
    ),
)


class _PassCreaturesAround(Effect, frozen=True):
    control: Continuous = Continuous(THE_AFFECTED, (UnderYourControl(),))

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        side = yield from choose_among_words(ctx, ctx.controller, ("left", "right"))
        seats, taken = game.apnap(ctx.controller), {}
        seats = seats if side == "left" else [*seats[:1], *reversed(seats[1:])]
        for seat, neighbor in zip(seats, [*seats[1:], *seats[:1]], strict=True):
            ctx.values[THE_PLAYER.name] = (neighbor,)
            among = partial(ctx.objects, Each(CREATURE & ControlledBy(THE_PLAYER)))
            taken[seat] = yield from pick_objects(game, seat, "choose", among, ctx.source)
            announce_objects(ctx, seat, taken[seat])
        # Nothing settles between them, since all change hands at once.
        for seat in game.apnap():
            for each in filter(game.exists, taken.get(seat, ())):
                theirs = Context(game, ctx.source, seat, {AFFECTED: (each.id,)})
                game.emit(ev.EffectStarted(theirs.as_ongoing(self.control)))

    def describe(self, words: Words) -> str:
        return (
            "choose left or right. Going that way from you, each player picks a creature of the next"
            " player. Then each gains control of their pick"
        )


one_off("Order of Succession", "d35401c1b189", spell(_PassCreaturesAround()))

one_off(
    "Wall of Stolen Identity",
    "a08acb3080fc",
    EntersAsCopy(
        Each(CREATURE),
        static(SELF, AddTypes((), ("Wall",)), grant(DEFENDER)),
        then=when(WhenYouDo(), Tap(CHOSEN), modify(CHOSEN, StaysTapped(), until="source_control_lost")),
    ),
)
