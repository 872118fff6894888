"""Cards that gain or lose counters while they are exiled."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.stages import Worded
from server.cards.keywords.suspend import GAINED_SUSPEND, TIME
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters, RemoveCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.library import Surveil
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, SPELL, YOURS, WithCounters
from server.cards.notation.objects.qualities import OwnedBy, WithKeyword
from server.cards.notation.objects.references import IT, MOVED, OPPONENTS, SELF, Remembered, Together
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, PutIntoGraveyard
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Both, Matches
from server.cards.notation.values.whereabouts import StillThere
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Triggered
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.words import Words

_SUSPENDED: Final = Worded(
    Both(StillThere(SELF, "exile"), Matches(SELF, WithCounters(TIME) & WithKeyword("suspend"))),
    "this card is suspended",
)
_TICK: Final = RemoveCounters(SELF, TIME, 1)

one_off("Deep-Sea Kraken", "d7e1c7ace83b", Triggered(_TICK, Casts(SPELL, OPPONENTS), _SUSPENDED, "exile"))
one_off(
    "Nihilith", "e375602a9a54", Triggered(May(_TICK), PutIntoGraveyard(CARD & OwnedBy(OPPONENTS)), _SUSPENDED, "exile")
)
one_off(
    "Greater Gargadon",
    "66dfa13769a2",
    Activated(_TICK, cost(SacrificeCost(ARTIFACT | CREATURE | LAND)), "exile", only_if=_SUSPENDED),
)


class _YouRemoveTime(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        cause = ctx.game.state.find(event.cause or 0)
        if (event.target, event.counter) == (ctx.source.id, TIME) and (
            cause or ctx.source
        ).controller == ctx.controller:
            yield from ({} for _ in range(min(-event.change, MOST_PROPOSED)))

    def describe(self, words: Words) -> str:
        return f"whenever you remove a time counter from {words.itself} in exile"


one_off("Watcher of Hours", "d66fafd55156", Triggered(Surveil(1), _YouRemoveTime(), zone="exile"))


def _suspending(subject: Selector, name: str) -> Effect:
    return Keeping(Put(subject, "exile", counter=TIME, counters=3), name)


_both = Within(CARD & ~WithKeyword("suspend"), "exile", these=Together((Remembered("host"), Remembered("guest"))))
_check_in = steps(
    _suspending(target(CREATURE, up_to=True), "guest"),
    told("those of the two that lack suspend gain it", modify(_both, grant(GAINED_SUSPEND), until="")),
)
one_off("Sinister Concierge", "0857154216db", when(Dies(), May(_suspending(IT, "host"), _check_in)))

_voyage = DefinedX("voyage", CountersOn(SELF, "voyage"))
_come_home = Defining(steps(Put(SELF, "battlefield", counter=PLUS_ONE, counters=_voyage), DrawCards(_voyage)), _voyage)
_at_sea = Triggered(
    May(AddCounters(SELF, "voyage"), None, _come_home), Enters(LAND & YOURS), StillThere(SELF, "exile"), "exile"
)
one_off(
    "Cosima, God of the Voyage",
    "c022f1d201d4",
    when(BeginningOf("upkeep"), May(exile(SELF), modify(MOVED, grant(_at_sea), until=""))),
)
