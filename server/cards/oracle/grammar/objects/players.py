"""`player` and `player's`: who does something, or whose it is."""

from typing import Final

from server.cards.notation.objects.references import (
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    ControllerOf,
    OwnerOf,
    PlayerOrControllerOf,
)
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Number, Selector

THE_CONTROLLER: Final = named_player(YOU)
_EACH_OPPONENT: Final = named_player(OPPONENTS, plural=True)


def one(who: Referent) -> Selector:
    """For a place where "each player" would have to mean each in turn."""
    require(not who.plural, "it needs one player")
    return who.known


meanings("player", {"you": THE_CONTROLLER})
meanings("players", {"each player": named_player(EACH_PLAYER, plural=True)})
meanings("players", {"each opponent": _EACH_OPPONENT})
same("player", "<other_player>", "<players>", "<target_players>")
meanings("player's", {"your": THE_CONTROLLER})
same("player's", "<other_player> 's")


@rule("players", "each other player")
def players_other_than_you(s: Scope) -> Referent:
    require(not any(each.is_player and each.known is not YOU for each in s.mentions), "it may be other than them")
    return _EACH_OPPONENT


@rule("other_player", "target <:player|opponent>")
def target_a_player(s: Scope, noun: str) -> Referent:
    return s.mention(named_player(s.target(Targeted(None, OPPONENTS if noun == "opponent" else EACH_PLAYER))))


@rule("target_players", "<how_many> target <:players|opponents> [each]")
def target_players(s: Scope, how_many: tuple[Number, bool], noun: str) -> Referent:
    target = Targeted(None, OPPONENTS if noun == "opponents" else EACH_PLAYER, *how_many)
    return named_player(s.target(target), plural=True)


@rule("other_player", "that (player|opponent)", "they", "the player")
@rule("player's", "their")
def that_player(s: Scope) -> Referent:
    who = s.that("player")
    require(who.is_player, "that may not be a player")
    return who


@rule("other_player", "that player or that (permanent|planeswalker) 's controller")
def player_or_controller(s: Scope) -> Referent:
    return s.mention(named_player(PlayerOrControllerOf(s.that("player").known)))


@rule("other_player", "<object's> <:controller|owner>")
def controller_of(s: Scope, thing: Referent, role: str) -> Referent:
    require(not thing.plural, "several objects have no one controller")
    return s.mention(named_player((ControllerOf if role == "controller" else OwnerOf)(thing.known)))


rule("other_player", "the <:controller|owner> of <object>")(lambda s, role, thing: controller_of(s, thing, role))

rule("other_player", "that permanent 's controller or that player")(player_or_controller)
