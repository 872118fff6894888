"""Cards that go by a spell's X or targets, or by what was cast and played this turn."""

from collections.abc import Iterable
from typing import Final

from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.alternative_costs import CLEAVE
from server.cards.keywords.evergreen import FLYING, HASTE
from server.cards.keywords.radiation import RAD, GetRadCounters
from server.cards.notation.building import spell, token, when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.cast_from import CastOutOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    INSTANT,
    LAND,
    PERMANENT,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
    Color,
)
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.matching import Suffix, fits
from server.cards.notation.objects.origins import CameFrom, CameThereBy, CastFrom
from server.cards.notation.objects.qualities import Among, Is
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    EQUIPPED_CREATURE,
    IT,
    SELF,
    THAT_PLAYER,
    THAT_SPELL,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import Targeted, any_target, target
from server.cards.notation.replacements.entering import Manner, ThisEnters
from server.cards.notation.statics.combat_rules import DefendingPlayer
from server.cards.notation.statics.prohibitions import WithXInCost
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import PowerOf, X
from server.cards.notation.values.conditions import Compares, Either, Matches, TurnOf, Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.history import SpellsThisTurn, WasCast
from server.cards.notation.values.measures import Half, Kinds, Summary
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.casting.selectors import THEM, AcrossZones, Described
from server.cards.one_offs.index import one_off
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Amount, Condition, Effect
from server.rules.core.model.rule_changes import EndsWithMoves
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.triggers import settle

one_off(
    "Hydroid Krasis",
    "ca4d19449840",
    Triggered(steps(GainsLife(Half(X, False)), DrawCards(Half(X, False))), Casts(THIS), zone="stack"),
)


class _ItsX(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return sum((each.choices or NO_CHOICES).x or 0 for each in ctx.known(THAT_SPELL))

    def describe(self, words: Words) -> str:
        return "that spell's X"


one_off(
    "Zaxara, the Exemplary",
    "13056a576fc4",
    when(
        Casts(SPELL & WithXInCost()),
        Keeping(CreateTokens(token("G", "Creature — Hydra", "0/0")), THEM.name),
        AddCounters(Remembered(THEM.name), PLUS_ONE, _ItsX()),
    ),
)


class _ItsTargets(Counting, frozen=True):
    """115.9a: each time that something was chosen counts."""

    def value(self, ctx: Context) -> int:
        return sum(len(group) for each in ctx.known(THAT_SPELL) for group in (each.choices or NO_CHOICES).targets)

    def things(self, words: Words, plural: bool) -> str:
        return f"target{'s' * plural} that it has"


class _WithTargets(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any((each.choices or NO_CHOICES).targets)

    def describe(self, words: Words) -> str:
        return "that has a target"


one_off("Voracious Bibliophile", "99f62d997267", when(Casts(SPELL & _WithTargets()), DrawCards(_ItsTargets())))


class _CastThisTurn(Each, frozen=True):
    """Your spells, as they are or last were."""

    def scan(self, ctx: Context) -> Iterable[int]:
        spells = ctx.game.state.memory.this_turn.spells
        return [each for seat, each in spells if seat == ctx.controller and fits(ctx, self.filter, each)]

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        return f"{self.filter.phrase(words, plural=plural)} you have cast this turn"


_MAGIC: Final = (INSTANT | SORCERY) & SPELL
_dearest = DefinedX("X", Summary("greatest", "mana value", _CastThisTurn(_MAGIC)))
_elemental = CreateTokens(token("UR", "Creature — Elemental", "0/0", FLYING, HASTE), size=(_dearest, _dearest))
one_off(
    "Rootha, Mastering the Moment",
    "136ac3b14b19",
    when(
        BeginningOf("begin_combat"),
        Defining(_elemental, _dearest),
        only_if=Compares(SpellsThisTurn(YOU, _MAGIC), Limit(">=", 1)),
    ),
)
_colors = DefinedX("X", Kinds("colors", AcrossZones(PERMANENT & YOURS, others=(_CastThisTurn(SPELL),))))
one_off("First Family", "b47d5453f377", spell(Defining(steps(DrawCards(_colors), GainsLife(_colors)), _colors)))


class _PlayedFromElsewhere(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        played = ((state.find(old), state.find(new)) for old, new, why in state.memory.this_turn.moves if why == "play")
        yours = (card for card, land in played if card and land and land.default_controller == ctx.controller)
        return any((card.zone, card.owner) != ("hand", ctx.controller) for card in yours)

    def describe(self, words: Words) -> str:
        return "you played a land this turn that was not in your hand"


_NOT_FROM_HAND: Final = SPELL & CastFrom("hand", YOU, True)
one_off(
    "Spider-Man 2099",
    "e387f5bc2a36",
    when(
        BeginningOf("end"),
        DealDamage(PowerOf(SELF), any_target()),
        only_if=Either(_PlayedFromElsewhere(), Compares(SpellsThisTurn(YOU, _NOT_FROM_HAND), Limit(">=", 1))),
    ),
)
_spawn = CreateTokens(token("R", "Creature — Spawn", "3/3"))
one_off(
    "The Lost and the Damned",
    "f289116a0481",
    when(Enters(LAND & YOURS & Described(~CameFrom("hand", YOU), "that was not in your hand")), _spawn),
    when(Casts(_NOT_FROM_HAND), _spawn),
)


class _ActivatedInAGraveyard(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        sources = (state.find(source) for source, _ in state.memory.this_turn.activations)
        return any(each and (each.zone, each.owner) == ("graveyard", ctx.controller) for each in sources)

    def describe(self, words: Words) -> str:
        return "you activated an ability of a card in a graveyard this turn"


_flashed_back = Compares(SpellsThisTurn(YOU, SPELL & CastOutOf("graveyard")), Limit(">=", 1))
one_off(
    "Laboratory Drudge",
    "02eae8b69782",
    when(
        BeginningOf("end", EACH_PLAYER), If(Either(_flashed_back, _ActivatedInAGraveyard()), DrawCards(), trailing=True)
    ),
)
_risen = Described(CameFrom("graveyard") | CastOutOf("graveyard"), "that came or was cast from a graveyard")
one_off(
    "Kotis, Sibsig Champion",
    "b9a9ca6e651f",
    when(OneOrMore(Enters(CREATURE & YOURS & _risen)), AddCounters(SELF, PLUS_ONE, 2)),
)
_tapped = target(CREATURE)
one_off(
    "Deathbringer Liege",
    "109240230383",
    when(Casts(Color("B") & SPELL), If(Matches(_tapped, Is("tapped")), May(Destroy(_tapped)))),
)
_plain = Targeted(spells(Described(~CastOutOf("hand"), "that was not cast from a hand")), only_if=Untrue(Paid(CLEAVE)))
one_off(
    "Wash Away",
    "14571e0dcb16",
    spell(If(Paid(CLEAVE), CounterIt(Targeted(spells(), only_if=Paid(CLEAVE))), CounterIt(_plain))),
)


one_off(
    "Epochrasite",
    "3e5e8f99bce0",
    ThisEnters(Manner(counter=PLUS_ONE, count=3), Untrue(WasCast("hand"))),
)
one_off(
    "Raul, Trouble Shooter",
    "210df5ba0443",
    MayPlayFrom(Each(CARD & CameThereBy("mill"), "graveyard", YOU), uses="once each turn", only_if=TurnOf(YOU)),
)


_TIMER: Final = "timer"


class _CastsWhileTimed(Casts, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return super().occurrences(ctx, event) if ctx.values.get(_TIMER) in ctx.game.state.effects else ()


class _WhileTimed(Triggered, EndsWithMoves, frozen=True):
    def is_over(self, ctx: Context) -> bool:
        return ctx.values.get(_TIMER) not in ctx.game.state.effects

    def moves(self, ctx: Context) -> list[Move]:
        return []


class _Fallout(Ability, frozen=True):
    def describe(self, words: Words) -> str:
        return "Your spells give you rad counters."


class _Irradiates(Effect, frozen=True):
    """A duration goes by the turns of its effect's controller, so the defender has a `timer` for your trigger."""

    ability: Triggered
    timer: Ability = _Fallout()

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(DefendingPlayer(IT)):
            settle(ctx.game)
            timer = ctx.game.next_id
            start_effect(Context(ctx.game, ctx.source, seat), self.timer, "end_of_your_next_turn", {})
            start_effect(ctx, self.ability, "its_event", {AFFECTED: (seat,), _TIMER: timer})

    def describe(self, words: Words) -> str:
        return "through the defending player's next turn, each spell that they cast gives them two rad counters"


one_off(
    "Nuka-Nuke Launcher",
    "7fd89acea62b",
    when(
        Attacks(Among(EQUIPPED_CREATURE)),
        _Irradiates(_WhileTimed(GetRadCounters(RAD, 2, THE_PLAYER), _CastsWhileTimed(SPELL, THAT_PLAYER))),
    ),
)
