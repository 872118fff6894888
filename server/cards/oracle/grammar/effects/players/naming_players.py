"""608.2d: "choose an opponent", and "for each player, choose friend or foe"."""

from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.players.naming_players import NamePlayer, PickSides
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU, Remembered
from server.cards.notation.values.amounts import HandSize
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.tallies import Minus
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Effect


@rule("action", "choose <:an opponent|a player> [<:at random>]", weak=True)
def choose_a_player(s: Scope, who: str, at_random: str | None) -> Effect:
    unseen = any("rest" in each.nouns and "seen" not in each.nouns for each in s.mentions)
    require(not unseen, "they have not seen the cards")
    name = s.new_name("that player")
    s.mention(named_player(name))
    if who == "an opponent" and not at_random:
        return ChooseOpponent(name.name)
    return NamePlayer(name.name, OPPONENTS if who == "an opponent" else EACH_PLAYER, bool(at_random))


rule("statement", "for each player , choose friend or foe")(lambda _: PickSides(EACH_PLAYER, ("friend", "foe"), True))


@rule("chosen_players", "each <:friend|foe>")
def each_of_a_side(s: Scope, side: str) -> Referent:
    require(has_done(s, PickSides), "no sides were picked")
    return named_player(Remembered(side, f"each {side}"), plural=True)


@rule("statement", "if <other_player> has more cards in hand than you , draw cards equal to the difference", weak=True)
def catch_up_in_cards(s: Scope, who: Referent) -> Effect:
    theirs, yours = HandSize(one(who)), HandSize(YOU)
    return If(Compares(theirs, Limit(">", yours)), DrawCards(Minus(theirs, yours)))


rule("players", "each of your opponents", weak=True)(lambda _: named_player(OPPONENTS, plural=True))
