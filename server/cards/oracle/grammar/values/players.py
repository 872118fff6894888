"""Players who fit a description, their number, and facts that compare players or sum them up."""

from collections.abc import Callable
from typing import Final

from server.cards.notation.effects.players.life_totals import ExtremeLife
from server.cards.notation.effects.sequencing import Steps
from server.cards.notation.objects.comparisons import Limit, Relation
from server.cards.notation.objects.filters import CARD, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, OPPONENTS, YOU
from server.cards.notation.values.amounts import Count, HandSize, LifeOf, Plus
from server.cards.notation.values.conditions import Compares, TurnOf, Untrue
from server.cards.notation.values.earlier import YOUR_MAIN_PHASE
from server.cards.notation.values.history import DamageThisTurn, LifeThisTurn
from server.cards.notation.values.measures import Half, PoisonOf
from server.cards.notation.values.players import ACTIVE_PLAYER, HowManyPlayers, MostOfAny, PlayersWho, StartingLife
from server.cards.oracle.grammar.objects.players import one, that_player
from server.cards.oracle.grammar.sentences.clauses import by_player, is_third_person, with_picks
from server.cards.oracle.grammar.values.conditions import Quantity, about, controls
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named_player, require
from server.rules.core.model.parts import Condition, Effect, Number, Selector

# What is said of a player, after "who".
Claim = Callable[[Selector], Condition]

_SOME: Final = Limit(">=", 1)

rule("other_player", "(the active player|[the] attacking player)")(lambda s: s.mention(named_player(ACTIVE_PLAYER)))
meanings("someone", {"any player": EACH_PLAYER})
rule("has_done", "they've")(lambda s: one(that_player(s)))


def _outdoes(word: str, number: Callable[[Selector], Number]) -> Claim:
    return lambda who: Compares(number(who), Limit(">" if word == "more" else "<", number(YOU)))


def _controlled(among: Each) -> Callable[[Selector], Number]:
    require(among.zone == "battlefield", "only permanents are controlled")
    return lambda who: Count(Each(among.filter & ControlledBy(who)))


meanings("standing", {"life": LifeOf, "cards in hand": HandSize})
rule("claim", "control(s) <quantity>")(lambda s, quantity: lambda who: controls(s, who, quantity))
rule("claim", "control(s) <:more|fewer> <public_group> than you")(lambda _, word, g: _outdoes(word, _controlled(g)))
rule("claim", "(has|have) <:more|less|fewer> <standing> than you")(lambda _, word, number: _outdoes(word, number))
rule("claim", "(has|have) <hand_size> in hand")(lambda _, limit: lambda who: Compares(HandSize(who), limit))
rule("claim", "(has|have) <limit> life")(lambda _, limit: lambda who: Compares(LifeOf(who), limit))
rule("claim", "(has|have) <limit> poison counters")(lambda _, limit: lambda who: Compares(PoisonOf(who), limit))
rule("claim", "<:gained|lost> life this turn")(lambda _, verb: lambda who: Compares(LifeThisTurn(who, verb), _SOME))
meanings("claim", {"(was|were) dealt damage this turn": lambda who: Compares(DamageThisTurn(who), _SOME)})

meanings("seats", {"(opponent(s)|[of] your opponents)": OPPONENTS, "player(s)": EACH_PLAYER})
rule("players_who", "<seats> who <claim>")(lambda _, among, claim: PlayersWho(among, claim(EACH_ONE)))
rule("countable", "<players_who>")(lambda _, who: HowManyPlayers(who))
rule("term", "the number of <players_who>")(lambda _, who: HowManyPlayers(who))
meanings("countable", {"opponent you have": HowManyPlayers(OPPONENTS)})
meanings("term", {"the number of opponents you have": HowManyPlayers(OPPONENTS)})
rule("fact", "you have <limit> opponents")(lambda _, limit: Compares(HowManyPlayers(OPPONENTS), limit))
rule("recipient", "each <players_who>")(lambda _, who: named_player(who, plural=True))


@rule("statement", "each <players_who> <&action>", weak=True)
def those_who(s: Scope, who: Selector, action: Phrase) -> Effect:
    require(is_third_person(action), "a verb does not agree with its subject")
    effect = by_player(s, named_player(who, plural=True), lambda: with_picks(s, action.read(s)))
    require(not isinstance(effect, Steps), "who they are could change between the steps")
    return effect


rule("fact", "no <seats> <claim>")(lambda _, who, claim: Untrue(about(who, claim)))
rule("fact", "each <seats> <claim>")(lambda _, who, claim: Untrue(about(who, lambda each: Untrue(claim(each)))))


@rule("fact", "your opponents control <quantity>")
def between_opponents(s: Scope, quantity: Quantity) -> Condition:
    return Compares(_controlled(quantity.group.each(s))(OPPONENTS), quantity.limit)


def _beats_all(word: str, number: Callable[[Selector], Number]) -> Condition:
    relation: Relation = ">=" if word == "more" else "<="
    return Untrue(about(OPPONENTS, lambda who: Compares(number(who), Limit(relation, number(YOU)))))


_ALL_OTHERS: Final = "than each (opponent|other player)"
rule("fact", f"you have <:more|less|fewer> <standing> {_ALL_OTHERS}")(lambda _, word, number: _beats_all(word, number))
rule("fact", f"you control <:more|fewer> <public_group> {_ALL_OTHERS}")(
    lambda _, word, among: _beats_all(word, _controlled(among))
)
rule("fact", "<someone> controls at least <spelled> more <public_group> than you")(
    lambda _, who, lead, among: about(
        who, lambda each: Compares(_controlled(among)(each), Limit(">=", Plus(_controlled(among)(YOU), lead)))
    )
)
rule("fact", "<someone> is poisoned")(lambda _, who: about(who, lambda each: Compares(PoisonOf(each), _SOME)))
meanings("countable", {"poison counter your opponents have": PoisonOf(OPPONENTS)})
rule("countable", "poison counter <other_player> (has|have)")(lambda _, who: PoisonOf(one(who)))
rule("fact", "your <:library|graveyard> has <hand_size> in it")(
    lambda _, zone, limit: Compares(Count(Each(CARD, zone, YOU)), limit)
)
rule("fact", "a <:library|graveyard> has <hand_size> in it")(
    lambda _, zone, limit: about(EACH_PLAYER, lambda who: Compares(Count(Each(CARD, zone, who)), limit))
)
meanings("fact", {"it's an opponent's turn": TurnOf(OPPONENTS), "it's your main phase": YOUR_MAIN_PHASE})
meanings("fact", {"it isn't your main phase": Untrue(YOUR_MAIN_PHASE)})
rule("fact", "(it's not|it isn't) <player's> turn", weak=True)(lambda _, who: Untrue(TurnOf(one(who))))

meanings("term", {"your starting life total": StartingLife()})
meanings("term", {"the [total] number of cards in all players' hands": HandSize(EACH_PLAYER)})
meanings("countable", {"card in your opponents' hands": HandSize(OPPONENTS)})
meanings("one_of_them", {"an opponent": OPPONENTS, "a player": EACH_PLAYER})
rule("term", "the greatest number of <public_group> <one_of_them> controls")(
    lambda _, among, who: MostOfAny(who, Count(Each(among.filter & ControlledBy(EACH_ONE))))
)
meanings("term", {"the highest life total among players": ExtremeLife("highest")})
rule("fact", "you have at least <figure> life more than <term>")(
    lambda _, more, amount: Compares(LifeOf(YOU), Limit(">=", Plus(amount, more)))
)
rule("limit", "at least <figure> greater than <term>")(lambda _, more, amount: Limit(">=", Plus(amount, more)))
# A whole number is at most half of another if it is at most that half, rounded down.
rule("limit", "less than or equal to half <term>")(lambda _, amount: Limit("<=", Half(amount, False)))
rule("limit", "less than half <term>")(lambda _, amount: Limit("<", Half(amount, True)))

rule("players_who", "<seats> with <limit> poison counters", weak=True)(
    lambda _, among, n: PlayersWho(among, Compares(PoisonOf(EACH_ONE), n))
)
rule("players_who", "<seats> with <hand_size> in hand", weak=True)(
    lambda _, among, n: PlayersWho(among, Compares(HandSize(EACH_ONE), n))
)


rule("claim", "control(s) at least <spelled> more <public_group> than you")(
    lambda _, lead, among: (
        lambda who: Compares(_controlled(among)(who), Limit(">=", Plus(_controlled(among)(YOU), lead)))
    )
)
