"""Cards that go by the mana values of other cards."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Destroy, Put, exile
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.piles import Reveal, StillExiled
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    PERMANENT,
    SORCERY,
    SPELL,
    YOURS,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring, OwnedBy
from server.cards.notation.objects.references import (
    IT,
    OPPONENTS,
    SELF,
    THAT_SPELL,
    THE_PLAYER,
    YOU,
    ControllerOf,
    OwnerOf,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.prohibitions import WithXInCost
from server.cards.notation.triggers.players import Casts, Copies
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, ManaValueOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Kinds
from server.cards.notation.values.tallies import AllCountersOn
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.actions.card_types.sagas import LORE, Chapter
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Condition, Effect, Trigger
from server.rules.core.model.words import Words
from server.rules.layers.mana_value import mana_value

one_off(
    "Brainstealer Dragon",
    "38249c617f15",
    when(Enters(~LAND & PERMANENT & YOURS & OwnedBy(OPPONENTS)), LosesLife(ManaValueOf(IT), OwnerOf(IT))),
)
_baned = target(ENCHANTMENT)
_holder = ControllerOf(_baned)
one_off(
    "Enchanter's Bane",
    "5f6dce33ba7c",
    when(
        BeginningOf("end"),
        May(SacrificeIt(_baned, _holder), otherwise=DealDamage(ManaValueOf(_baned), _holder, _baned), who=_holder),
    ),
)


class _SagaEnds(Trigger, frozen=True):
    """714.2e. Binds the Saga as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ObjectRemoved,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ObjectRemoved)
        game = ctx.game
        resolved = game.state.find(event.object or 0) if event.rule == "608.2n" else None
        if resolved is None or resolved.link is None or (saga := game.state.find(resolved.source or 0)) is None:
            return
        chapters = _chapters(game.catalogue.ability(resolved.link.ability))
        final = max((number for part in game.face(saga).characteristics.parts for number in _chapters(part)), default=0)
        # Where one ability stands for several chapters that triggered at once, the last to resolve is the final one.
        waiting = (each for each in game.in_zone(game.state.stack) if each.source == saga.id and each.link)
        is_last = saga.counters.get(LORE, 0) >= final and all(each.link != resolved.link for each in waiting)
        if saga.controller == ctx.controller and final in chapters and (len(chapters) == 1 or is_last):
            yield {IT.name: (saga.id,)}

    def describe(self, words: Words) -> str:
        return "whenever the last chapter of one of your Sagas resolves"


def _chapters(ability: Ability | None) -> tuple[int, ...]:
    return ability.trigger.numbers if isinstance(ability, Triggered) and isinstance(ability.trigger, Chapter) else ()


one_off(
    "Narci, Fable Singer",
    "d69909cf2522",
    when(_SagaEnds(), LosesLife(ManaValueOf(IT), OPPONENTS), GainsLife(ManaValueOf(IT))),
)
_stored = Picked("stored", Each(CARD, "hand", YOU))
_varied = Compares(Kinds("different mana values", StillExiled(CARD, "exile", these=ExiledWithThis())), Limit(">=", 5))
one_off(
    "Azor's Gateway",
    "3e75778816e7",
    activated(
        cost("{1}", TAP),
        DrawCards(),
        Picking(_stored, exile(_stored), "exile"),
        If(_varied, steps(GainsLife(5), Untap(SELF), TransformThis())),
    ),
)


class _OpponentAtRandom(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        ctx.values[THE_PLAYER.name] = ctx.game.at_random(ctx.players(OPPONENTS))[:1]

    def describe(self, words: Words) -> str:
        return "choose an opponent at random"


def _costs_at_least(value: int) -> Condition:
    return Compares(ManaValueOf(THAT_SPELL), Limit(">=", value))


_MAGIC: Final = (INSTANT | SORCERY) & SPELL
_crescendo = steps(
    Scry(1),
    If(_costs_at_least(5), CreateTokens(token("UR", "Creature — Elemental", "4/4"))),
    If(_costs_at_least(10), steps(_OpponentAtRandom(), DealDamage(10, THE_PLAYER))),
)
one_off(
    "Zaffai, Thunder Conductor", "89be4a51a132", when(Casts(_MAGIC), _crescendo), when(Copies(YOU, _MAGIC), _crescendo)
)

_hand = Picked("hand", Each(~LAND & CARD, "hand", YOU), 5, True)


class _Paired(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        values = Counter(mana_value(ctx.game, card) for card in ctx.known(_hand))
        return sum(count for count in values.values() if count > 1)

    def things(self, words: Words, plural: bool) -> str:
        return f"card{'s' * plural} among them whose mana value another shares"


one_off(
    "Vault 21: House Gambit",
    "dc6e441c569d",
    when(Chapter((3,)), Picking(_hand, Reveal(_hand), "reveal"), CreateTokens(TREASURE, _Paired())),
)
_beast = Picked("beast", Each(CREATURE & CARD, "hand", YOU), up_to=True)
_fed = Put(_beast, "battlefield", True, counter=PLUS_ONE, counters=Count(Each(LAND & YOURS)), counters_if=WithXInCost())
one_off("The First Tyrannic War", "d6e0b40c95b6", when(Chapter((1,)), Picking(_beast, _fed, "battlefield")))
_within_reach = Measuring("mana value", Limit("<=", AllCountersOn(Each(PERMANENT & YOURS))))
_bite = Reflexive((), when(WhenYouDo(), Destroy(target(CREATURE & _within_reach, up_to=True))))
one_off(
    "Dimension X Pizzasaur", "e5854dc1aeaf", when(Enters(), Attempt(AddCounters(target(CREATURE), PLUS_ONE, 2), _bite))
)
