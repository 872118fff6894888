"""725, 726: the monarch and the initiative."""

from collections.abc import Sequence
from typing import ClassVar, Final

from server.cards.keywords.undercity import Venture
from server.cards.notation.building import face
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import IT, THE_PLAYER, YOU, ControllerOf, Players, Remembered, any_one_of
from server.cards.notation.triggers.combined import NotingController, OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import TakesAction
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.words.english import agreeing, does
from server.rules.actions.designations import HOLDS, Designation, confer
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Condition, Effect, Intent, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import end_orphaned_effects

CROWN: Final = "The Monarch"
_MONARCH: Final = Designation("monarch", "become the monarch", "725.3")
_INITIATIVE: Final = Designation("initiative", "take the initiative", "726.3")


class GetDesignation(Effect, frozen=True):
    """With no `carrier` it is an ability of the carrier itself, which passes to another player."""

    intent: ClassVar[Intent] = "help"
    title: Designation
    who: Selector
    carrier: Card | None = None

    def run(self, ctx: Context) -> Play[None]:
        definition = ctx.source.definition if self.carrier is None else ctx.game.catalogue.key(self.carrier)
        for seat in ctx.players(self.who):
            confer(ctx.game, self.title, definition, seat)
        if returning := end_orphaned_effects(ctx.game):  # 610.3
            yield from move(ctx.game, returning)

    def describe(self, words: Words) -> str:
        verb, _, rest = self.title.action.partition(" ")
        return f"{does(self.who, verb, words)} {rest}"


class Holder(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    mark: str

    def select(self, ctx: Context) -> Sequence[int]:
        return [player.seat for player in ctx.game.state.players if HOLDS[self.mark].is_on(player)]

    def describe(self, words: Words) -> str:
        return "the monarch" if self.mark == _MONARCH.mark else f"the player with the {self.mark}"


class Holds(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    holder: Holder

    def holds(self, ctx: Context) -> bool:
        return any(seat in self.who.select(ctx) for seat in self.holder.select(ctx))

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {agreeing('are', self.who.plural)} {self.holder.describe(words)}"

    def denial(self, words: Words) -> str:
        if isinstance(self.who, Players):
            return f"no {self.who.noun} is {self.holder.describe(words)}"
        return f"{does(self.who, 'are', words)} not {self.holder.describe(words)}"


def _carrier(name: str, title: Designation, *abilities: tuple[Trigger, Effect]) -> Card:
    inherent = (Triggered(effect, trigger, zone="command") for trigger, effect in abilities)
    return Card(name, (face(name, "", "Emblem", *inherent, title),), "emblem")


_HITS_YOU: Final = DealsDamage(CREATURE, True, YOU)
_VENTURE: Final = Venture()
_CROWN: Final = _carrier(
    CROWN,
    _MONARCH,
    (BeginningOf("end"), DrawCards()),
    (_HITS_YOU, GetDesignation(_MONARCH, ControllerOf(IT))),
)
_TORCH: Final = _carrier(
    "The Initiative",
    _INITIATIVE,
    (BeginningOf("upkeep"), _VENTURE),
    (TakesAction(YOU, _INITIATIVE.action), _VENTURE),
    (
        OneOrMore(NotingController(_HITS_YOU), (THE_PLAYER.name,)),
        GetDesignation(_INITIATIVE, Remembered(THE_PLAYER.name, "its controller")),
    ),
)

THE_MONARCH: Final = Holder(_MONARCH.mark)
HAS_THE_INITIATIVE: Final = Holder(_INITIATIVE.mark)


def become_the_monarch(who: Selector) -> Effect:
    return GetDesignation(_MONARCH, who, _CROWN)


def take_the_initiative(who: Selector) -> Effect:
    return GetDesignation(_INITIATIVE, who, _TORCH)
