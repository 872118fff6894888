"""119: gaining and losing life."""

from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import LIFE_LOST, GainsLife, LosesLife
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.values.amounts import LifeOf
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number

same("life", "<figure> life", "life equal to <amount>")
rule("action", "gain(s) <life>")(lambda s, amount: GainsLife(amount, s.actor))
rule("action", "lose(s) <life>")(lambda s, amount: LosesLife(amount, s.actor))


@rule("term", "the [total] life lost this way")
def life_lost(s: Scope) -> Number:
    require(has_done(s, LosesLife), "no life was lost")
    return LIFE_LOST


@rule("life", "that much life")
def as_much_as_was_lost(s: Scope) -> Number:
    require(s.that_much is None and s.steps and isinstance(s.steps[-1], LosesLife), '"that much" stands for nothing')
    return LIFE_LOST


@rule("life", "half <player's> life , rounded <:up|down>")
def half_their_life(s: Scope, who: Referent, way: str) -> Number:
    return Half(LifeOf(one(who)), way == "up")


@rule("action", "draw(s) cards and lose(s) life equal to <amount>")
def draw_and_lose(s: Scope, amount: Number) -> Effect:
    fixed = DefinedX(s.new_name("X").name, amount)
    return Defining(steps(DrawCards(fixed, s.actor), LosesLife(fixed, s.actor)), fixed)
