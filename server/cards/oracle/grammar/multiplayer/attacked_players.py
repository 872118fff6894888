"""508.3e, 508.4, 508.6: `side` is whom an attack is against, as in "one of your opponents or a planeswalker"."""

from typing import Final

from msgspec.structs import astuple

from server.cards.keywords.designations import HAS_THE_INITIATIVE
from server.cards.notation.effects.players.life_totals import ExtremeLife
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.multiplayer.attacked_players import (
    AttackingSide,
    AttacksSide,
    CreateAttackers,
    PlayerAttacks,
    PutAttacking,
    Side,
)
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, IT, OPPONENTS, YOU
from server.cards.notation.triggers.combat import AttacksWith
from server.cards.notation.values.amounts import Count, HowMany, LifeOf
from server.cards.notation.values.conditions import Compares, ForSomePlayer
from server.cards.notation.values.players import ACTIVE_PLAYER, PlayersWho
from server.cards.oracle.grammar.effects.moves import Destination, choosing, moved
from server.cards.oracle.grammar.effects.tokens import tokens
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    any_that_fits,
    mention_player,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named_player, require
from server.rules.core.model.parts import Condition, Effect, Number, Selector

_LEADS_IN_LIFE: Final = PlayersWho(EACH_PLAYER, Compares(LifeOf(EACH_ONE), Limit(">=", ExtremeLife("highest"))))
_THEIRS: Final = "(a planeswalker (an opponent controls|they control)|planeswalkers they control)"

meanings(
    "side",
    {
        "you": Side(YOU),
        "you or a planeswalker you control": Side(YOU, planeswalkers=True),
        "you and/or (a planeswalker|[one or more] planeswalkers) you control": Side(YOU, True, True, whole=True),
        "a planeswalker you control": Side(YOU, False, True),
        "one or more planeswalkers you control": Side(YOU, False, True, whole=True),
        "(an opponent|[another] one of your opponents)": Side(OPPONENTS),
        "[one or more of] your opponents": Side(OPPONENTS, whole=True),
        f"(an opponent|one of your opponents) or {_THEIRS}": Side(OPPONENTS, planeswalkers=True),
        f"your opponents and/or {_THEIRS}": Side(OPPONENTS, True, True, whole=True),
        "a player": Side(EACH_PLAYER),
        "a player or planeswalker": Side(EACH_PLAYER, planeswalkers=True),
        "the player who has the initiative": Side(HAS_THE_INITIATIVE),
        "the player with the most life or tied for most life": Side(_LEADS_IN_LIFE),
    },
)
rule("side", "(a|an) <players_who>")(lambda _, who: Side(who))
rule("side", "<other_player> [<:or a planeswalker they control>]")(
    lambda _, who, walkers: Side(one(who), planeswalkers=bool(walkers))
)


@rule("happening", "attack(s) <side>", weak=True)
def attacks_side(_: Scope, side: Side) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        require(not (subject.plural and side.whole), "it would trigger for each player")
        mention_subject(s, subject)
        mention_player(s, side.who)
        return (AttacksSide(subject.filter, side),)

    return happening


@rule("event", "<anyone> attack(s) <side> [with <limit> <group>]", weak=True)
def player_attacks(s: Scope, who: Selector, side: Side, limit: Limit | None, group: Group | None) -> Triggers:
    if side.who is YOU or not side.whole:
        mention_player(s, EACH_PLAYER)
    if limit is None or group is None:
        return (PlayerAttacks(who, side),)
    if limit.relation != ">=" or not isinstance(limit.number, int):
        raise Unreadable("it could be no attack at all")
    subject = any_that_fits(s, group)._replace(plural=True)
    mention_subject(s, subject)
    s.that_much = HowMany(IT)
    return (PlayerAttacks(who, side, subject.filter, limit.number),)


@rule("event", "<spelled> or more <group> attack <side>", weak=True)
def several_attack(s: Scope, least: int, group: Group, side: Side) -> Triggers:
    require(least > 1, "it is an event of the creatures")
    return player_attacks(s, EACH_PLAYER, side, Limit(">=", least), group)


@rule("event", "<:a player|an opponent> attacks [<:with creatures>]", weak=True)
def attacks_anyone(s: Scope, who: str, named: str | None) -> Triggers:
    if named:
        mention_subject(s, Subject(CREATURE, frozenset({"creature", "permanent"}), plural=True))
    mention_player(s, EACH_PLAYER)
    return (AttacksWith(EACH_PLAYER if who == "a player" else OPPONENTS, CREATURE, Limit(">=", 1)),)


rule("other_player", "that attacking player")(lambda s: s.mention(named_player(ACTIVE_PLAYER)))
rule("suffix", "[that ('s|are)] attacking <side>", weak=True)(lambda _, side: AttackingSide(side))


@rule("fact", "<other_player> <:is|are|isn't|aren't> attacking <side>", weak=True)
def is_attacking(s: Scope, who: Referent, verb: str, side: Side) -> Condition:
    attackers = Count(Each(CREATURE & ControlledBy(one(who)) & AttackingSide(side)))
    return Compares(attackers, Limit("==", 0) if verb.endswith("n't") else Limit(">=", 1))


rule("claim", "(has|have) more life than <other_player>", weak=True)(
    lambda _, other: lambda who: Compares(LifeOf(who), Limit(">", LifeOf(one(other))))
)


@rule("fact", "<other_player> has more life than another of your opponents")
def ahead_of_another(s: Scope, who: Referent) -> Condition:
    return ForSomePlayer(OPPONENTS, Compares(LifeOf(EACH_ONE), Limit("<", LifeOf(one(who)))))


@rule("attacked_one", "that (player|opponent)")
def attacked_one(s: Scope) -> Selector:
    """It is never the attacking player, though that may be the last one named."""
    players = [each for each in s.mentions if each.is_player and not each.plural]
    others = [each.known for each in players if each.known is not ACTIVE_PLAYER and each.known is not YOU]
    require(others, '"that player" stands for nothing')
    return others[-1]


@rule("tokens", "<count> [<:tapped>] <token> that ('s|are) [<:tapped and>] attacking <attacked_one>", weak=True)
def attackers(
    s: Scope, count: Number, tapped: str | None, kind: CreateTokens, also: str | None, whom: Selector
) -> CreateTokens:
    return CreateAttackers(*astuple(tokens(s, count, tapped or also, kind, None)), whom=whom)


@rule("destination", "(to|onto) the battlefield tapped and attacking <attacked_one>", weak=True)
def into_the_attack(_: Scope, whom: Selector) -> Destination:
    def send(s: Scope, thing: Referent) -> Effect:
        require(thing.zone != "battlefield", "it is there already")
        put = PutAttacking(thing.now, "battlefield", tapped=True, under=s.actor, whom=whom)
        return choosing(s, moved(s, thing, put, "battlefield", "put"), "battlefield")

    return send
