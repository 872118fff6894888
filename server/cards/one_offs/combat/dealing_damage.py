"""Cards that deal an odd amount of damage, or answer the damage that others deal."""

from collections.abc import Iterable

from events import vocabulary as ev
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.keywords.amass import amass
from server.cards.notation.building import activated, emblem, loyalty, spell, token, when
from server.cards.notation.costs.costs import TAP, XIs, cost
from server.cards.notation.costs.counter_costs import RemoveOwnCounters
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DAMAGE_DEALT, AnyNumberSharing, DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import Mill, Scry
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sequencing import If, steps, two_sentences
from server.cards.notation.effects.tokens import CreateTokens, GetEmblem
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    OTHER,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    YOURS,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    OTHER_ONE,
    SELF,
    THE_PLAYER,
    YOU,
    ControllerOf,
    Players,
    Remembered,
    Together,
)
from server.cards.notation.objects.relations import DamagedThisTurn
from server.cards.notation.objects.targets import any_target, target, target_player
from server.cards.notation.replacements.as_it_enters import CHOSEN_PLAYER
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.replacements.instead import PREVENTED, Instead, Resize
from server.cards.notation.replacements.would import ITS_SOURCE
from server.cards.notation.replacements.wounding import ForTheWounded
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.deeds import PlaysLand
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, LeavesYourGraveyard, PutIntoGraveyard
from server.cards.notation.values.amounts import THAT_MUCH, Count, PowerOf, ToughnessOf, X, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Spell, Triggered
from server.rules.core.model.parts import Amount, Effect, Modal, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage, Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters


class _ReachesAGraveyardFromElsewhere(PutIntoGraveyard, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        return () if event.origin == "battlefield" else super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} but the battlefield"


_grim = (Dies(OTHER & CREATURE), _ReachesAGraveyardFromElsewhere(CREATURE & CARD), LeavesYourGraveyard(CREATURE & CARD))
one_off("Syr Konrad, the Grim", "c69712e06c7e", *(when(each, DealDamage(1, OPPONENTS)) for each in _grim))


class _IfAPlayerIsHurt(Effect, frozen=True):
    dealing: DealDamage
    then: Effect

    def run(self, ctx: Context) -> Play[None]:
        history = ctx.game.state.memory.this_turn.damage
        before = len(history)
        yield from self.dealing.run(ctx)
        if any(source == ctx.source.id and is_player(target) for source, target, _ in history[before:]):
            yield from self.then.run(ctx)

    def describe(self, words: Words) -> str:
        return two_sentences(self.dealing.describe(words), f"if any reaches a player, {self.then.describe(words)}")


one_off("Play with Fire", "75337dc547d4", spell(_IfAPlayerIsHurt(DealDamage(2, any_target()), Scry(1))))

_wild = (
    AddCounters(target(CREATURE), "+1/+1", X),
    DealDamage(X, any_target()),
    CreateTokens(token("G", "Creature — Elemental", "0/0"), size=(X, X)),
)
one_off(
    "Marath, Will of the Wild",
    "353156cc6ccd",
    activated(cost("{X}", RemoveOwnCounters("+1/+1", X), XIs(Limit(">=", 1))), Modal(_wild)),
)

_familiar = Matches(IT, Shares("card type", ExiledWithThis()))
one_off(
    "Cemetery Gatekeeper",
    "97ab581103f8",
    *(
        when(each, DealDamage(2, THE_PLAYER), only_if=_familiar)
        for each in (PlaysLand(EACH_PLAYER, LAND), Casts(SPELL, EACH_PLAYER))
    ),
)

_trampled, _one = AnyNumberSharing(Each(CREATURE), None, ANY_NUMBER, dividing=PowerOf(SELF)), Remembered("one")
one_off(
    "Ravenous Gigantotherium",
    "52ef4e7c0916",
    when(
        Enters(), DealDamage(PowerOf(SELF), _trampled), ForEach(_trampled, _one, DealDamage(PowerOf(_one), SELF, _one))
    ),
)

one_off(
    "Hawkeye, Avenging Archer",
    "d0930b6b0a54",
    when(Dies(CREATURE & OPPOSING), DrawCards(1), only_if=Matches(IT_BEFORE, DamagedThisTurn(SELF))),
)


class _HardestHit(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return max((amount for _, _, amount in ctx.game.state.memory.this_turn.damage), default=0)

    def describe(self, words: Words) -> str:
        return "the most that one source dealt at once to one permanent or player this turn"


class _XIfMad(Amount, frozen=True):
    mad: Paid = Paid("madness")

    def value(self, ctx: Context) -> int:
        return ctx.count(X) if self.mad.holds(ctx) else 2

    def describe(self, words: Words) -> str:
        return "2 (or X, if it was cast for its madness cost)"


def _shared_out(amount: Amount, among: Filter, players: Players | None = None) -> Spell:
    return spell(DealDamage(amount, AnyNumberSharing(Each(among), players, ANY_NUMBER, dividing=amount)))


one_off("Impact Resonance", "8324b05ae5fe", _shared_out(_HardestHit(), CREATURE))
one_off("Avacyn's Judgment", "6cc4da8ae127", _shared_out(_XIfMad(), CREATURE | PLANESWALKER, EACH_PLAYER))


class _DealtByThis(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return sum(amount for source, _, amount in ctx.game.state.memory.this_turn.damage if source == ctx.source.id)

    def describe(self, words: Words) -> str:
        return f"the damage that {words.itself} has dealt this turn"


_spark = Remembered("spark")
_ignite = steps(Keeping(exile(SELF), _spark.name), Put(_spark, "battlefield", transformed=True))
one_off(
    "Chandra, Fire of Kaladesh",
    "135ed7968259",
    activated(TAP, DealDamage(1, target_player(PLANESWALKER)), If(Compares(_DealtByThis(), Limit(">=", 3)), _ignite)),
)

one_off(
    "Enter the God-Eternals",
    "c0b1b85f4cde",
    spell(DealDamage(4, target(CREATURE)), GainsLife(DAMAGE_DEALT), Mill(4, target_player()), amass("Zombie", 4, YOU)),
)


def _drain(whom: Selector, amount: Amount) -> Effect:
    x = DefinedX("drained", amount)
    return Defining(steps(DealDamage(x, whom), GainsLife(x)), x)


_debtor = target_player()
one_off(
    "Kaya, Orzhov Usurper", "b7d0957a3ce2", loyalty(-5, _drain(_debtor, Count(Each(CARD & OwnedBy(_debtor), "exile"))))
)

_pinged = While(
    DealsDamage(OTHER & ANY_SOURCE & YOURS, None, EACH_PLAYER, PERMANENT), Compares(THAT_MUCH, Limit("==", 1))
)
one_off(
    "Ghyrson Starn, Kelermorph",
    "aae3edddd267",
    when(
        _pinged, told("~ deals 2 damage to that player or permanent", DealDamage(2, Together((THE_PLAYER, OTHER_ONE))))
    ),
)

_exact = Compares(THAT_MUCH, Limit("==", ToughnessOf(Remembered(OTHER_ONE.name, "that creature"))))
one_off(
    "Taii Wakeen, Perfect Shot",
    "ccf9c308cfa4",
    when(While(DealsDamage(ANY_SOURCE & YOURS, False, None, CREATURE), _exact), DrawCards(1)),
)


class _ChooseTwoPlayers(AsThisEnters, frozen=True):
    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose two players")
        ask.outlives = lambda: False
        for seat in ctx.game.apnap(ctx.controller)[::-1]:
            ask.add_entity("choose", seat, seat)
        proposal.marks[CHOSEN_PLAYER.name] = tuple((yield from ask.pick(2, 2)))

    def describe(self, words: Words) -> str:
        return f"As {words.itself} enters, choose two players."


class _BetweenTheChosen(WhichDamage, frozen=True):
    def covers(self, ctx: Context, damage: Damage) -> bool:
        game, target = ctx.game, damage.target
        victim = target if is_player(target) else game.controller(game.state.objects[target])
        return sorted((game.controller(damage.source), victim)) == sorted(CHOSEN_PLAYER.get(ctx.source) or ())

    def one_event(self, words: Words) -> str:
        return "a source of one chosen player would deal damage to the other, or to a permanent of theirs"


one_off(
    "Bitter Feud", "facf98ca1fc3 41f15c07104d", _ChooseTwoPlayers(), Resize(_BetweenTheChosen(), times(2, THAT_MUCH))
)

_payback = If(
    Matches(ITS_SOURCE, CREATURE), DealDamage(PREVENTED, ITS_SOURCE), DealDamage(PREVENTED, ControllerOf(ITS_SOURCE))
)
_at_you = WhichDamage(to=Together((YOU, Each(PLANESWALKER & YOURS))), by=ANY_SOURCE & ~YOURS)
one_off("Comeuppance", "ef8432c710c0", spell(ReplaceFor((), Instead(_at_you, _payback, prevents=True))))

_burning = emblem("Chandra, Roaring Flame emblem", Triggered(DealDamage(3, YOU), BeginningOf("upkeep"), zone="command"))
one_off(
    "Chandra, Roaring Flame",
    "cf98e9fdfd68",
    loyalty(-7, ForTheWounded(DealDamage(6, OPPONENTS), GetEmblem(_burning, EACH_ONE))),
)
