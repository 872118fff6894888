"""What has moved, resolved and attacked earlier in this turn, and what was cast in the last."""

from typing import ClassVar, Final

from events.state import GameObject
from events.values import COMBAT_STEPS
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.matching import Filter, Suffix, fits
from server.cards.notation.objects.origins import zone_words
from server.cards.notation.objects.references import YOU, any_one_of
from server.cards.notation.values.conditions import Both, TurnOf
from server.cards.notation.values.timing import During
from server.cards.notation.words.counting import Counting, is_one, so_many
from server.cards.notation.words.english import ORDINALS
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.keys import built_alike
from server.rules.core.model.abilities import Resolving
from server.rules.core.model.parts import Amount, Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.layers.mana_value import mana_value


class CardsMovedThisTurn(Counting, frozen=True):
    """Cards that reached the graveyards of `whose`, or that `left` them, as they were there."""

    sight: ClassVar[Sight] = Sight.STATE
    filter: Filter
    whose: Selector
    left: bool = False

    def value(self, ctx: Context) -> int:
        state, seats = ctx.game.state, self.whose.select(ctx)
        there = (state.find(old if self.left else new) for old, new, _ in state.memory.this_turn.moves)
        cards = (each for each in there if each is not None and each.zone == "graveyard" and each.owner in seats)
        return sum(self.filter.matches(ctx, each) for each in cards)

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.filter.phrase(words, plural=plural)} that {self._how(words)}"

    def fact(self, quantity: str, words: Words) -> str:
        return f"{so_many(quantity, self.filter.phrase(words, plural=not is_one(quantity)))} {self._how(words)}"

    def _how(self, words: Words) -> str:
        return f"{'left' if self.left else 'reached'} {zone_words('graveyard', self.whose, words)} this turn"


def _is_one_ability(game: Game, one: Resolving, other: Resolving) -> bool:
    """One with two trigger conditions is built as two, which have the same effect."""
    return game.catalogue.printed_on(one) == game.catalogue.printed_on(other) and built_alike(one.effect, other.effect)


class TimesResolved(Amount, frozen=True):
    """About the ability that is resolving, which counts itself. Each object counts for its own."""

    def value(self, ctx: Context) -> int:
        game = ctx.game
        stacked = None if ctx.itself is None else game.state.find(ctx.itself)
        ability = None if stacked is None or stacked.link is None else game.catalogue.ability(stacked.link.ability)
        if not isinstance(ability, Resolving):
            return 0
        history = game.state.memory.this_turn.resolutions
        own = (game.catalogue.ability(key) for source, key in history if source == ctx.source.id)
        return sum(isinstance(each, Resolving) and _is_one_ability(game, each, ability) for each in own)

    def describe(self, words: Words) -> str:
        return "the number of times this ability has resolved this turn"


class SpellsLastTurn(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector | None = None

    def value(self, ctx: Context) -> int:
        casters = ctx.game.state.memory.casters_last_turn
        return len(casters) if self.who is None else sum(seat in self.who.select(ctx) for seat in casters)

    def things(self, words: Words, plural: bool) -> str:
        return f"spell{'s' * plural} {'' if self.who is None else self.who.describe(words) + ' '}cast last turn"

    def fact(self, quantity: str, words: Words) -> str:
        spells = so_many(quantity, "spell" if is_one(quantity) else "spells")
        if self.who is None:
            return f"{spells} {'was' if is_one(quantity) else 'were'} cast last turn"
        return f"{self.who.describe(words)} cast {spells} last turn"


class IsNthSpell(Condition, frozen=True):
    """Among the spells that fit and that you cast this turn."""

    spell: Selector
    nth: int
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        cast = ctx.game.state.memory.this_turn.spells
        yours = [spell for seat, spell in cast if seat == ctx.controller and fits(ctx, self.filter, spell)]
        return any(each in yours[self.nth - 1 : self.nth] for each in self.spell.select(ctx))

    def describe(self, words: Words) -> str:
        spell = f"{ORDINALS[self.nth - 1]} {self.filter.phrase(words, head='spell')}"
        return f"{self.spell.describe(words)} is the {spell} you cast this turn"


class TotalCastThisTurn(Amount, frozen=True):
    """The mana values of your spells that fit, as they were on the stack."""

    filter: Filter

    def value(self, ctx: Context) -> int:
        state = ctx.game.state
        spells = (state.find(spell) for seat, spell in state.memory.this_turn.spells if seat == ctx.controller)
        return sum(mana_value(ctx.game, each) for each in spells if each and self.filter.matches(ctx, each))

    def describe(self, words: Words) -> str:
        return f"the total mana value of {self.filter.phrase(words, plural=True)} you have cast this turn"


class AttackersThisTurn(Counting, frozen=True):
    """Creatures that you declared as attackers, this turn or in `this_combat`, wherever they are now."""

    sight: ClassVar[Sight] = Sight.STATE
    filter: Filter | None = None
    this_combat: bool = False
    yours: bool = True

    def value(self, ctx: Context) -> int:
        state, history = ctx.game.state, ctx.game.state.memory.this_turn
        if self.yours and state.active != ctx.controller:
            return 0
        attackers = [each.attacker for each in history.combat_attacks] if self.this_combat else history.attackers
        return sum(self.filter is None or fits(ctx, self.filter, each) for each in set(attackers))

    def things(self, words: Words, plural: bool) -> str:
        how = "you attacked with" if self.yours else "that attacked"
        return f"{self._creatures(words, plural)} {how} {self._when}"

    def fact(self, quantity: str, words: Words) -> str:
        attackers = so_many(quantity, self._creatures(words, not is_one(quantity)))
        return f"you attacked with {attackers} {self._when}" if self.yours else f"{attackers} attacked {self._when}"

    def _creatures(self, words: Words, plural: bool) -> str:
        return (CREATURE if self.filter is None else self.filter & CREATURE).phrase(words, plural=plural)

    @property
    def _when(self) -> str:
        return "this combat" if self.this_combat else "this turn"


class AttackedWithPower(Condition, frozen=True):
    """It goes by the powers that they had as they were declared."""

    least: int

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.active == ctx.controller and state.memory.this_turn.attacking_power >= self.least

    def describe(self, words: Words) -> str:
        return f"you attacked with creatures with total power {self.least} or greater this combat"


class AttackedThisStep(Condition, frozen=True):
    """508.3b: a creature was declared as attacking you, and not a planeswalker."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        attacks = state.memory.this_turn.combat_attacks if state.step == "declare_attackers" else ()
        return any(each.target == ctx.controller for each in attacks)

    def describe(self, words: Words) -> str:
        return "you've been attacked this step"


class FirstCombat(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.step in COMBAT_STEPS and state.memory.this_turn.combats == 1

    def describe(self, words: Words) -> str:
        return "it's the first combat phase of the turn"


class BlockedThisTurn(Suffix, frozen=True):
    """It blocked, or it `was_blocked`. With `other`, the other creature must be one of those."""

    sight: ClassVar[Sight] = Sight.STATE
    was_blocked: bool = False
    other: Selector | None = None

    def matches(self, ctx: Context, each: GameObject) -> bool:
        pairs = (pair[::-1] if self.was_blocked else pair for pair in ctx.game.state.memory.this_turn.blocks)
        return any(one == each.id and (self.other is None or other in self.other.select(ctx)) for one, other in pairs)

    def describe(self, words: Words) -> str:
        other = "" if self.other is None else f"{' by' * self.was_blocked} {self.other.describe(words)}"
        return f"that {'was ' * self.was_blocked}blocked{other} this turn"


class DidThisTurn(Condition, frozen=True):
    """A player took the keyword action, which the text tells as `done`."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    action: str
    done: str

    def holds(self, ctx: Context) -> bool:
        return any((seat, self.action) in ctx.game.state.memory.this_turn.actions for seat in self.who.select(ctx))

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {self.done} this turn"


class PlayedALand(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.players[ctx.controller].lands_played > 0

    def describe(self, words: Words) -> str:
        return "you played a land this turn"

    def denial(self, words: Words) -> str:
        return "you didn't play a land this turn"


class TokensThisTurn(Counting, frozen=True):
    """111.2: those that you created. A copy of a spell that became a token was not created (608.3f)."""

    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        memory = ctx.game.state.memory
        moved = {new for _, new, _ in memory.this_turn.moves}
        known = (*ctx.game.permanents(), *memory.last_known.values())
        new = (each for each in known if each.id >= memory.this_turn.first_id and each.id not in moved)
        return sum(each.kind == "token" and each.owner == ctx.controller for each in new)

    def things(self, words: Words, plural: bool) -> str:
        return f"token{'s' * plural} you created this turn"

    def fact(self, quantity: str, words: Words) -> str:
        return f"you created {so_many(quantity, 'token' if is_one(quantity) else 'tokens')} this turn"


YOUR_MAIN_PHASE: Final = Both(TurnOf(YOU), During(("main1", "main2")))
