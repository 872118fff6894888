"""601.3: cards that give leave to play other cards later."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from server.cards.notation.building import activated, choose_one, spell, when
from server.cards.notation.casting.given_keywords import gain_keyword
from server.cards.notation.casting.next_spell import ForTheNextSpell, NextSpellHasFlash
from server.cards.notation.casting.permissions import MayCastFor, MayPlayFrom
from server.cards.notation.casting.terms import AS_USUAL, FOR_FREE, CastTerms, ValueOfTheSpell
from server.cards.notation.costs.card_costs import ExileFromGraveyard
from server.cards.notation.costs.costs import TAP, PayLife, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS, SacrificeCost
from server.cards.notation.effects.binding import Keeping, Later, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.exile import ExiledWithThis, MayPlay
from server.cards.notation.effects.faces.turning import IsFaceDown, LookAtFaces
from server.cards.notation.effects.lasting import Lasting, LastingWith, modify, until_end_of_turn
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.piles import TopCards, Within
from server.cards.notation.effects.sequencing import If, clause, steps
from server.cards.notation.multiplayer.losing import APlayerLoses
from server.cards.notation.objects.cast_from import CastOutOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    INSTANT,
    LAND,
    SORCERY,
    SPELL,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Among, Measuring
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    EQUIPPED_CREATURE,
    IT,
    OPPONENTS,
    SELF,
    THAT_SPELL,
    THE_AFFECTED,
    THE_PLAYER,
    YOU,
)
from server.cards.notation.objects.relations import AttachedToSome
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.entering import Manner, SpellEnters
from server.cards.notation.statics.borrowed_abilities import HasAbilitiesOf
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.player_rules import CastAsThoughFlash
from server.cards.notation.statics.prohibitions import CantCast
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Plus, ThatMuch
from server.cards.notation.values.conditions import Both, Compares, Matches, TurnOf
from server.cards.notation.values.history import SpellsThisTurn
from server.cards.notation.values.measures import PoisonOf
from server.cards.notation.values.players import PlayersWho
from server.cards.notation.values.timing import During
from server.cards.one_offs.casting.selectors import THAT_CARD, THEM, Described, top_cards_exiled
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import Told, told
from server.rules.core.context import Context
from server.rules.core.model.abilities import AsLongAs, Triggered
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.rule_changes import CostOffer, Permit
from server.rules.core.model.words import Words
from server.rules.effects.durations import Duration
from server.rules.effects.lasting import AFFECTED
from server.rules.effects.triggers import trigger
from server.rules.stack.casting import CAST_CARD
from server.rules.stack.resolving import MADE_UNCOUNTERABLE


def _may_play(cards: Selector, until: Duration, terms: CastTerms = AS_USUAL) -> Effect:
    return Lasting(MayPlayFrom(THE_AFFECTED, SPELL, LAND, terms), until, cards)


one_off(
    "Ignite the Future",
    "5ecd9908dbd5",
    spell(
        top_cards_exiled(3),
        _may_play(THEM, "end_of_your_next_turn"),
        If(Matches(SELF, CastOutOf("graveyard")), Lasting(MayPlay(False, True), "end_of_your_next_turn", THEM)),
    ),
)
one_off(
    "Magus of the Mind",
    "f0f6cc582263",
    activated(
        cost("{U}", TAP, SACRIFICE_THIS),
        Shuffle(),
        top_cards_exiled(Plus(SpellsThisTurn(EACH_PLAYER, SPELL), 1)),
        Lasting(MayPlay(True, True), "end_of_turn", THEM),
    ),
)
one_off(
    "Heartless Conscription",
    "da67ca555da5",
    spell(
        Keeping(exile(Each(CREATURE)), THEM.name),
        _may_play(Within(CARD, "exile", these=THEM), "", CastTerms(any_mana="type")),
        exile(SELF),
    ),
)
_corrupted = PlayersWho(OPPONENTS, Compares(PoisonOf(EACH_ONE), Limit(">=", 3)))
one_off(
    "Ixhel, Scion of Atraxa",
    "895b17fde0d9",
    when(
        BeginningOf("end"),
        told(
            "exile face down the top card of the library of each opponent with at least three poison counters",
            Keeping(Put(TopCards(_corrupted), "exile", face_down=True), THEM.name),
        ),
        LookAtFaces(THEM),
        _may_play(THEM, "", CastTerms(any_mana="color")),
    ),
)
one_off(
    "Lobelia, Defender of Bag End",
    "47f9538b66c8",
    activated(
        cost(TAP, SacrificeCost(ARTIFACT)),
        choose_one(
            Lasting(MayPlayFrom(ExiledWithThis(), SPELL, LAND, FOR_FREE, "once"), "end_of_turn"),
            steps(LosesLife(2, OPPONENTS), GainsLife(2)),
        ),
    ),
)
_robbed = MayPlayFrom(Each(CARD, "graveyard", THE_PLAYER), CREATURE & SPELL, None, CastTerms(any_mana="color"), "once")
one_off(
    "Whispersteel Dagger",
    "36e42de766c9",
    when(
        DealsDamage(Among(EQUIPPED_CREATURE), True, EACH_PLAYER),
        LastingWith(_robbed, "end_of_turn", model=THE_PLAYER, name=THE_PLAYER.name),
    ),
)
_fugitive = target(
    in_your_graveyard(
        CREATURE
        & Described(ARTIFACT | Measuring("mana value", Limit("<=", 3)), "that is an artifact or costs at most 3")
    )
)
_escape = CastTerms(cost(ExileFromGraveyard(CARD, 2)), "escape", and_mana=True)
one_off(
    "Desdemona, Freedom's Edge",
    "6f5f76f0df7a",
    when(Attacks(), gain_keyword(_fugitive, _escape)),
)
one_off(
    "Cryptic Pursuit",
    "a9b9a4f98bec",
    when(
        Dies(IsFaceDown() & CREATURE & YOURS),
        Keeping(exile(Within((INSTANT | SORCERY) & CARD, "graveyard", these=IT)), THAT_CARD.name),
        Lasting(MayPlay(False), "end_of_your_next_turn", THAT_CARD),
    ),
)
one_off(
    "Final-Word Phantom",
    "f83ed0ba9c0b",
    AsLongAs(CastAsThoughFlash(SPELL), Both(TurnOf(OPPONENTS), During(("end",)))),
)
one_off(
    "Conqueror's Flail",
    "d8695a6eba2c",
    AsLongAs(CantCast(OPPONENTS), Both(TurnOf(YOU), Matches(SELF, AttachedToSome(CREATURE)))),
)


class _WasThatCard(Suffix, frozen=True):
    card: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.link is not None and each.link.values.get(CAST_CARD) == tuple(self.card.select(ctx))

    def describe(self, words: Words) -> str:
        return "that was that card"


_corpse = target(Each(CREATURE & CARD, "graveyard"))
_learns = when(Casts(SPELL & _WasThatCard(THAT_CARD)), until_end_of_turn(SELF, HasAbilitiesOf(THAT_CARD)))
one_off(
    "Havengul Lich",
    "fc800ba7907e",
    activated(
        "{1}", Lasting(MayPlay(False), "end_of_turn", _corpse), Later(((_corpse, THAT_CARD),), _learns, "end_of_turn")
    ),
)


class _ThenTriggers(MayPlayFrom, frozen=True, kw_only=True):
    """603.12: the `ability` triggers when what was played fits `only_for`, and knows that as `IT`."""

    ability: Triggered
    only_for: Filter = SPELL

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        def then(permit: Permit, played: GameObject) -> None:
            if permit.after is not None:
                permit.after(played)
            if self.only_for.matches(ctx, played):
                trigger(ctx, self.ability, {IT.name: (played.id,), THE_PLAYER.name: (seat,)})

        return [replace(each, by=ctx, after=partial(then, each)) for each in super().permits(self._as(ctx, seat), seat)]

    def _as(self, ctx: Context, seat: int) -> Context:
        return ctx

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} When that is done, {clause(self.ability.effect, words)}."


class _ForTheActivePlayer(_ThenTriggers, frozen=True, kw_only=True):
    def _as(self, ctx: Context, seat: int) -> Context:
        return Context(ctx.game, ctx.source, ctx.game.state.active)

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("You", "The active player", 1)


_EQUIPMENT: Final = Subtype("Equipment")
_snaps_on = modify(THAT_SPELL, grant(when(Enters(), AttachTo(target(CREATURE & YOURS)))), until="")
one_off(
    "Galea, Kindler of Hope",
    "27317b5df17a",
    _ThenTriggers(
        TopCards(YOU),
        (Subtype("Aura") | _EQUIPMENT) & SPELL,
        ability=when(
            WhenYouDo(),
            Told(
                _snaps_on,
                "an Equipment spell gains an ability that attaches it to a target creature of yours as it enters",
            ),
        ),
        only_for=_EQUIPMENT,
    ),
)


one_off(
    "Share the Spoils",
    "2d5d77987686 4a671cccddcb",
    *(when(event, exile(TopCards(EACH_PLAYER))) for event in (Enters(), APlayerLoses(OPPONENTS))),
    _ForTheActivePlayer(
        ExiledWithThis(),
        SPELL,
        LAND,
        CastTerms(any_mana="color"),
        "once each turn",
        ability=when(WhenYouDo(), exile(TopCards(THE_PLAYER))),
    ),
)


class _NextSpellForLife(ForTheNextSpell, CostOffer, frozen=True):
    offer_of: MayCastFor = MayCastFor(SPELL, CastTerms(cost(PayLife(ValueOfTheSpell())), "alternative"))

    def offer(self, ctx: Context, spell: GameObject) -> Permit | None:
        return self.offer_of.offer(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"{self.spell_words(words)} may be cast for as much life as its mana value."


one_off(
    "Marshland Bloodcaster",
    "a245c92b7146",
    activated(cost("{1}{B}", TAP), Lasting(_NextSpellForLife(SPELL & YOURS), "end_of_turn")),
)


class _Summoned(NextSpellHasFlash, frozen=True):
    bigger: SpellEnters = SpellEnters(Manner(counter=PLUS_ONE, count=1))

    def used_on(self, ctx: Context, spell: GameObject) -> None:
        MADE_UNCOUNTERABLE.set(ctx.game, spell.id, ctx.source.traits.name)
        values: Bindings = {AFFECTED: (spell.id,), ThatMuch.name: 1}
        ctx.game.emit(ev.EffectStarted(ctx.with_values(values).as_ongoing(self.bigger)))

    def describe(self, words: Words) -> str:
        return f"{self.spell_words(words)} has flash, can't be countered and enters with a further +1/+1 counter."


one_off("Savage Summoning", "051d256292b6", spell(Lasting(_Summoned(CREATURE & SPELL & YOURS), "end_of_turn")))
