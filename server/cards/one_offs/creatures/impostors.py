"""Creatures that become copies in ways of their own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import activated, static, when
from server.cards.notation.costs.card_costs import ExileFromGraveyard
from server.cards.notation.costs.costs import XIs, cost
from server.cards.notation.effects.binding import Later, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.faces.copies import BecomeCopy, SetName
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.moves import EXILED_WITH, to_hand
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, OTHER, YOURS, Color, Subtype
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import TOKEN, Besides, NamedLike
from server.cards.notation.objects.references import CHOSEN, EACH_PLAYER, IT, IT_BEFORE, SELF, Together
from server.cards.notation.replacements.entering import Manner
from server.cards.notation.replacements.entering_as_copy import EntersAsCopy
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddColors, AddSupertype, AddTypes, SetCreatureTypes
from server.cards.notation.triggers.combined import OncePer, OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters, LeavesYourGraveyard
from server.cards.notation.values.amounts import Count, CountersOn, X
from server.cards.notation.values.conditions import Matches, Untrue
from server.cards.notation.values.costs_paid import EXILED
from server.cards.one_offs.index import one_off
from server.rules.actions.faces.transforming import AsItTransforms
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may, ask_objects, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.copying import EntersAs
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.copiable import copiable_values

_slip_away = activated("{2}{U}{U}", Later((), when(BeginningOfNext("end", EACH_PLAYER), to_hand(SELF))))
_impostor = static(SELF, SetName("Sakashima the Impostor"), AddSupertype("Legendary"), grant(_slip_away))
one_off("Sakashima the Impostor", "80f47c07fa35", EntersAsCopy(Each(CREATURE), _impostor))
one_off(
    "Gigantoplasm",
    "9ab5c15b2050",
    EntersAsCopy(Each(CREATURE), static(SELF, grant(activated("{X}", modify(SELF, SetStats(X, X), until=""))))),
)


class _OneAndTheOther(EntersAs, frozen=True):
    among: Each

    def shape(self, ctx: Context, proposal: Move) -> Play[Callable[[], None] | None]:
        game, seat, source = ctx.game, ctx.controller, ctx.source

        def among() -> list[GameObject]:
            return [each for each in ctx.objects(self.among) if each.id not in (source.id, *proposal.beside)]  # 614.13a

        if len(among()) < 2 or not (yield from ask_may(game, seat, source, "exile two creature cards from graveyards")):
            return None
        cards = yield from pick_objects(game, seat, "exile", among, source, count=2)
        if len(cards) < 2:
            return None
        exiled = yield from move_all(game, cards, "exile", "exile")
        for model in (yield from ask_objects(game, seat, "copy", exiled, source).pick(1, 1)):
            proposal.layers += (copiable_values(game, model),)
            power = sum(game.traits(each).power for each in exiled if each is not model)
            return partial(Manner(counter=PLUS_ONE, count=power).impose, ctx, proposal)
        return None

    def describe(self, words: Words) -> str:
        return (
            f"As {words.itself} enters, you may exile two creature cards from graveyards. It then"
            " copies one, and gets as many +1/+1 counters as the other has power."
        )


one_off("The Mimeoplasm", "152ff7256ca6", _OneAndTheOther(Each(CREATURE & CARD, "graveyard")))


class _LeavesNoted(LeavesYourGraveyard, frozen=True):
    """Binds the card as it was there as `IT_BEFORE`."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        return ({IT_BEFORE.name: (event.object or 0,)} for _ in super().occurrences(ctx, event))


class _CopyOneOfThem(Effect, frozen=True):
    becoming: BecomeCopy = BecomeCopy(SELF, CHOSEN, until="end_of_turn")

    def run(self, ctx: Context) -> Play[None]:
        cards = [each for each in ctx.known(IT_BEFORE) if (ARTIFACT | CREATURE).matches(ctx, each)]
        CHOSEN.bind(ctx, (yield from ask_objects(ctx.game, ctx.controller, "copy", cards, ctx.source).pick(0, 1)))
        yield from self.becoming.run(ctx)

    def describe(self, words: Words) -> str:
        return f"until end of turn, you may have {words.itself} copy one of them that is an artifact or creature card"


one_off(
    "Spirit of Resilience",
    "daec950cfff8",
    when(OneOrMore(_LeavesNoted(CARD)), AddCounters(SELF, PLUS_ONE), _CopyOneOfThem()),
)

_charge = CountersOn(SELF, "charge")
one_off(
    "Chimeric Mass",
    "dea441600f83",
    activated(
        "{1}",
        until_end_of_turn(
            SELF,
            AddTypes(("Artifact", "Creature")),
            SetCreatureTypes(("Construct",)),
            grant(static(SELF, SetStats(_charge, _charge))),
        ),
    ),
)

_namesakes = Together((Each(CREATURE & YOURS & Besides(IT)), in_your_graveyard(CREATURE)))
one_off(
    "Guardian Project",
    "4d14139c2c5e",
    when(Enters(~TOKEN & CREATURE & YOURS), DrawCards(), only_if=Untrue(Matches(IT, NamedLike(_namesakes)))),
)
one_off(
    "Canoptek Spyder",
    "da74659769d0",
    when(Enters(OTHER & ~TOKEN & ((ARTIFACT & CREATURE) | Subtype("Vehicle")) & YOURS), DrawCards()),
)
one_off(
    "The Red Terror",
    "803b2efcb0d5",
    when(OncePer(DealsDamage(Color("R") & ANY_SOURCE & YOURS), (IT.name,)), AddCounters(SELF, PLUS_ONE)),
)


class _ExileWithThis(ExileFromGraveyard, frozen=True):
    """607.2a."""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from super().pay(ctx, picked)
        for card in ctx.objects(EXILED):
            EXILED_WITH.set(ctx.game, card.id, (ctx.source.id,))


_stitch = cost("{X}{U}{U}{B}{B}", _ExileWithThis(CREATURE & CARD, X), XIs(Limit(">=", 1)))
one_off("Ludevic, Necrogenius", "4fb5538ef7e7", activated(_stitch, TransformThis(), as_sorcery=True))


class _Stitched(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        return [card.id for card in ctx.game.in_zone(ctx.game.state.exile) if EXILED_WITH.get(card) == (ctx.source.id,)]

    def describe(self, words: Words) -> str:
        return f"the cards exiled with {words.itself}"


_parts = Within(CREATURE & CARD, "exile", these=_Stitched())
_part = Picked("part", _parts)
_hubris = static(
    SELF,
    SetName("Olag, Ludevic's Hubris"),
    SetStats(4, 4),
    AddSupertype("Legendary"),
    AddColors("UB"),
    AddTypes((), ("Zombie",)),
)
one_off(
    "Olag, Ludevic's Hubris",
    "510a8670fd24",
    AsItTransforms(
        steps(Picking(_part, BecomeCopy(SELF, _part, _hubris), "copy"), AddCounters(SELF, PLUS_ONE, Count(_parts)))
    ),
)
