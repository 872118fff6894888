"""702.44, 702.98, 702.136 and others: keywords by which a permanent enters with counters, or may."""

from functools import partial
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import static, when
from server.cards.notation.effects.counters import PLUS_ONE, MoveCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OTHER, WithCounters
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT, OPPONENTS, SELF, THE_AFFECTED
from server.cards.notation.replacements.entering import EntersWithCounters, Manner, OthersEnter
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import X
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.mana_spent import ColorsSpentOn
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import counted
from server.rules.actions.prohibitions import can_be_sacrificed
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import Ask, ask_may, pick_objects
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Continuous, Keyword
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.replacement import AsThisEnters

TRIBUTE_UNPAID: Final = "tribute unpaid"
_DEVOURED: Final = Mark("devoured", str)
_HASTY: Final = Continuous(THE_AFFECTED, (grant(HASTE),))


def sunburst(*, creature: bool) -> Keyword:
    return Keyword("sunburst", (EntersWithCounters(PLUS_ONE if creature else "charge", ColorsSpentOn(SELF)),))


def _add(proposal: Move, count: int) -> None:
    proposal.counters[PLUS_ONE] = proposal.counters.get(PLUS_ONE, 0) + count


def _counter_or(ctx: Context, proposal: Move, otherwise: Continuous | None) -> Play[None]:
    game, seat = ctx.game, proposal.new_controller
    text = "have it enter with a +1/+1 counter" + ", rather than haste" * (otherwise is not None)

    def go_without(new: GameObject) -> None:
        if otherwise is not None and new.zone == "battlefield":
            start_effect(Context(game, new, seat), otherwise, "", {AFFECTED: (new.id,)})

    if (yield from ask_may(game, seat, proposal.subject, text)):
        _add(proposal, 1)
    else:
        proposal.afterwards.append(go_without)


class _MayEnterBigger(AsThisEnters, frozen=True):
    otherwise: Continuous | None = None

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        return _counter_or(ctx, proposal, self.otherwise)

    def describe(self, words: Words) -> str:
        return "It may enter with a +1/+1 counter." + " If it doesn't, it gains haste." * (self.otherwise is not None)


class OthersRiot(OthersEnter, frozen=True):
    """614.12: what granted riot does, since a permanent's own ways of entering are read off its card."""

    otherwise: Continuous = _HASTY

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        return _counter_or(ctx, proposal, self.otherwise)

    def describe(self, words: Words) -> str:
        return ""


def others_riot(filter: Filter) -> OthersRiot:
    return OthersRiot(Manner(), filter)


RIOT: Final = Keyword("riot", (_MayEnterBigger(_HASTY),))
_IS_BIGGER: Final = Matches(SELF, WithCounters(PLUS_ONE))
UNLEASH: Final = Keyword("unleash", (_MayEnterBigger(), static(SELF, Restrict("can't block"), as_long_as=_IS_BIGGER)))
RAVENOUS: Final = Keyword(
    "ravenous", (EntersWithCounters(PLUS_ONE, X), when(Enters(), DrawCards(), only_if=Compares(X, Limit(">=", 5))))
)


def graft(count: int) -> Keyword:
    """702.58a."""
    share = when(Enters(OTHER & CREATURE), May(MoveCounters(SELF, IT, PLUS_ONE, 1)), only_if=_IS_BIGGER)
    return Keyword("graft", (EntersWithCounters(PLUS_ONE, count), share), str(count))


class _Devours(AsThisEnters, frozen=True):
    """702.82a."""

    count: int
    filter: Filter

    def _prey(self, ctx: Context) -> list[GameObject]:
        mine = ctx.game.permanents(ctx.controller)
        return [each for each in mine if self.filter.matches(ctx, each) and can_be_sacrificed(ctx.game, each)]

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        game, among = ctx.game, partial(self._prey, ctx)
        prey = yield from pick_objects(
            game, ctx.controller, "devour", among, ctx.source, count=len(among()), up_to=True
        )
        yield from move_all(game, prey, "graveyard", "sacrifice")
        _add(proposal, self.count * len(prey))
        if prey:
            proposal.marks[_DEVOURED.name] = str(len(prey))

    def describe(self, words: Words) -> str:
        counters = counted(self.count, "+1/+1 counter", words)
        return f"As it enters, you may sacrifice {self.filter.phrase(words, plural=True)}, for {counters} each."


class Devoured(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        return int(_DEVOURED.get(ctx.source) or 0)

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} that {words.itself} devoured"


def devour(count: int, filter: Filter | None = None) -> Keyword:
    detail = str(count) if filter is None else f"{filter.describe(Words(''))} {count}"
    return Keyword("devour", (_Devours(count, filter or CREATURE),), detail)


class _AsksTribute(AsThisEnters, frozen=True):
    """702.104a."""

    count: int

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who may pay tribute")
        for seat in ctx.players(OPPONENTS):
            ask.add_entity("choose", seat, seat)
        text = f"pay tribute, by putting {counted(self.count, '+1/+1 counter', ctx.words())} on it"
        for seat in (yield from ask.pick(1, 1)):
            ctx.game.describe(ctx.source.definition, seat)
            if (yield from ask_may(ctx.game, seat, ctx.source, text)):
                _add(proposal, self.count)
                return
        proposal.marks[TRIBUTE_UNPAID] = "yes"

    def describe(self, words: Words) -> str:
        return f"As it enters, an opponent of your choice may give it {counted(self.count, '+1/+1 counter', words)}."


def tribute(count: int) -> Keyword:
    return Keyword("tribute", (_AsksTribute(count),), str(count))
