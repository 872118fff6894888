"""Numbers and conditions that ask what has happened this turn."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Final, Literal

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Players, between_them, even_if_gone
from server.cards.notation.values.conditions import ForSomePlayer
from server.cards.notation.words.counting import Counting, Quantity, is_one, so_many
from server.cards.notation.words.english import as_subject, possessive
from server.rules.core.context import EACH, Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.last_known import as_it_entered

Gone = Literal["died", "left the battlefield", "were sacrificed"]
_DONE: Final = {"draw": "drawn", "discard": "discarded"}


def _moves(game: Game) -> Iterator[tuple[GameObject, GameObject, str]]:
    state = game.state
    for old, new, reason in state.memory.this_turn.moves:
        before, after = state.find(old), state.find(new)
        if before is not None and after is not None:
            yield before, after, reason


def draws_this_turn(game: Game, seat: int) -> list[int]:
    """The cards as they were in the library, in order."""
    return [card.id for card in game.moved_this_turn("draw") if card.owner == seat]


class CardsThisTurn(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    reason: Literal["draw", "discard"]

    def value(self, ctx: Context) -> int:
        seats = self.who.select(ctx)
        return sum(card.owner in seats for card in ctx.game.moved_this_turn(self.reason))

    def things(self, words: Words, plural: bool) -> str:
        return f"card{'s' * plural} {between_them(self.who, 'have', words)} {_DONE[self.reason]} this turn"

    def fact(self, quantity: str, words: Words) -> str:
        cards = so_many(quantity, "card" if is_one(quantity) or quantity == "more than one" else "cards")
        return f"{between_them(self.who, 'have', words)} {_DONE[self.reason]} {cards} this turn"


class GoneThisTurn(Counting, frozen=True):
    """Permanents that fitted as they last were."""

    sight: ClassVar[Sight] = Sight.STATE
    filter: Filter
    how: Gone

    def value(self, ctx: Context) -> int:
        return sum(
            before.zone == "battlefield"
            and (self.how != "died" or after.zone == "graveyard")
            and (self.how != "were sacrificed" or reason == "sacrifice")
            and self.filter.matches(ctx, before)
            for before, after, reason in _moves(ctx.game)
        )

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.filter.phrase(words, plural=plural)} that {self._how(plural)} this turn"

    def fact(self, quantity: str, words: Words) -> str:
        plural = not is_one(quantity)
        return f"{so_many(quantity, self.filter.phrase(words, plural=plural))} {self._how(plural)} this turn"

    def _how(self, plural: bool) -> str:
        return self.how if plural else self.how.replace("were", "was")


class EnteredUnder(Counting, frozen=True):
    """Permanents that entered under a player's control this turn, wherever they are now.

    `filter` is about the types that they entered with. With `other`, the source does not count.
    """

    sight: ClassVar[Sight] = Sight.STATE
    filter: Filter
    who: Selector
    other: bool = False

    def value(self, ctx: Context) -> int:
        state, seats = ctx.game.state, even_if_gone(ctx, self.who)
        return sum(
            each.zone == "battlefield"
            and each.id >= state.memory.this_turn.first_id
            and each.default_controller in seats
            and not (self.other and each.id == ctx.source.id)
            and self.filter.matches(ctx, as_it_entered(ctx.game, each))
            for each in (*ctx.game.permanents(), *state.memory.last_known.values())
        )

    def things(self, words: Words, plural: bool) -> str:
        permanents = "other " * self.other + self.filter.phrase(words, plural=plural)
        return f"{permanents} that {self._how(words)}"

    def fact(self, quantity: str, words: Words) -> str:
        permanents = "other " * self.other + self.filter.phrase(words, plural=not is_one(quantity))
        return f"{so_many(quantity, permanents)} {self._how(words)}"

    def _how(self, words: Words) -> str:
        return f"entered under {possessive(self.who, words).replace('each ', 'an ')} control this turn"


class LifeThisTurn(Quantity, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    verb: Literal["gained", "lost"]

    def value(self, ctx: Context) -> int:
        seats, sign = even_if_gone(ctx, self.who), 1 if self.verb == "gained" else -1
        return sum(max(0, sign * change) for seat, change in ctx.game.state.memory.this_turn.life if seat in seats)

    def describe(self, words: Words) -> str:
        who = self.who.describe(words).replace("each opponent", "your opponents")
        return f"the amount of life {who} {self.verb} this turn"

    def at_least(self, number: int, words: Words) -> str:
        life = "life" if number == 1 else f"{number} or more life"
        return f"{self.who.describe(words)} {self.verb} {life} this turn"


class DamageThisTurn(Quantity, frozen=True):
    to: Selector

    def value(self, ctx: Context) -> int:
        victims = even_if_gone(ctx, self.to)
        return sum(amount for _, target, amount in ctx.game.state.memory.this_turn.damage if target in victims)

    def describe(self, words: Words) -> str:
        return f"the damage dealt to {self.to.describe(words)} this turn"

    def at_least(self, number: int, words: Words) -> str:
        damage = "damage" if number == 1 else f"{number} or more damage"
        return f"{as_subject(self.to, words)} {'were' if self.to.plural else 'was'} dealt {damage} this turn"


class SpellsThisTurn(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    filter: Filter

    def value(self, ctx: Context) -> int:
        state, seats = ctx.game.state, even_if_gone(ctx, self.who)
        spells = (state.find(spell) for seat, spell in state.memory.this_turn.spells if seat in seats)
        return sum(each is not None and self.filter.matches(ctx, each) for each in spells)

    def things(self, words: Words, plural: bool) -> str:
        spells = self.filter.phrase(words, plural=plural, head="spell")
        return f"{spells} {between_them(self.who, 'have', words)} cast this turn"

    def fact(self, quantity: str, words: Words) -> str:
        spells = so_many(quantity, self.filter.phrase(words, plural=not is_one(quantity), head="spell"))
        return f"{between_them(self.who, 'have', words)} cast {spells} this turn"


class YouAttacked(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.active == ctx.controller and bool(state.memory.this_turn.attackers)

    def describe(self, words: Words) -> str:
        return "you attacked this turn"

    def denial(self, words: Words) -> str:
        return "you didn't attack this turn"


class ForSomeSeat(ForSomePlayer, frozen=True):
    """What a player did this turn still counts once they have left the game."""

    def holds(self, ctx: Context) -> bool:
        opponents_only = isinstance(self.who, Players) and self.who.opponents_only
        seats = (seat for seat in range(ctx.game.state.seats) if not (opponents_only and seat == ctx.controller))
        return any(self.condition.holds(ctx.with_values(ctx.values | {EACH: (seat,)})) for seat in seats)


class WasCast(Condition, frozen=True):
    """Whether you cast the source, or the spell that it was, perhaps from one of your zones."""

    zone: Zone | None = None

    def holds(self, ctx: Context) -> bool:
        casting = ctx.source.casting
        if casting is None or casting.seat != ctx.controller:
            return False
        return self.zone is None or (casting.zone, casting.zone_owner) == (self.zone, ctx.controller)

    def describe(self, words: Words) -> str:
        return f"you cast {words.itself}{'' if self.zone is None else f' from your {self.zone}'}"

    def denial(self, words: Words) -> str:
        return self.describe(words).replace("you cast", "you didn't cast", 1)


class FallenAura(Selector, frozen=True):
    """400.7f: the source, if it went to the graveyard with what it enchanted or for having nothing to enchant."""

    def select(self, ctx: Context) -> Sequence[int]:
        return [new.id for old, new, _ in _moves(ctx.game) if old is ctx.source and new.zone == "graveyard"]

    def describe(self, words: Words) -> str:
        return "this card"
