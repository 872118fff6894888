"""701.65, 701.66 and 702.189: airbend, earthbend and firebending. Waterbend is a cost."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.named_actions import NamedAction
from server.cards.notation.building import when
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import PERMANENT
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.references import IT, THE_AFFECTED, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.values.conditions import Matches
from server.cards.notation.words.english import figure
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.zone_changes import move_all
from server.rules.core.ceilings import MOST_MANA_AT_ONCE, add_to_pool
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target, Trigger
from server.rules.core.model.rule_changes import CastPermission, Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.mana.pool import keep_mana_in_combat

_BENT: Final = Remembered("earthbent", "that land")


class _DiesOrIsExiled(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    subject: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        gone = event.destination in ("graveyard", "exile") and event.object in self.subject.select(ctx)
        return [{IT.name: (event.new_object or 0,)}] if gone else ()

    def describe(self, words: Words) -> str:
        return f"when {self.subject.describe(words)} dies or is put into exile"


def earthbend(land: Target, count: Number) -> Effect:
    animate = modify(land, AddTypes(("Land", "Creature")), SetStats(0, 0), grant(HASTE), until="")
    comes_back = when(_DiesOrIsExiled(_BENT), Put(IT, "battlefield", yours=True, tapped=True))
    bend = steps(animate, AddCounters(land, PLUS_ONE, count), Later(((land, _BENT),), comes_back))
    return NamedAction("earthbend", count, If(Matches(land, PERMANENT), bend), "on target land you control")


class _CastForTwo(CastPermission, frozen=True):
    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [Permit(card, Cost("{2}"), "airbend") for card in ctx.objects(THE_AFFECTED) if card.owner == seat]

    def describe(self, words: Words) -> str:
        return "While it is exiled, its owner may cast it for {2} rather than its mana cost."


class Airbend(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    permission: _CastForTwo = _CastForTwo()

    def run(self, ctx: Context) -> Play[None]:
        arrived = yield from move_all(ctx.game, ctx.objects(self.subject), "exile", "exile")
        if cards := tuple(each.id for each in arrived if each.zone == "exile" and each.kind == "card"):
            start_effect(ctx, self.permission, "", {AFFECTED: cards})
        if arrived:
            note_action(ctx.game, ctx.controller, "airbend")

    def describe(self, words: Words) -> str:
        return f"airbend {all_of(self.subject, words)}"


class _Firebend(Effect, frozen=True):
    count: Number

    def apply(self, ctx: Context) -> None:
        game, seat = ctx.game, ctx.controller
        had = game.state.players[seat].mana
        if count := min(ctx.count(self.count), MOST_MANA_AT_ONCE):
            add_to_pool(game, seat, "R" * count, ctx.public_source)
        keep_mana_in_combat(game, seat, game.state.players[seat].mana.removeprefix(had))
        note_action(game, seat, "firebend")

    def describe(self, words: Words) -> str:
        return f"add {figure(self.count, words)} {{R}}, which stays until end of combat"


def firebending(count: Number) -> Keyword:
    detail = str(count) if isinstance(count, int) else f"X, where X is {count.describe(Words('this creature'))}"
    return Keyword("firebending", (when(Attacks(), _Firebend(count)),), detail)
